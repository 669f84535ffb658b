#pragma once

#include "analysis/exact/bounds/candidates.hpp"

// Most guesses for a set of a few hundred secrets fall to the fanouts of their classes
// (fanout.hpp), with no deeper search. The screen finds those fanouts from the set's crosstable,
// several times faster than a Split does.
namespace mastermind::exact {

/// What a screen has found of one guess.
struct Screened {
  Total
      floor;  ///< A lower bound on its cost. If that has reached the limit, the rest is unfinished.
  std::uint64_t replies;  ///< A bit for each class that has a fanout here.
  std::array<Fanout, Crosstable::most_replies> fanouts;

  /// Gives a new class its fanout, and passes the stages that could add little to that.
  void apply_to(Subset& set) const;
};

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

  static constexpr std::size_t most_guesses = Crosstable::most_classes;

  static_assert(most_guesses <= kernel::most_alike);

  /// Screens up to that many of its candidates. They take turns, a class at a time, so that the
  /// processor need not wait to learn whether one is refuted.
  void sift(std::span<const Candidate> guesses, Total limit, Screened* found) const;

 private:
  class Batch;

  void tighten_by_all_multisets(kernel::Class set, Fanout& fanout) const;

  const Game& game_;
  const Subset& whole_;
  const Layout& layout_;
  const Candidates& candidates_;
  const Crosstable& table_;
};

}  // namespace mastermind::exact
