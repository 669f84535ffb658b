#pragma once

#include <atomic>

#include "analysis/exact/bounds/candidates.hpp"

// Lists the guesses that may miss fewer secrets than a limit, when only so many rounds count.
//
// By counting.hpp, d rounds find at most c(d) secrets of any subset of a set. So a class of s
// secrets misses at least s - c(d - 1). The secrets with one overlap fall into at most r classes,
// which bounds every guess of a multiset. With two rounds c(1) = 1: a guess finds one secret for
// each class, so its bound is exact if there is no cap, and its breadth (fanout.hpp) bounds that.
namespace mastermind::exact {

/// The most secrets that so many rounds find, in a set of this fanout or any subset.
inline Total findable(const Game& game, Fanout fanout, int rounds) {
  return game.floor(fanout, rounds).capacity();
}

class Openers {
 public:
  struct Opener {
    float estimate;
    Total floor;  ///< It misses at least this many.
    Code guess;
  };

  /// The best-looking come first, in an order that depends on the set alone. Unless `width` is 0 it
  /// keeps only that many. The list is incomplete if `stop` is set.
  void list(const Game& game, const Subset& set, int rounds, Total limit, std::size_t width,
            const std::atomic<bool>& stop);

  std::span<const Opener> all() const { return list_; }
  const Layout& layout() const { return layout_; }
  /// Every guess that was left out misses at least this many.
  Total floor_of_rest() const { return floor_of_rest_; }

 private:
  bool refutes(Total floor);
  void scan(const kernel::Multiset& multiset, const std::atomic<bool>& stop);
  template <typename Count>
  void consider(Code guess, const Count* sizes, std::size_t stride);
  void keep_best(std::size_t count);

  const Game* game_ = nullptr;
  Total secrets_ = 0;
  Total limit_ = 0;
  Total found_each_ = 0;  ///< c(d - 1).
  Total bend_ = 0;        ///< About the size of class from which misses begin.
  Total largest_ = 0;     ///< The most secrets that a class may have under the cap.
  bool is_exact_ = false;
  Total floor_of_rest_ = infinite;
  std::vector<Opener> list_;
  std::vector<std::uint8_t> breadths_;
  Layout layout_;
  Bundles bundles_;
  Symmetry symmetry_;
};

}  // namespace mastermind::exact
