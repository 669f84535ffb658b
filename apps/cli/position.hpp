#pragma once

#include <mastermind/position.hpp>

#include "cli/command.hpp"

// The operands and options that give a position, each beside the function that reads it.
namespace mastermind::cli {

/// It is optional where rows may stand in its place, as read_position() lets them.
Operand board_operand(Operand::Count count = Operand::Count::Optional);
inline const std::vector<Option> rule_options{
    {"--repeats", "all|guesses|none", "Where a color may repeat (default all)"},
    {"--blanks", "", "Let a guess leave holes empty, written _"},
    {"--feedback", "counts|positional|exact", "What a reply tells (default counts)"},
    {"--symbols", "TEXT", "One letter or digit for each color, lowest first"},
    {"--names", "LIST", "A word for each color, lowest first, between commas"},
};
/// The given rules as the rule options change them. The result is not checked.
Rules apply_rule_options(Rules rules, const Arguments& arguments);
/// BOARD with the rule options, checked.
Rules read_rules(Call& call);

inline const Operand rows_operand{"ROW", "A guess and its reply, such as 1122=1/0",
                                  Operand::Count::Any};
inline const std::vector<Option> row_options{
    {"--history", "FILE", "Read rows from a file, one a line (- is standard input)", Use::Reads},
    {"--replies", "black-white|white-black|total-black|wordle",
     "How to read a reply that does not say (default black-white)"}};
/// The rows of --history, then those of the command line.
Position read_rows(const Rules& rules, Call& call);
/// The rules and the rows, or a puzzle's ID. Rows with no BOARD are on the classic one. `check` is
/// check_rules() or a stricter one, and may refuse the rules before any row is read.
Position read_position(Call& call, void (*check)(const Rules&) = check_rules);

}  // namespace mastermind::cli
