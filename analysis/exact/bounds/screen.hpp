#pragma once

#include "analysis/exact/bounds/candidates.hpp"

// Most guesses for a set of a few hundred secrets fall to the fanouts of their classes
// (fanout.hpp), with no deeper search. The screen finds those fanouts from the set's crosstable,
// several times faster than a Split does.
namespace mastermind::exact {

class Screen {
 public:
  static bool serves(const Game& game, const Subset& whole) {
    return game.pruning.screen && Crosstable::serves(game, whole);
  }
  /// Whether a screen can serve these candidates, and enough are left to repay a crosstable.
  static bool pays(const Game& game, const Subset& whole, const Candidates& candidates,
                   Total limit);

  Screen(const Game& game, const Subset& whole, const Layout& layout, Candidates& candidates)
      : game_(game),
        whole_(whole),
        layout_(layout),
        candidates_(candidates),
        table_(candidates.crosstable()) {}

  /// A lower bound on the candidate's cost. It stops early once that reaches the limit.
  Total floor(const Candidate& candidate, Total limit) const;

 private:
  void tighten_by_all_multisets(Crosstable::Class set, Fanout& fanout) const;

  const Game& game_;
  const Subset& whole_;
  const Layout& layout_;
  const Candidates& candidates_;
  const Crosstable& table_;
};

}  // namespace mastermind::exact
