#pragma once

#include <mastermind/position.hpp>

#include "cli/command.hpp"

// The operands and options that give a position, each beside the function that reads it.
namespace mastermind::cli {

/// It is optional where rows may stand in its place, as read_position() lets them.
Operand board_operand(Operand::Count count = Operand::Count::Optional);
/// --repeats, --blanks, --feedback, --symbols and --names.
std::vector<Option> rule_options();
/// The given rules as the rule options change them. The result is not checked.
Rules apply_rule_options(Rules rules, const Arguments& arguments);
/// BOARD with the rule options, checked.
Rules read_rules(Call& call);

Operand rows_operand();
/// --history and --replies.
std::vector<Option> row_options();
/// The rows of --history, then those of the command line.
Position read_rows(const Rules& rules, Call& call);
/// The rules and the rows, or a puzzle's ID. Rows with no BOARD are on the classic one. `check` may
/// refuse the rules before any row is read.
Position read_position(Call& call, void (*check)(const Rules&) = check_rules);

}  // namespace mastermind::cli
