#include "analysis/fit/cardinality.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace mastermind::fit {
namespace {

/// The ways to make `trues` literals true and `falses` false, capped where it no longer matters.
float count_ways(int trues, int falses) {
  constexpr int size = 17;
  static constexpr auto table = [] {
    std::array<std::array<float, size>, size> ways{};
    for (int i = 0; i < size; ++i) {
      for (int j = 0; j < size; ++j) {
        ways[i][j] = i == 0 || j == 0 ? 1 : ways[i - 1][j] + ways[i][j - 1];
      }
    }
    return ways;
  }();
  return table[std::min(trues, size - 1)][std::min(falses, size - 1)];
}

}  // namespace

CardinalitySolver::CardinalitySolver(int variables) : holds_(2 * variables) {}

void CardinalitySolver::at_most(int count, std::span<const Literal> literals, bool negated) {
  const auto begin = static_cast<std::uint32_t>(literals_.size());
  for (const Literal literal : literals) literals_.push_back(negated ? negation(literal) : literal);
  limits_.push_back({begin, static_cast<std::uint32_t>(literals_.size())});
  room_.push_back(count);
  failures_.push_back(1);
}

void CardinalitySolver::exactly(int count, std::span<const Literal> literals, bool urgent) {
  equalities_.push_back(limits_.size());
  at_most(count, literals, false);
  at_most(static_cast<int>(literals.size()) - count, literals, true);
  if (urgent) failures_.back() = 1e5F;
}

void CardinalitySolver::implies(Literal premise, Literal conclusion) {
  at_most(1, std::array{premise, negation(conclusion)}, false);
}

void CardinalitySolver::index_limits() {
  first_watcher_.assign(holds_.size() + 1, 0);
  for (const Literal literal : literals_) ++first_watcher_[literal];
  std::partial_sum(first_watcher_.begin(), first_watcher_.end(), first_watcher_.begin());
  watchers_.resize(literals_.size());
  for (std::uint32_t limit = 0; limit < limits_.size(); ++limit) {
    for (auto at = limits_[limit].begin; at < limits_[limit].end; ++at) {
      watchers_[--first_watcher_[literals_[at]]] = limit;
    }
    if (room_[limit] == 0) full_.push_back(limit);
  }
}

bool CardinalitySolver::assign(Literal literal) {
  holds_[literal] = 1;
  trail_.push_back(literal);
  bool fits = true;
  for (auto at = first_watcher_[literal]; at < first_watcher_[literal + 1]; ++at) {
    const std::uint32_t limit = watchers_[at];
    if (--room_[limit] > 0) continue;
    if (room_[limit] == 0) {
      full_.push_back(limit);
    } else {
      ++failures_[limit];
      fits = false;
    }
  }
  return fits;
}

bool CardinalitySolver::propagate() {
  while (!full_.empty()) {
    const Limit limit = limits_[full_.back()];
    full_.pop_back();
    for (auto at = limit.begin; at < limit.end; ++at) {
      if (is_open(literals_[at]) && !assign(negation(literals_[at]))) return false;
    }
  }
  return true;
}

bool CardinalitySolver::deduce() {
  while (propagate()) {
    if (nodes_ < 500 + 20 * solutions_) return true;
    const std::size_t known = trail_.size();
    if (!infer_()) return false;
    if (trail_.size() == known) return true;
  }
  return false;
}

void CardinalitySolver::undo(std::size_t trail_size) {
  full_.clear();
  for (; trail_.size() > trail_size; trail_.pop_back()) {
    const Literal literal = trail_.back();
    holds_[literal] = 0;
    for (auto at = first_watcher_[literal]; at < first_watcher_[literal + 1]; ++at) {
      ++room_[watchers_[at]];
    }
  }
}

// The constraint with the fewest ways to be met goes first. Weighting that by its failures keeps
// the search from refuting one contradiction again under every choice that has no bearing on it.
std::optional<Literal> CardinalitySolver::choose() const {
  std::optional<std::uint32_t> best;
  float least = std::numeric_limits<float>::infinity();
  for (const std::uint32_t limit : equalities_) {
    if (room_[limit] == 0) continue;
    const float cost =
        count_ways(room_[limit], room_[limit + 1]) / (failures_[limit] + failures_[limit + 1]);
    if (cost < least) {
      least = cost;
      best = room_[limit] <= room_[limit + 1] ? limit : limit + 1;
    }
  }
  if (!best) return {};
  // Its literal that is in the most constraints tells the most, whichever way it goes.
  const auto reach = [&](Literal literal) {
    return is_open(literal) ? first_watcher_[literal + 1] - first_watcher_[literal] : 0;
  };
  return *std::ranges::max_element(literals_.begin() + limits_[*best].begin,
                                   literals_.begin() + limits_[*best].end, {}, reach);
}

bool CardinalitySolver::descend(const std::function<bool()>& visit, const Deadline& deadline) {
  while (deduce()) {
    if (nodes_++ % 64 == 0 && deadline.passed()) return false;
    const auto literal = choose();
    if (!literal) {
      ++solutions_;
      return visit();
    }
    const std::size_t mark = trail_.size();
    if (assign(*literal) && !descend(visit, deadline)) return false;
    undo(mark);
    if (!assign(negation(*literal))) break;
  }
  return true;
}

bool CardinalitySolver::search(const std::function<bool()>& visit,
                               const std::function<bool()>& infer, const Deadline& deadline) {
  if (std::ranges::any_of(room_, [](int room) { return room < 0; })) return true;
  index_limits();
  infer_ = infer;
  return descend(visit, deadline);
}

}  // namespace mastermind::fit
