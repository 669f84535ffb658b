#pragma once

#include <functional>

#include "analysis/exact/bounds/candidates.hpp"

// Most guesses for a set of a few hundred secrets fall to the fanouts of their small classes
// (fanout.hpp), with no deeper search. The screen finds those for many guesses at once, many times
// faster than a Split does, and at first from each class's own members alone.
//
// The members' fanout is counted exactly. Another guess with a member's multiset is bounded by that
// multiset's breadth. Any other guess cannot reach the top overlap, so on p pegs it makes at most
// f = p (p + 1) / 2 classes, p of them with overlap p - 1.
//
// Spread. If a guess overlaps one secret by s and another by t > s, the first lacks t - s of the
// second's pegs, so they overlap each other by at most p - (t - s). For f classes, a member with
// s = 0 must therefore overlap p members by at most 1. For f - 1, some member must overlap p by at
// most 2: that one again, against those with t >= p - 2, or if its class is the missing one, one
// with s = 1.
namespace mastermind::exact {

/// What a screen has found of one guess.
struct Screened {
  /// A lower bound on its cost. If that has reached the limit, the rest is unfinished.
  Total floor;
  std::uint64_t replies;  ///< A bit for each class that has a fanout here.
  std::array<Fanout, kernel::reply_number(kernel::most_class_pegs, kernel::most_class_pegs)>
      fanouts;

  /// Gives a new class its fanout, and passes the stages that could add little to that.
  void apply_to(Subset& set) const;
};

class Screen {
 public:
  static bool serves(const Game& game, const Subset& whole) {
    return game.pruning.screen && game.runs() > 0 && whole.ids.size() < kernel::most_selected &&
           game.board.pegs <= kernel::most_class_pegs;
  }
  /// Whether most of a guess's classes are small enough for it, so that its floor is near its cost.
  static bool sees_most(const Game& game, const Subset& whole) {
    return serves(game, whole) && whole.size() < 15 * game.widest().any;
  }
  /// Whether a screen can serve these candidates, and enough are left to repay it.
  static bool pays(const Game& game, const Subset& whole, const Candidates& candidates,
                   Total limit);

  /// Hears of each class whose bound took a look at single guesses, as a search's does.
  using Proved = std::function<void(const Subset& set, const Layout& layout)>;

  Screen(const Game& game, const Subset& whole, const Layout& layout, const Candidates& candidates,
         Proved proved)
      : game_(game),
        whole_(whole),
        layout_(layout),
        candidates_(candidates),
        proved_(std::move(proved)) {}

  static constexpr std::size_t most_guesses = 256;

  /// Screens up to that many of its candidates.
  void sift(std::span<const Candidate> guesses, Total limit, Screened* found) const;

 private:
  class Batch;

  void tighten_by_merit(Subset& set) const;

  const Game& game_;
  const Subset& whole_;
  const Layout& layout_;
  const Candidates& candidates_;
  Proved proved_;
};

}  // namespace mastermind::exact
