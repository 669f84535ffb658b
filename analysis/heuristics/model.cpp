#include "analysis/heuristics/model.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <mastermind/reply.hpp>

#include "core/kernel/planes.hpp"

namespace mastermind::heuristics {
namespace {

/// The perplexity of the reply between two random codes.
double measure_branching(const Rules& rules) {
  constexpr int pairs = 4096;
  Random random(0);
  std::map<Reply, int> counts;
  for (int i = 0; i < pairs; ++i) {
    const Code guess = random_code(rules, random);
    ++counts[score(rules, guess, random_code(rules, random))];
  }
  double entropy = 0;
  for (const auto& [reply, count] : counts) entropy += count * std::log(double{pairs} / count);
  return 1.1 * std::exp(entropy / pairs);
}

}  // namespace

Code random_code(const Rules& rules, Random& random) {
  Code code;
  unsigned taken = 0;
  for (int peg = 0; peg < rules.pegs;) {
    const int color = random.below(rules.colors);
    if ((taken >> color & 1) != 0) continue;
    if (rules.repeats != Repeats::All) taken |= 1U << color;
    code = code.with(peg++, color);
  }
  return code;
}

Model::Model(const Rules& rules, std::size_t secrets) : branching_(measure_branching(rules)) {
  for (std::size_t size = 0; size <= std::min(secrets, most_weighed); ++size) {
    weights_.push_back(static_cast<std::uint32_t>(std::lround(weight_unit * total(size))));
  }
  static constexpr std::array<std::uint32_t, 2> free_of_cost{};
  tables_.fill(weights_.data());
  tables_[kernel::winning_number(kernel::board_of(rules))] = free_of_cost.data();
}

double Model::total(std::size_t size) const {
  const auto count = static_cast<double>(size);
  if (size <= 2) return std::max(0.0, 2 * count - 1);
  // Fitted to the classes of played strategies from 4x9 to 8x8.
  return count * (1.69 + 1.05 * std::log(count / 3) / std::log(branching_));
}

}  // namespace mastermind::heuristics
