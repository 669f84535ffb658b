#pragma once

#include <mastermind/solve.hpp>

#include "cli/command.hpp"
#include "cli/text.hpp"

// The options that the commands of analysis share.
namespace mastermind::cli {

inline const Option max_guesses_option{
    "--max-guesses", "N", "Only strategies that never need more than N further guesses"};
inline const Option consistent_option{"--consistent", "", "Only guesses that could be the secret"};
inline const Option first_option{"--first", "CODE", "Force the next guess"};
inline const std::vector<Option> problem_options{
    {"--objective", "average|worst", "Least total (default), or least worst case"},
    max_guesses_option,
    consistent_option,
    first_option,
    {"--at-least", "N", "Stop once the total or worst case is proven to be at least N"},
};
SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments);

/// `total`, `worst case` or `secrets found`.
std::string_view measure_of(const SolveOptions& options);
/// What was asked, beyond the position: an answer is optimal only among these strategies.
std::string restrictions_text(const Rules& rules, const SolveOptions& options);

inline const Option secrets_option{"--secrets", "FILE",
                                   "Only these codes, one a line, can be the secret", Use::Reads};
/// The position, with the codebook that --secrets names.
Position with_secrets(Position position, Call& call);

inline const Option csv_option{"--csv", "", "Print the table as CSV"};
bool wants_csv(const Arguments& arguments);

inline const Option checker_option{
    "--checker", "FILE", "The mastermind-check to run (default the one beside this program)"};
/// That program, or else the mastermind-check beside this one.
std::string read_checker(const Arguments& arguments);

}  // namespace mastermind::cli
