#include "analysis/certificate/certificate.hpp"

#include <fmt/format.h>

namespace mastermind::certificate {

Claim claim_of(const checkpoint::Problem& problem, const Solution& solution) {
  Claim claim{problem, solution.lower_bound.value_or(exact::infinite)};
  claim.problem.objective = Objective::Average;
  // There is no cap of 0, and a worst case of at least 1 is a total of at least 1.
  if (problem.objective == Objective::Worst && solution.lower_bound > 1) {
    claim.problem.max_guesses = *solution.lower_bound - 1;
    claim.at_least = exact::infinite;
  }
  return claim;
}

std::string bound_text(exact::Total bound) {
  return bound >= exact::infinite ? "inf" : std::to_string(bound);
}

std::string to_bytes(const Claim& claim, std::span<const Claim> assumed,
                     std::vector<exact::Hint> hints) {
  std::string bytes = fmt::format("mastermind-certificate 1\nproblem {}\nat-least {}\n",
                                  to_string(claim.problem), bound_text(claim.at_least));
  for (const Claim& part : assumed) {
    bytes += fmt::format("assume {} {}\n", bound_text(part.at_least), to_string(part.problem));
  }
  // Only the highest bound for each set is kept.
  std::ranges::sort(hints, {}, [](exact::Hint h) { return std::pair(h.fingerprint, -h.lower); });
  hints.erase(std::ranges::unique(hints, {}, &exact::Hint::fingerprint).begin(), hints.end());
  return bytes + exact::to_bytes(hints);
}

}  // namespace mastermind::certificate
