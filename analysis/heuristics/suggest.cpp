#include "analysis/heuristics/suggest.hpp"

#include "analysis/heuristics/climber.hpp"

namespace mastermind::heuristics {

Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel) {
  if (secrets.size() <= 2) return secrets.front();
  const Ground ground(rules, secrets.size(), kernel, false, deadline);
  return Climber(ground).shortlist(secrets, secrets.size() > 2000 ? 100 : 1000, 1).front().guess;
}

double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel) {
  const Model model(rules, 0);
  Sorter sorter(rules, kernel::kernels_for(kernel));
  auto total = static_cast<double>(secrets.size());
  for (const ReplyClass part : sorter.classes(guess, secrets)) {
    if (!sorter.wins(part)) total += model.total(part.label, part.size);
  }
  return total;
}

}  // namespace mastermind::heuristics
