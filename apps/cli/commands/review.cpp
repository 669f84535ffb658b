#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "api/advice.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

void print_review(const api::ReviewAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const std::vector<Turn>& turns = answer.turns;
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
  const api::ReviewRequest request{read_position(call, check_listable)};
  return report_of(run(request, read_context(call)), print_review);
}

}  // namespace

Command review_command() {
  return {
      .name = "review",
      .summary = "Go over a played game: what each guess left, what was best, and what it cost",
      .operands = {board_operand(), rows_operand},
      .options = join({rule_options,
                       row_options,
                       {{"--time-limit", "SECONDS", "How long to think in all (default 5)"}},
                       common_options}),
      .examples = {"mastermind review classic 1122=1/0 1344=0/1 3526=1/2 1462=1/1 3632=4/0",
                   "mastermind review hard --history game.txt --time-limit 60"},
      .answer = run_review,
  };
}

}  // namespace mastermind::cli
