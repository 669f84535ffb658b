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

Model::Model(const Rules& rules, std::size_t secrets)
    : rules_(rules), branching_(measure_branching(rules)), by_marks_(rules.pegs + 1) {
  const int win = kernel::winning_number(kernel::board_of(rules));
  for (int label = 0; label < win; ++label) {
    const int marks = marks_of(label);
    std::vector<std::uint32_t>& table = by_marks_[marks];
    for (std::size_t size = table.size(); size <= std::min(secrets, most_weighed); ++size) {
      table.push_back(static_cast<std::uint32_t>(std::lround(weight_unit * total_at(marks, size))));
    }
    tables_[label] = table.data();
  }
  static constexpr std::uint32_t free_of_cost[2] = {};
  tables_[win] = free_of_cost;
}

double Model::total(std::uint32_t label, std::size_t size) const {
  return total_at(marks_of(label), size);
}

int Model::marks_of(std::uint32_t label) const {
  if (rules_.feedback != Feedback::Counts) return 0;
  const Reply reply = kernel::reply_of(kernel::board_of(rules_), static_cast<int>(label));
  return reply.black + reply.white;
}

double Model::total_at(int /*marks*/, std::size_t size) const {
  const auto count = static_cast<double>(size);
  if (size <= 2) return std::max(0.0, 2 * count - 1);
  const double levels = std::log(count) / std::log(branching_);
  return std::max(2 * count - 1 + (count - 2) * 0.1 * levels, count * (1 + levels));
}

}  // namespace mastermind::heuristics
