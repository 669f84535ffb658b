#include <fmt/format.h>

#include <mastermind/notation.hpp>

#include "api/puzzle.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

void print_static(const api::StaticAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const StaticGuesses& found = answer.found;
  print_position({rules});
  fmt::print("Guesses      {}, {}\n\n", found.guesses.size(),
             found.optimal ? "proven to be the fewest" : "not proven to be the fewest");
  for (const Code guess : found.guesses) fmt::print("  {}\n", spell(rules, guess));
  fmt::print("\nTheir replies tell all {} secrets apart, so one more guess always wins.\n",
             with_commas(static_cast<std::int64_t>(count_secrets(rules))));
  if (!found.optimal && answer.out_of_time) {
    fmt::print("The search was cut short; a longer --time-limit may find a shorter list.\n");
  }
}

Report run_puzzle_static(Call& call) {
  const api::StaticRequest request{read_rules(call)};
  return report_of(run(request, read_context(call)), print_static);
}

}  // namespace

Command puzzle_static_command() {
  return {.name = "puzzle static",
          .summary = "Find a short fixed list of guesses whose replies tell every secret apart",
          .operands = {board_operand(Operand::Count::One)},
          .options = join({{{"--time-limit", "SECONDS", "Search for up to this long (default 5)"}},
                           rule_options,
                           common_options}),
          .examples = {"mastermind puzzle static classic",
                       "mastermind puzzle static hard --time-limit 60 --json"},
          .answer = run_puzzle_static};
}

}  // namespace mastermind::cli
