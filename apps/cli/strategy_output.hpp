#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/strategy_file.hpp>

#include "apps/cli/command.hpp"

namespace mastermind::cli {

struct StrategyOutput {
  std::string path;
  StrategyFormat format = StrategyFormat::Json;
};

/// --output and --format.
std::vector<Option> strategy_output_options();

/// Where the strategy is to go, if anywhere. Call it before the work: it throws Error if the path
/// cannot be written or the format does not suit the rules.
std::optional<StrategyOutput> read_strategy_output(const Rules& rules, const Arguments& arguments);

/// Writes the strategy, if an output was asked for.
void write_strategy_output(const std::optional<StrategyOutput>& output, const Position& position,
                           const Strategy& strategy);

}  // namespace mastermind::cli
