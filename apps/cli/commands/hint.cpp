#include <fmt/format.h>

#include <mastermind/notation.hpp>

#include "api/advice.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/problem.hpp"

namespace mastermind::cli {
namespace {

void print_candidates(const Rules& rules, const Hint& advice) {
  fmt::print("Codes left   {}", with_commas(advice.remaining));
  const std::size_t per_line = rules.names.empty() ? 66 / (rules.pegs + 1) : 1;
  for (std::size_t i = 0; i < advice.candidates.size(); ++i) {
    fmt::print("{} {}", i % per_line == 0 ? "\n            " : "",
               spell(rules, advice.candidates[i]));
  }
  fmt::print("{}\n", advice.remaining > std::ssize(advice.candidates) ? " ..." : "");
}

std::string_view winning_chance_text(const Hint& advice) {
  if (advice.remaining == 1) return "It is the secret.";
  if (advice.could_win) return "It could be the secret.";
  if (advice.beats_every_candidate) {
    return "It cannot be the secret, but it tells so much more than any code that could\n"
           "that it wins sooner on average.";
  }
  return "It cannot be the secret; it is chosen for how much its reply will tell.";
}

void print_hint(const api::HintAnswer& answer) {
  const Position& position = answer.position;
  const Hint& advice = answer.hint;
  const Rules& rules = position.rules;
  print_position(position);
  if (!advice.guess) {
    fmt::print("\nThe game is won: the secret is {}.\n", spell(rules, advice.candidates.front()));
    return;
  }
  print_candidates(rules, advice);
  fmt::print("Next guess   {} ({}{})\n", spell(rules, *advice.guess),
             advice.optimal ? "proven best" : "a strong guess, not proven best",
             advice.source == Source::Book ? "; from the opening book" : "");
  if (advice.total && advice.remaining > 1) {
    fmt::print("Expect       {}{:.3f} more guesses ({} in all over the codes left)\n",
               advice.optimal ? "" : "at most ",
               static_cast<double>(*advice.total) / static_cast<double>(advice.remaining),
               *advice.total);
  }
  fmt::print("\n{}\n", winning_chance_text(advice));
}

Report run_hint(Call& call) {
  const api::HintRequest request{with_secrets(read_position(call, check_listable), call),
                                 call.has("--all")};
  return report_of(run(request, read_context(call)), print_hint);
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "Advise on the next guess of a game played elsewhere",
      .operands = {board_operand(), rows_operand},
      .options = join({rule_options,
                       row_options,
                       {secrets_option,
                        {"--all", "", "List every code that is left, and not just the lowest 20"},
                        {"--time-limit", "SECONDS", "How long to think (default 1)"}},
                       common_options}),
      .examples = {"mastermind hint classic 1122=1/0 1344=0/1",
                   "mastermind hint 4x6 'red red green green: 2 black, 1 white'",
                   "mastermind hint hard --history game.txt --time-limit 10"},
      .answer = run_hint,
  };
}

}  // namespace mastermind::cli
