#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

#include "apps/cli/command.hpp"

// The operands and options that several commands share, each beside the function that reads it.
namespace mastermind::cli {

std::vector<Option> join(std::initializer_list<std::vector<Option>> groups);

Operand board_operand();
/// --repeats, --blanks, --feedback and --symbols.
std::vector<Option> rule_options();
/// The given rules as the rule options change them. The result is not checked.
Rules apply_rule_options(Rules rules, const Arguments& arguments);
/// BOARD with the rule options, checked.
Rules read_rules(const Arguments& arguments);

Operand rows_operand();
/// --history.
std::vector<Option> row_options();
/// The rows of --history, then those of the command line.
std::vector<Row> read_rows(const Rules& rules, const Arguments& arguments);
Position read_position(const Arguments& arguments);

/// --threads and --kernel.
std::vector<Option> machine_options();
/// --json and the machine options.
std::vector<Option> common_options();
/// The machine options, and --time-limit and --memory where the command has them. Call it after
/// reading input: from then on Ctrl-C sets the interrupt flag instead of ending the process.
Resources read_resources(const Arguments& arguments, std::optional<double> default_seconds = {});

}  // namespace mastermind::cli
