#pragma once

#include <compare>
#include <span>
#include <vector>

#include "analysis/heuristics/block_splitter.hpp"
#include "analysis/heuristics/families.hpp"
#include "analysis/heuristics/measure.hpp"
#include "analysis/heuristics/walk.hpp"
#include "analysis/partition/splitter.hpp"

namespace mastermind::heuristics {

/// What the choosers of one job share. It never changes, so all threads may read it.
struct OneStepSetup : Job {
  OneStepSetup(const Job& job, const Heuristic& heuristic, std::size_t secrets);

  Measure measure;
  kernel::Multisets multisets;
  std::vector<Code> lowest;  ///< The lowest guess of each multiset.
  kernel::PlaneBuffer lowest_planes;
};

/// Finds the guess that a one-step heuristic plays: exactly the one that a scan of every guess
/// would give. It takes multisets in order of the best rank that any of their guesses could have,
/// and stops when that is no better than the best in hand. One thread may use it at a time.
class OneStepChooser {
 public:
  explicit OneStepChooser(const OneStepSetup& setup);

  /// Throws Stopped.
  Code choose(const Position& position, std::span<const Code> secrets);

 private:
  /// The order of preference among guesses.
  struct Rank {
    Score score;
    bool outsider;  ///< It cannot be the secret.
    Code guess;

    friend auto operator<=>(const Rank&, const Rank&) = default;
  };

  /// Multisets that differ within families, whose guesses have the same ranks but for their codes.
  struct Orbit {
    std::uint64_t stamp = 0;  ///< The turn for which the rest holds.
    Score floor = 0;
    bool outsider = false;
  };

  struct Prospect {
    Rank hope;  ///< No guess of the multiset ranks before this.
    std::uint32_t multiset;
  };

  void scan_members(std::span<const Code> secrets);
  void list_prospects(const Families& families);
  void list_outsiders(const Families& families, std::span<const Code> secrets);
  Orbit& orbit_of(const Families& families, std::uint32_t multiset);
  void scan(const kernel::Multiset& multiset);
  void count_overlaps(const kernel::Multiset& multiset);
  template <typename GuessAt>
  void consider_best(kernel::Sizes sizes, std::uint32_t lanes, const GuessAt& guess_at);
  template <typename Count, typename GuessAt>
  void consider_lanes(kernel::SizesOf<Count> sizes, std::uint32_t lanes, const GuessAt& guess_at);
  void consider_positional(Code guess);
  void consider(std::size_t classes, bool could_win, Code guess);

  const OneStepSetup& setup_;
  kernel::Board board_;
  bool positional_;
  BlockSplitter blocks_;
  Splitter splitter_;
  kernel::PlaneBuffer planes_;
  bool has_masks_ = false;  ///< The set is in `masks_`, and else in `groups_`.
  kernel::MaskBuffer masks_;
  kernel::GroupBuffer groups_;
  std::vector<std::uint8_t> overlaps_;
  std::array<std::uint32_t, kernel::most_pegs + 1> counts_{};
  std::vector<std::uint32_t> sizes_;  ///< The classes of the guess being considered.
  std::vector<Orbit> orbits_;         ///< By the multiset in normal form.
  std::vector<Prospect> prospects_;
  std::vector<kernel::Profile> kinds_;  ///< One secret of each multiset.
  std::uint64_t turn_ = 0;
  Rank best_{};
  Rank best_of_multiset_{};
};

}  // namespace mastermind::heuristics
