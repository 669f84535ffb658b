#pragma once

#include <mastermind/solve.hpp>

#include "cli/command.hpp"
#include "cli/text.hpp"

// The options that the commands of analysis share.
namespace mastermind::cli {

/// --objective, --max-guesses, --consistent, --first and --at-least.
std::vector<Option> problem_options();
SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments);

/// `total`, `worst case` or `secrets found`.
std::string_view measure_of(const SolveOptions& options);
/// What was asked, beyond the position: an answer is optimal only among these strategies.
std::string restrictions_text(const Rules& rules, const SolveOptions& options);

/// --secrets.
Option secrets_option();
/// The position, with the codebook that --secrets names.
Position with_secrets(Position position, Call& call);

/// --csv.
Option csv_option();
bool wants_csv(const Arguments& arguments);

/// --checker.
Option checker_option();
/// That program, or else the mastermind-check beside this one.
std::string read_checker(const Arguments& arguments);

}  // namespace mastermind::cli
