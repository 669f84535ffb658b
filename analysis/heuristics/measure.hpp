#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include <mastermind/evaluate.hpp>

#include "core/kernel/kernels.hpp"

namespace mastermind::heuristics {

/// How good a guess is. Less is better.
using Score = std::int64_t;
inline constexpr Score least_score = std::numeric_limits<Score>::min();
inline constexpr Score no_score = std::numeric_limits<Score>::max();

/// A one-step heuristic: a score from the class sizes of a guess. All threads may share it.
class Measure {
 public:
  /// The heuristic is a ScoreGuess or a built-in one that scores classes. No set that it is used on
  /// has more than `secrets`.
  Measure(const Rules& rules, const kernel::Kernels& kernels, const Heuristic& heuristic,
          std::size_t secrets);
  Measure(const Measure&) = delete;
  Measure& operator=(const Measure&) = delete;

  /// Whether the score is known to favor even splits, as every built-in one does.
  bool is_convex() const { return !custom_; }

  /// The score of a guess with these classes, none of them empty. It may reorder them.
  Score score(std::span<std::uint32_t> sizes, bool could_win) const;

  /// The score of a guess that tells all the secrets apart, if none can be less.
  Score perfect(std::size_t secrets) const;

  /// A lower bound for every guess of a multiset, from how many secrets have each total against it:
  /// the score if each total's secrets were shared evenly among the replies with that total.
  Score floor(const std::uint32_t* counts) const;

  /// The same for each lane of Kernels::count_overlaps.
  void floors(const std::uint8_t* counts, Score* lanes) const;

  /// Some lanes of the sizes, as bits. Each of the others scores more than `bar`, or more
  /// than one of these.
  std::uint32_t sift(kernel::Sizes sizes, std::size_t secrets, Score bar) const;
  /// Whether all the lanes that it keeps have one score.
  bool sifts_exactly() const { return !custom_ && kind_ != Builtin::Entropy; }

 private:
  Score cost(std::uint32_t size) const;
  Score combine(Score a, Score b) const { return kind_ == Builtin::Knuth ? std::max(a, b) : a + b; }
  Score even_split(int total, std::uint32_t count) const;

  const kernel::Kernels& kernels_;
  kernel::Board board_;
  Builtin kind_ = Builtin::Simple;
  ScoreGuess custom_;
  std::array<std::uint32_t, kernel::most_pegs + 1> replies_{};  ///< By total.
  std::vector<Score> even_splits_;                              ///< By count and then total.

  // For entropy.
  int fraction_bits_ = 0;
  std::vector<Score> logs_;
  int coarse_shift_ = 0;
  std::vector<std::uint32_t> coarse_costs_;
};

}  // namespace mastermind::heuristics
