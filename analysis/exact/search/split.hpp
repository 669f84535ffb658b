#pragma once

#include <optional>
#include <vector>

#include "analysis/exact/bounds/screen.hpp"
#include "analysis/exact/search/shares.hpp"

// One guess for a set. It costs one guess for each secret, plus the totals of its classes.
namespace mastermind::exact {

class Split {
 public:
  void assign(const Game& game, const Subset& parent, const Layout& layout, Code guess,
              const Fanouts& fanouts, const Screened* screened = nullptr);
  void assign(const Game& game, const Subset& parent, Code guess);

  Code guess() const { return guess_; }
  /// The classes besides the win, largest first.
  std::span<Subset> classes() { return {classes_.data(), count_}; }

  /// The address of one of those, which is worked out only once.
  const Address& address(const Game& game, const Subset& set);

  /// What is known of the guess's cost. Call update() after changing a set's bounds.
  Bounds bounds() const { return {std::min(sum_.lower, infinite), std::min(sum_.upper, infinite)}; }
  void update(Bounds before, Bounds after) {
    sum_.lower += after.lower - before.lower;
    sum_.upper += after.upper - before.upper;
  }

  /// In place of update(), after changing any sets' bounds.
  void recount() { sum_ = sum_of_classes(); }

  /// Whether its classes are large, and are expected to have so little to spare above the limit
  /// that better estimates would repay their cost.
  bool is_close(const Game& game, Total limit) const;
  /// By how much for each secret its total is expected to pass the limit.
  double spare(const Game& game, Total limit) const;

  /// The class to search next, and against what limit, while the guess is undecided for `limit`.
  /// Only a pass that proves is given allowances.
  Question next_question(const Game& game, Total limit, bool proves);
  /// Drops what it has learned from earlier guesses, before it turns to another set.
  void forget() { allowances_.forget(); }

  /// Whether bounds() is the sum over the classes, for asserts.
  bool adds_up() const;

  Stage stage = Stage::Size;  ///< The last that was applied to every class.
  bool has_tried_anagrams = false;
  Subset* suspect = nullptr;  ///< If any, a class likelier to break the cap than the largest.

 private:
  Bounds sum_of_classes() const;

  Allowances allowances_;
  Code guess_;
  Bounds sum_;
  std::vector<std::uint8_t> numbers_;
  std::vector<Id> ids_;
  std::vector<Subset> classes_;
  std::vector<std::optional<Address>> addresses_;  ///< By reply.
  std::size_t count_ = 0;
  std::size_t unasked_ = 0;  ///< The classes before this one have not been asked in this round.
};

}  // namespace mastermind::exact
