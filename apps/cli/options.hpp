#pragma once

#include <vector>

#include "cli/command.hpp"

// The operands and options that commands share, each beside the function that reads it.
namespace mastermind::cli {

// Those that say what a command may use, which Call::start() reads.

inline const Options machine_options{
    {"--kernel", "auto|scalar|sse4|avx2|avx512|neon", "Instruction set (default the fastest here)"},
    {"--threads", "N", "Threads to use (default one for each core, within any CPU quota)"},
};
inline const Options common_options{{"--json", "", "Print one JSON object"}, machine_options};
inline const Options memory_option{"--memory", "SIZE",
                                   "Memory to use, such as 512M (default half the machine's)"};

// Those that give a position.

/// It is optional where rows may stand in its place, as read_position() lets them.
Operand board_operand(Operand::Count count = Operand::Count::Optional);
inline const Options rule_options{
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
inline const Options row_options{
    {"--history", "FILE", "Read rows from a file, one a line (- is standard input)", Use::Reads},
    {"--replies", "black-white|white-black|total-black|wordle",
     "How to read a reply that does not say (default black-white)"}};
inline const Options position_options{rule_options, row_options};
/// The rows of --history, then those of the command line.
Position read_rows(const Rules& rules, Call& call);
/// The rules and the rows, or a puzzle's ID. Rows with no BOARD are on the classic one. `check` is
/// check_rules() or a stricter one, and may refuse the rules before any row is read.
Position read_position(Call& call, void (*check)(const Rules&) = check_rules);

// Those of the commands of analysis.

inline const Options max_guesses_option{
    "--max-guesses", "N", "Only strategies that never need more than N further guesses"};
inline const Options consistent_option{"--consistent", "", "Only guesses that could be the secret"};
inline const Options first_option{"--first", "CODE", "Force the next guess"};
inline const Options problem_options{
    {"--objective", "average|worst", "Least total (default), or least worst case"},
    max_guesses_option,
    consistent_option,
    first_option,
    {"--at-least", "N", "Stop once the total or worst case is proven to be at least N"},
};
std::optional<Objective> read_objective(const Arguments& arguments);
SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments);

/// `total`, `worst case` or `secrets found`.
std::string_view measure_of(const SolveOptions& options);
/// What was asked, beyond the position: an answer is optimal only among these strategies.
std::string restrictions_text(const Rules& rules, const SolveOptions& options);

inline const Options secrets_option{"--secrets", "FILE",
                                    "Only these codes, one a line, can be the secret", Use::Reads};
/// The position, with the codebook that --secrets names.
Position with_secrets(Position position, Call& call);

inline const Options csv_option{"--csv", "", "Print the table as CSV"};
bool wants_csv(const Arguments& arguments);

inline const Options checker_option{
    "--checker", "FILE", "The mastermind-check to run (default the one beside this program)"};
/// That program, or else the mastermind-check beside this one.
std::string read_checker(const Arguments& arguments);

// Those that name a strategy's file.

inline const Options strategy_output_options{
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
inline const Options strategy_input_options{
    {"--board", "BOARD", "The board, if the file does not name it"},
    secrets_option,
    position_options};
StrategyFile read_strategy_input(Call& call);

}  // namespace mastermind::cli
