#pragma once

#include <atomic>

#include "analysis/exact/crew.hpp"
#include "analysis/exact/hints.hpp"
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
  Journal* journal = nullptr;
  Crew* crew = nullptr;    ///< Needs a journal.
  Hints* hints = nullptr;  ///< Gets every lower bound that a search proves, if given.

  /// What this pass's bounds amount to.
  Knowledge knowledge(Bounds bounds, Code guess) const {
    if (width == 0) return {bounds, guess};
    return {{0, bounds.upper}, guess, bounds.lower, width};
  }

  /// Call it after either bound has moved. Only a narrow pass can have been wrong.
  void reconcile(Bounds& bounds) const {
    if (bounds.lower <= bounds.upper) return;
    if (width == 0) throw Contradiction();
    bounds.lower = bounds.upper;
  }

  /// The lower bound that this pass may take from earlier ones.
  Total floor(const Knowledge& known) const {
    return std::max(known.bounds.lower, width > 0 && known.width >= width ? known.narrow_floor : 0);
  }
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

  /// The same for one guess for the part, which learns nothing from it.
  Bounds search_guess(const Part& part, Code guess, Total limit) const;

  /// Tightens the bounds of a guess until they decide the limit.
  void decide(Split& split, Total limit) const;

  /// Takes one step toward that.
  void advance(Split& split, Total limit) const;

  /// Searches a class as far as its split asks, or marks it as stalled.
  void answer(const Split::Question& question) const;

  /// Applies every cheap stage, the memo included, that the part still lacks.
  void look_up(Part& part) const;

  const Game& game() const { return game_; }
  const Pass& pass() const { return pass_; }
  const std::atomic<bool>& stop() const { return stop_; }

 private:
  bool settles(const Part& part, Total limit) const;
  void expand(Part& part, Total limit, std::size_t most_guesses) const;
  void probe(Part& part, int width) const;
  void advance(Part& part) const;
  void recall(Part& part, const Address& address) const;

  const Game& game_;
  Memo& memo_;
  Pass pass_;
  const std::atomic<bool>& stop_;
};

}  // namespace mastermind::exact
