#pragma once

#include <vector>

#include "analysis/exact/candidates.hpp"

// One guess for a set. It costs one guess for each secret, plus the totals of its classes.
//
// To refute it, the classes' lower bounds must be raised by some shortfall. Proving that a class
// costs a little less than it does is far cheaper than finding what it costs, so each class is
// asked only for a share. Any choice of shares is sound: they decide what is searched, not what is
// concluded.
namespace mastermind::exact {

class Split {
 public:
  void assign(const Game& game, const Part& parent, const Layout& layout, Code guess,
              const Fanouts& fanouts);

  Code guess() const { return guess_; }
  /// The classes besides the win, largest first.
  std::span<Part> parts() { return {parts_.data(), count_}; }

  /// What is known of the guess's cost. Call update() after changing a part's bounds.
  Bounds bounds() const { return {std::min(sum_.lower, infinite), std::min(sum_.upper, infinite)}; }
  void update(Bounds before, Bounds after) {
    sum_.lower += after.lower - before.lower;
    sum_.upper += after.upper - before.upper;
  }

  struct Question {
    Part* part;
    Total limit;
  };

  /// The class to search next, and against what limit, while the guess is undecided for `limit`.
  Question next_question(const Game& game, Total limit);

  /// Divides a share of the whole search's work among the classes.
  void hand_out(double share);
  /// What is left of it.
  double unreported() const;

  Stage stage = Stage::Size;  ///< The last that was applied to every class.

 private:
  Code guess_;
  Bounds sum_;
  std::vector<std::uint8_t> numbers_;
  std::vector<Id> ids_;
  std::vector<Part> parts_;
  std::size_t count_ = 0;
  std::size_t unasked_ = 0;  ///< The parts before this one have not been asked in this round.
};

}  // namespace mastermind::exact
