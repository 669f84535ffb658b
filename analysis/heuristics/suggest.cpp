#include "analysis/heuristics/suggest.hpp"

#include <algorithm>

#include "analysis/heuristics/planner.hpp"

namespace mastermind::heuristics {

Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel) {
  if (secrets.size() <= 2) return secrets.front();
  const LookaheadSetup setup({rules, kernel::kernels_for(kernel), false, deadline}, secrets.size());
  // This much takes a few tenths of a second at most.
  constexpr int effort = 2;
  constexpr std::size_t most_played_out = 4000;
  Plan plan = Plans(setup.model.branching(), power_of(effort, secrets.size())).of(secrets.size());
  plan.steps = std::max(plan.steps, static_cast<int>(50'000 / (secrets.size() + 32)));
  if (secrets.size() > most_played_out) plan = {.steps = 40, .width = 1};
  Player player(setup);
  return look_ahead(player, secrets, plan);
}

double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel) {
  const Model model(rules, 0);
  Splitter splitter(rules, kernel::kernels_for(kernel));
  auto total = static_cast<double>(secrets.size());
  for (const ReplyClass part : splitter.classes(guess, secrets)) {
    if (!splitter.wins(part)) total += model.total(part.size);
  }
  return total;
}

}  // namespace mastermind::heuristics
