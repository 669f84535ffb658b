#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "cli/commands/commands.hpp"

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
  const Hint& advice = answer.result;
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
  return report_of(call.run(request), print_hint);
}

void print_review(const api::ReviewAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const std::vector<Turn>& turns = answer.result;
  print_position({.rules = rules});
  std::size_t code_width = std::max(rules.pegs, 4);
  std::size_t row_width = 2 * code_width + 2;
  for (const Turn& turn : turns) {
    code_width = std::max(code_width, spell(rules, turn.best_guess).size());
    row_width = std::max(row_width, spell(rules, turn.row).size());
  }
  const auto print_line = [&](const auto& number, const auto& row, const auto& before,
                              const auto& after, const auto& best, const auto& loss) {
    fmt::print("{:>4}  {:<{}}{:>11}{:>11}  {:<{}} {:>7}", number, row, row_width, before, after,
               best, code_width, loss);
  };
  fmt::print("\n");
  print_line("Turn", "Row", "Before", "After", "Best", "Loss");
  double lost = 0;
  for (int number = 0; const Turn& turn : turns) {
    fmt::print("\n");
    print_line(++number, spell(rules, turn.row), with_commas(turn.before), with_commas(turn.after),
               spell(rules, turn.best_guess),
               fmt::format("{}{:.3f}", turn.optimal ? "" : "~", turn.loss));
    fmt::print("  {}{}", to_string(grade_of(rules, turn)),
               turn.source == Source::Book ? " (opening book)" : "");
    lost += turn.loss;
  }
  const bool proven = std::ranges::all_of(turns, &Turn::optimal);
  fmt::print(
      "\n\nBefore and After count the codes that fit. Loss is the guesses given away, on\n"
      "average, against the best play: {}{:.3f} in all.\n",
      proven ? "" : "~", lost);
  if (!proven) fmt::print("A ~ marks an estimate; a longer --time-limit proves more.\n");
}

Report run_review(Call& call) {
  return report_of(call.run(api::ReviewRequest{read_position(call, check_listable)}), print_review);
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "Advise on the next guess of a game played elsewhere",
      .operands = {board_operand(), rows_operand},
      .options = {position_options,
                  secrets_option,
                  {"--all", "", "List every code that is left, and not just the lowest 20"},
                  {"--time-limit", "SECONDS", "How long to think (default 1)"},
                  common_options},
      .examples = {"mastermind hint classic 1122=1/0 1344=0/1",
                   "mastermind hint 4x6 'red red green green: 2 black, 1 white'",
                   "mastermind hint hard --history game.txt --time-limit 10"},
      .answer = run_hint,
  };
}

Command review_command() {
  return {
      .name = "review",
      .summary = "Go over a played game: what each guess left, what was best, and what it cost",
      .operands = {board_operand(), rows_operand},
      .options = {position_options,
                  {"--time-limit", "SECONDS", "How long to think in all (default 5)"},
                  common_options},
      .examples = {"mastermind review classic 1122=1/0 1344=0/1 3526=1/2 1462=1/1 3632=4/0",
                   "mastermind review hard --history game.txt --time-limit 60"},
      .answer = run_review,
  };
}

}  // namespace mastermind::cli
