#pragma once

#include "api/files.hpp"
#include "api/verify.hpp"
#include "cli/options.hpp"
#include "cli/problem.hpp"

// The operands and options that name a strategy's file.
namespace mastermind::cli {

inline const std::vector<Option> strategy_output_options{
    {"--output", "FILE", "Write the strategy there, gzipped if the name ends in .gz", Use::Writes},
    {"--format", "json|paths|dot|braces", "Its format (default by the file's name, else json)"},
};
std::optional<api::StrategyOutput> read_strategy_output(const Arguments& arguments);
/// Says so if an output was asked for and there is no strategy.
void warn_if_unwritten(Call& call, bool has_strategy);

inline const std::vector<Operand> strategy_operands{
    {"FILE", "A json, paths or braces file, plain or gzipped (- is standard input)",
     Operand::Count::One, Use::Reads},
    rows_operand};
inline const std::vector<Option> strategy_input_options =
    join({{{"--board", "BOARD", "The board, if the file does not name it"}, secrets_option},
          rule_options,
          row_options});
StrategyFile read_strategy_input(Call& call);

}  // namespace mastermind::cli
