#pragma once

#include <vector>

#include "analysis/exact/bounds/bundles.hpp"

// A set scored against itself, once, so that the fanouts of its many groups come cheaply.
//
// A guess whose multiset no member of a group has cannot reach the top overlap, so it makes at most
// as many classes as there are replies with lower overlaps. Any other guess is bounded by the
// breadth (fanout.hpp) of one of the group's own few multisets. The members' fanout is counted
// exactly.
namespace mastermind::exact {

class Crosstable {
 public:
  static bool serves(const Game& game, const Subset& set) {
    return game.runs() > 0 && set.ids.size() < kernel::most_selected && game.reply_count() <= 64;
  }

  void assign(const Game& game, const Subset& set, const Layout& layout, Bundles& bundles);

  /// Tightens the fanout of a subset that is made of whole bundles.
  void tighten_group(std::span<const std::uint32_t> bundles, Fanout& fanout) const;

 private:
  const Game* game_ = nullptr;
  kernel::Extent extent_{};
  std::vector<std::uint8_t> replies_;  ///< Of one bundle's secrets to the whole set.
  std::vector<std::uint8_t> overlaps_;
  std::vector<std::uint8_t> summary_bytes_;
  const std::uint8_t* summaries_ = nullptr;
};

}  // namespace mastermind::exact
