#include "analysis/exact/bounds/reach.hpp"

#include <bit>

namespace mastermind::exact {
namespace {

/// The least of `fewest` and, for each guess of a multiset, the secrets beyond `each` in a class.
Total fewest_missed(const Game& game, const kernel::Multiset& multiset, Bundles& bundles,
                    Total each, Total fewest) {
  using kernel::block_lanes;
  const kernel::Groups& groups = bundles.group(multiset);
  Total floor = 0;
  for (int overlap = 0; overlap <= game.board.pegs; ++overlap)
    floor += std::max<Total>(0, groups.size(overlap) - game.replies_with(overlap) * each);
  std::array<kernel::Hinges, kernel::most_pegs + 1> hinges;
  hinges.fill({{static_cast<std::uint16_t>(each), 65535, 65535}, 65535});
  alignas(64) std::array<std::uint16_t, block_lanes> costs;
  for (std::uint32_t first = 0; first < multiset.size && floor < fewest; first += block_lanes) {
    const std::uint16_t* const sizes = bundles.split(first);
    // The kernel's cost is one too high for a guess that cannot win.
    const auto bar = static_cast<std::uint16_t>(fewest + 1);
    std::uint32_t lanes =
        game.kernels.weigh(game.board, sizes, hinges.data(), bar, costs.data()).survivors;
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::uint32_t lane = std::countr_zero(lanes);
      fewest = std::min<Total>(fewest, costs[lane] - 1 + sizes[game.win() * block_lanes + lane]);
    }
  }
  return fewest;
}

}  // namespace

Total reach_of(const Game& game, const Subset& set, int rounds, Bundles& bundles,
               Symmetry& symmetry, const std::atomic<bool>& stop) {
  Total reach = 1;
  for (int round = 2; round <= rounds && reach < set.size(); ++round) {
    Total missed = set.size();
    for (std::size_t m = 0; m < game.guesses.size(); ++m) {
      if (stop) return set.size();
      const kernel::Multiset& multiset = game.guesses[m];
      if (!symmetry.skips_multiset(multiset.counts))
        missed = fewest_missed(game, multiset, bundles, reach, missed);
    }
    reach = set.size() - missed;
  }
  return reach;
}

}  // namespace mastermind::exact
