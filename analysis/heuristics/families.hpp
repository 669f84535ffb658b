#pragma once

#include <array>
#include <span>
#include <vector>

#include <mastermind/position.hpp>

#include "core/kernel/multisets.hpp"

namespace mastermind::heuristics {

/// A guess for each way to share the pegs out among colors: runs of the colors 0, 1 and so on, none
/// longer than the one before, and then blanks. Renaming holes and colors makes any guess one of
/// them.
std::vector<Code> list_openings(const Rules& rules);

/// Groups of colors that a position cannot tell apart. For any order of a family's colors, some
/// relabeling of colors and pegs has that order and maps the secrets that fit onto themselves, and
/// so maps each guess to one with the same class sizes.
class Families {
 public:
  Families(const Position& position, std::span<const Code> secrets);

  bool trivial() const { return pair_count_ == 0; }

  /// The same for two multisets exactly if one is the other with colors reordered within families.
  kernel::ColorCounts normal_form(kernel::ColorCounts counts) const;

  /// Whether each guess of the multiset has the same classes as a lower one. A color that no secret
  /// has matches nothing, so where colors may repeat, the lowest such color stands for the others
  /// and for the blank.
  bool is_needless(kernel::ColorCounts counts) const { return (counts & needless_) != 0; }

 private:
  /// Every two colors of one family, in an order that sorts them when each is compared in turn.
  std::array<std::array<std::uint8_t, 2>, max_colors * max_colors / 2> pairs_;
  std::size_t pair_count_ = 0;
  kernel::ColorCounts needless_ = 0;
};

}  // namespace mastermind::heuristics
