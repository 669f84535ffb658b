#pragma once

#include <mastermind/strategy_file.hpp>

#include "analysis/strategy/input.hpp"

// The reader of each format, and what the readers and writers share.
namespace mastermind::strategy_io {

inline constexpr std::string_view json_format_name = "mastermind-strategy";
/// Version 2 adds `only_secrets`, and is written only where that is needed.
inline constexpr int json_version = 2;

StrategyFile read_json(Input& input);
StrategyFile read_paths(Input& input);
StrategyFile read_braces(Input& input);

/// The same game in the symbols of braces, whose colors count from A.
Rules lettered(Rules rules);

/// Adds an empty branch in its place in the order. Throws Error if the reply has one already.
Strategy& add_branch(const Rules& rules, Strategy& node, Reply reply);

/// Called when a node has been read. Other programs give the winning reply a branch; it is dropped.
void close_node(const Rules& rules, Strategy& node);

}  // namespace mastermind::strategy_io
