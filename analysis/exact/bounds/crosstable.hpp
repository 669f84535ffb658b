#pragma once

#include <vector>

#include "analysis/exact/bounds/bundles.hpp"

// A set scored against itself, once, so that the fanouts of its many subsets come cheaply.
//
// A guess whose multiset no member of a subset has cannot reach the top overlap, so it makes at
// most as many classes as there are replies with lower overlaps. Any other guess is bounded by the
// breadth (fanout.hpp) of one of the subset's own few multisets. The members' fanout is counted
// exactly.
namespace mastermind::exact {

class Crosstable {
 public:
  static constexpr std::size_t most_secrets = kernel::most_crossed;
  static constexpr int most_replies = 64;

  static bool serves(const Game& game, const Subset& set) {
    return game.runs() > 0 && set.ids.size() < most_secrets && game.reply_count() <= most_replies;
  }

  void assign(const Game& game, const Subset& set, const Layout& layout, const Bundles& bundles);

  /// The replies with less than the top overlap.
  int foreign() const { return foreign_; }

  /// These take up to this many classes at a time.
  static constexpr std::size_t most_classes = 64;
  void tighten_by_own_multisets(std::span<const kernel::Class> classes, Fanout* fanouts) const;
  void tighten_by_members(std::span<const kernel::Class> classes, Fanout* fanouts) const;

  /// Does both for a subset that is made of whole bundles, which is far quicker.
  void tighten_group(std::span<const std::uint16_t> bundles, Fanout& fanout);

 private:
  void summarize();

  const Game* game_ = nullptr;
  const Bundles* bundles_ = nullptr;
  int foreign_ = 0;
  kernel::Crossing crossing_{};
  std::vector<std::uint8_t> reply_bytes_;
  std::vector<std::uint8_t> overlap_bytes_;
  std::uint8_t* overlaps_ = nullptr;  ///< Of each bundle against each.
  std::vector<std::uint8_t> step_bytes_;
  std::vector<std::uint16_t> step_rows_;
  std::vector<std::uint8_t> summary_bytes_;
  const std::uint8_t* summaries_ = nullptr;  ///< Made when first needed.
};

}  // namespace mastermind::exact
