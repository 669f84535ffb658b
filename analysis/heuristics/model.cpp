#include "analysis/heuristics/model.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <mastermind/reply.hpp>

#include "analysis/runtime/random.hpp"

namespace mastermind::heuristics {
namespace {

/// The perplexity of the reply between two random codes.
double measure_branching(const Rules& rules) {
  constexpr int pairs = 4096;
  Random random(0);
  std::map<Reply, int> counts;
  for (int i = 0; i < pairs; ++i) {
    const Code guess = random.secret(rules);
    ++counts[score(rules, guess, random.secret(rules))];
  }
  double entropy = 0;
  for (const auto& [reply, count] : counts) entropy += count * std::log(double{pairs} / count);
  return 1.1 * std::exp(entropy / pairs);
}

}  // namespace

Model::Model(const Rules& rules, std::size_t secrets) : branching_(measure_branching(rules)) {
  for (std::size_t size = 0; size <= std::min(secrets, most_weighed); ++size) {
    weights_.push_back(static_cast<std::uint32_t>(std::lround(weight_unit * total(size))));
  }
}

double Model::total(std::size_t size) const {
  const auto count = static_cast<double>(size);
  if (size <= 2) return std::max(0.0, 2 * count - 1);
  // Fitted to the classes of played strategies from 4x9 to 8x8.
  return count * (1.69 + 1.05 * std::log(count / 3) / std::log(branching_));
}

}  // namespace mastermind::heuristics
