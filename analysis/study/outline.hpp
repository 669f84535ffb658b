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

/// The strategy's nodes, each after its parent. A branch that guesses its one secret gets none.
/// Throws Error if the strategy loses a secret.
std::vector<Node> outline_of(const exact::Oracle& oracle, const Strategy& strategy);

/// Their indexes, from the fewest secrets to the most, so each comes before its parent.
std::vector<std::size_t> bottom_up(const std::vector<Node>& nodes);

/// The rows that lead from the root to a node.
std::vector<Row> rows_to(const std::vector<Node>& nodes, std::size_t index);

}  // namespace mastermind::study
