#pragma once

#include <numeric>
#include <span>

#include "analysis/exact/bounds/counting.hpp"

// Secrets that have much in common with one guess have much in common with each other, which
// limits their fanout before any of them is looked at.
//
// On p pegs, two secrets that each overlap one guess by t share at least 2t - p of its pegs, and so
// differ in at most 2 (p - t) of their own. Their overlaps against any other guess then differ by
// no more than that. So a guess draws replies from one run of 2 (p - t) + 1 overlaps, and a member,
// which overlaps itself by p, from the highest such run.
namespace mastermind::exact {

/// The fanout of any secrets that have this overlap with one guess. `replies` has the number of
/// replies with each overlap, the win included.
inline Fanout fanout_by_nearness(std::span<const int> replies, int overlap) {
  const int pegs = static_cast<int>(replies.size()) - 1;
  const auto classes_up_to = [&](int highest) {
    const int lowest = std::max(0, highest - 2 * (pegs - overlap));
    return static_cast<std::uint8_t>(std::accumulate(
        replies.begin() + lowest, replies.begin() + highest + 1, highest == pegs ? -1 : 0));
  };
  Fanout fanout{classes_up_to(pegs), 0};
  for (int highest = 0; highest <= pegs; ++highest)
    fanout.any = std::max(fanout.any, classes_up_to(highest));
  return fanout;
}

}  // namespace mastermind::exact
