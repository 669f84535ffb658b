#pragma once

#include <atomic>

#include "analysis/exact/memo.hpp"
#include "analysis/exact/split.hpp"

namespace mastermind::exact {

/// How one pass over the game tree searches.
struct Pass {
  /// Try only this many of the best-looking guesses for each set. Unless it is 0, the pass's lower
  /// bounds are no proofs; its upper bounds always are.
  int width = 0;
  /// Any strategy below the limit will do, as when only the cap matters.
  bool satisfice = false;
  int threads = 1;
  std::atomic<double>* share_done = nullptr;  ///< Grows from 0 to about 1, if given.
};

/// The least total T(S) of a set of n secrets is n plus the least, over guesses, of the sum of T
/// over the guess's classes besides the win. This finds on which side of a limit it lies.
///
/// Every bound that is written anywhere is true when it is written. So a search that is stopped
/// simply leaves its question undecided, and spoils nothing.
class Search {
 public:
  Search(const Game& game, Memo& memo, Pass pass, const std::atomic<bool>& stop)
      : game_(game), memo_(memo), pass_(pass), stop_(stop) {}

  /// Tightens the part's bounds until its lower bound reaches the limit, or its upper bound is
  /// below it. In the second case the bounds are exact too, unless the pass satisfices.
  void search(Part& part, Total limit) const;

  /// Tightens the bounds of a guess until they decide the limit.
  void search(Split& split, Total limit) const;

  /// Applies every cheap stage, the memo included, that the part still lacks.
  void look_up(Part& part) const;

  const Game& game() const { return game_; }
  const Pass& pass() const { return pass_; }
  const std::atomic<bool>& stop() const { return stop_; }

 private:
  class Contest;

  void advance(Part& part) const;
  void advance(Split& split, Total limit) const;
  void recall(Part& part, const Address& address) const;
  void remember(const Part& part, const Address& address) const;
  void expand(Part& part, Total limit) const;

  const Game& game_;
  Memo& memo_;
  Pass pass_;
  const std::atomic<bool>& stop_;
};

}  // namespace mastermind::exact
