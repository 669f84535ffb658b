#include "cli/options.hpp"

#include <filesystem>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

namespace mastermind::cli {
namespace {

/// The rules that the command line asks for. What it leaves unsaid is as the file states.
Rules rules_for_file(const Arguments& arguments, const std::optional<Rules>& stated) {
  const auto board = arguments.text("--board");
  if (!board && !stated) {
    throw Error(quote(*arguments.text("FILE")) +
                " does not name its board; add one, as in --board 4x6");
  }
  Rules rules = stated.value_or(Rules{});
  if (board) {
    const Rules named = parse_board(*board);
    rules.pegs = named.pegs;
    rules.colors = named.colors;
    if (named.repeats != Repeats::All) rules.repeats = named.repeats;
    if (named.feedback != Feedback::Counts) rules.feedback = named.feedback;
  }
  rules = apply_rule_options(rules, arguments);
  if (!stated || rules.colors == stated->colors) check_rules(rules);
  return rules;
}

}  // namespace

const api::Context& Call::start() {
  Resources& resources = context.resources;
  resources.threads = integer("--threads", 1, 1024).value_or(resources.threads);
  if (const auto name = text("--kernel")) resources.kernel = parse_kernel(*name);
  resources.kernel = resolve(resources.kernel);
  resources.seconds = seconds("--time-limit");
  if (has("--memory")) resources.memory = size("--memory");
  if (resources.interrupt == nullptr) resources.interrupt = catch_interrupts();
  return context;
}

std::optional<Objective> read_objective(const Arguments& arguments) {
  return arguments.choice<Objective>("--objective", {"average", "worst"});
}

SolveOptions read_problem_options(const Rules& rules, const Arguments& arguments) {
  SolveOptions options{.objective = read_objective(arguments).value_or(Objective::Average),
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

std::optional<api::StrategyOutput> read_strategy_output(const Arguments& arguments) {
  const auto chosen =
      arguments.choice<StrategyFormat>("--format", {"json", "paths", "dot", "braces"});
  const auto path = arguments.text("--output");
  if (!path && chosen) throw Error("--format says how to write a file; add --output FILE");
  if (!path) return {};
  return api::StrategyOutput{*path, chosen};
}

void warn_if_unwritten(Call& call, bool has_strategy) {
  if (has_strategy || !call.has("--output")) return;
  call.notes.push_back("there is no strategy to write to " + quote(*call.text("--output")));
}

StrategyFile read_strategy_input(Call& call) {
  return api::load(*call.text("FILE"), [&](const std::optional<Rules>& stated) {
    const Rules rules = rules_for_file(call, stated);
    const bool agrees = !stated || rules_to_json(rules) == rules_to_json(*stated);
    return agrees ? with_secrets(read_rows(rules, call), call) : Position{rules};
  });
}

}  // namespace mastermind::cli
