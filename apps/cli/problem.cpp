#include "cli/problem.hpp"

#include <filesystem>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "api/input.hpp"

namespace mastermind::cli {

SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments) {
  SolveOptions options{.objective = static_cast<Objective>(
                           arguments.choice("--objective", {"average", "worst"}).value_or(0)),
                       .max_guesses = arguments.integer("--max-guesses", 1, 1'000'000),
                       .consistent = arguments.has("--consistent")};
  // A ledger's `inf` is reached only by a search that runs to its end.
  if (arguments.text("--at-least") != "inf") {
    options.at_least = arguments.integer("--at-least", 0, 1'000'000'000);
  }
  if (const auto text = arguments.text("--first")) options.first = parse_typed_guess(rules, *text);
  return options;
}

std::string_view measure_of(const SolveOptions& options) {
  if (options.within) return "secrets found";
  return options.objective == Objective::Worst ? "worst case" : "total";
}

std::string restrictions_text(const Rules& rules, const SolveOptions& options) {
  std::string text;
  if (options.first) text += ", opening with " + spell(rules, *options.first);
  if (options.consistent) text += ", guessing only codes that could be the secret";
  if (options.max_guesses) text += ", within " + counted(*options.max_guesses, "guess", "guesses");
  return text;
}

Position with_secrets(Position position, Call& call) {
  if (const auto path = call.text("--secrets")) {
    position.codebook = api::read_codebook(position.rules, *path, call.notes);
  }
  return position;
}

bool wants_csv(const Arguments& arguments) {
  if (arguments.has("--csv") && arguments.has("--json")) {
    throw Error("an answer is either CSV or JSON", {{"csv"}});
  }
  return arguments.has("--csv");
}

std::string read_checker(const Arguments& arguments) {
  std::error_code unknown;  // The path is then empty, and the checker is looked for in PATH.
  return arguments.text("--checker")
      .value_or(std::filesystem::read_symlink("/proc/self/exe", unknown)
                    .replace_filename("mastermind-check"));
}

}  // namespace mastermind::cli
