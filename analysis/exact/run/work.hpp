#pragma once

#include "analysis/exact/search/split.hpp"

namespace mastermind::exact {

/// A rough model of the work of a proof.
inline double work_of(const Game& game, Total secrets) {
  const double n = effective_size(game, secrets);
  return n * n * n;
}

/// Divides a part of the whole search's work among the classes of a guess.
void hand_out(const Game& game, double work, Split& split);

/// Once an opening's classes have strategies, those that take more guesses for each secret than
/// their size explains are known to be slow. An opening that is near the limit is solved, and the
/// others are only refuted, which spares their large classes the most.
void hand_out_again(const Game& game, Split& split, Total limit);

}  // namespace mastermind::exact
