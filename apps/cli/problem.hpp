#pragma once

#include <mastermind/solve.hpp>

#include "cli/command.hpp"
#include "cli/text.hpp"

// What `solve` and `certify` share: the options that say what is to be proven.
namespace mastermind::cli {

/// --objective, --max-guesses, --consistent, --first and --at-least.
std::vector<Option> problem_options();
SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments);

/// `total` or `worst case`.
std::string_view measure_of(const SolveOptions& options);
/// What was asked, beyond the position: an answer is optimal only among these strategies.
std::string restrictions_text(const Rules& rules, const SolveOptions& options);

/// --checker.
Option checker_option();
/// That program, or else the mastermind-check beside this one.
std::string read_checker(const Arguments& arguments);

}  // namespace mastermind::cli
