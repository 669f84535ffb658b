#pragma once

#include <atomic>
#include <vector>

#include "analysis/exact/bounds/bundles.hpp"
#include "analysis/exact/bounds/symmetry.hpp"

// Refutes all the guesses of a multiset at once.
//
// A class of s secrets costs at least 2s - 1, so a guess with m classes costs at least 3n - m, less
// one if it is a member; and breadth (fanout.hpp) bounds m for a whole multiset. More closely, the
// c(t) secrets with overlap t fall into at most r(t) classes, whose floors are least when they are
// even. Under a cap that floor is infinite if r(t) classes cannot hold c(t) secrets.
//
// Merit. A guess's *merit* is m, plus two if it is a member, so it costs at least 3n less its
// merit. For a small set that is nearly its cost, and a multiset's best merit is far quicker to
// find than the sizes of its classes.
namespace mastermind::exact {

struct Prospect {
  std::uint32_t multiset;  ///< Its index among the game's guesses.
  std::int32_t floor;      ///< A lower bound on the cost of each of its guesses.
};

/// The multisets that may have a guess for a set that costs less than a limit.
class Shortlist {
 public:
  /// Starts with those that have breadth enough, and tightens the fanout on the way.
  void choose(const Game& game, const Subset& set, Fanout& fanout, Total limit);

  /// Drops those whose even splits cost too much, if the game has the table for that.
  void weigh(const Bundles& bundles);
  bool is_weighed() const { return is_weighed_; }

  static bool finds_merits(const Game& game) {
    return game.pruning.merit && game.runs() > 0 && game.board.pegs <= kernel::most_tabled_pegs;
  }
  /// In place of weigh(), for up to kernel::most_merited secrets: drops those of too little merit.
  void find_merits(const Layout& layout);

  /// For a narrow search, keeps the few that would look best if they split evenly.
  void keep_promising(std::size_t count, Bundles& bundles, Symmetry& symmetry,
                      const std::atomic<bool>& stop);

  /// Puts the lowest floors first.
  void sort();

  void clear() { list_.clear(); }
  bool empty() const { return list_.empty(); }
  std::size_t size() const { return list_.size(); }
  Prospect operator[](std::size_t index) const { return list_[index]; }

  /// A lower bound, at least the limit, on the cost of every guess that was refuted.
  Total floor_of_rest() const { return floor_of_rest_; }

 private:
  std::size_t place_of(std::uint32_t multiset) const;

  const Game* game_ = nullptr;
  const Subset* set_ = nullptr;
  Fanout fanout_{};
  Total limit_ = 0;
  Total floor_of_rest_ = infinite;
  bool is_weighed_ = false;
  std::vector<Prospect> list_;
  std::vector<std::int64_t> ranks_;
  std::vector<Prospect> kept_;
  std::vector<std::uint8_t> breadths_;
  std::vector<const std::uint8_t*> rows_;
  std::vector<std::uint16_t> counts_;  ///< As Kernels::count_bundles writes them, for each block.
};

}  // namespace mastermind::exact
