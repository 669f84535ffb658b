#pragma once

#include "api/files.hpp"
#include "api/verify.hpp"
#include "cli/command.hpp"

// The operands and options that name a strategy's file.
namespace mastermind::cli {

/// --output and --format.
std::vector<Option> strategy_output_options();
std::optional<api::StrategyOutput> read_strategy_output(const Arguments& arguments);
/// Says so if an output was asked for and there is no strategy.
void warn_if_unwritten(Call& call, bool has_strategy);

/// FILE and its rows.
std::vector<Operand> strategy_operands();
/// --board, the rule options and the row options.
std::vector<Option> strategy_input_options();
StrategyFile read_strategy_input(Call& call);

}  // namespace mastermind::cli
