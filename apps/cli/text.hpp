#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <mastermind/conflict.hpp>
#include <mastermind/position.hpp>
#include <mastermind/strategy.hpp>

// The pieces of text that the commands, and the game, share.
namespace mastermind::cli {

/// As in `179,274`.
std::string with_commas(std::int64_t number);
/// As in `1 secret` or `1,296 secrets`.
std::string counted(std::int64_t number, std::string_view one, std::string_view many);
/// As in `0.03 s`, `4 min 10 s` or `3.5 days`.
std::string duration_text(double seconds);
/// Indices of rows, numbered from 1, as in `1, 2 and 5`.
std::string row_numbers(std::span<const int> rows);
/// The text in single quotes, with a backslash before each of the special characters.
std::string quoted_for_shell(std::string_view text, std::string_view special = "");

/// The board and the rows as they were read.
void print_position(const Position& position);
/// The opening, the total, the worst case and a chart of the distribution.
void print_cost(const Rules& rules, const Cost& cost, Code first_guess);

/// Why no code fits, for a person, as whole lines.
std::string no_fit_text(const Position& position, const Diagnosis& diagnosis);

}  // namespace mastermind::cli
