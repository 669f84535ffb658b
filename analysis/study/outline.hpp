#pragma once

#include <vector>

#include <mastermind/strategy.hpp>

#include "analysis/exact/run/oracle.hpp"

namespace mastermind::study {

/// A place in a strategy, with the secrets that come there.
struct Node {
  std::vector<exact::Id> ids;
  Code guess;
  std::size_t parent = 0;  ///< Its index. The root is its own parent.
  Reply reply;             ///< To the parent's guess.
  int depth = 0;           ///< The guesses before it.
  /// Its own guess for each secret, and one more for each that a branch finds at once.
  exact::Total near_total = 0;
  int near_worst = 1;
};

/// The strategy's nodes: the root, and then the others in the order of their parents. A branch that
/// guesses its one secret gets none. Throws Error if the strategy loses a secret.
std::vector<Node> outline_of(const exact::Oracle& oracle, const Strategy& strategy);

}  // namespace mastermind::study
