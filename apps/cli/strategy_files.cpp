#include "cli/strategy_files.hpp"

#include <mastermind/notation.hpp>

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

std::optional<api::StrategyOutput> read_strategy_output(const Arguments& arguments) {
  const auto chosen = arguments.choice("--format", {"json", "paths", "dot", "braces"});
  const auto path = arguments.text("--output");
  if (!path && chosen) throw Error("--format says how to write a file; add --output FILE");
  if (!path) return {};
  return api::StrategyOutput{*path, chosen ? std::optional(StrategyFormat(*chosen)) : std::nullopt};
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
