#include "analysis/exact/bounds/crosstable.hpp"

namespace mastermind::exact {

void Crosstable::assign(const Game& game, const Subset& set, const Layout& layout,
                        Bundles& bundles) {
  game_ = &game;
  const kernel::Kernels& kernels = game.kernels;
  extent_ = {kernel::padded(bundles.size(), kernels.lanes),
             kernel::padded(set.ids.size(), kernels.lanes)};
  const std::size_t stride = kernel::summary_bytes(game.board.pegs, extent_);
  std::uint8_t* const summaries = kernel::aligned_room_for(summary_bytes_, bundles.size() * stride);
  std::uint8_t* const replies =
      kernel::aligned_room_for(replies_, kernel::bundle_secrets * extent_.members);
  // The kernel writes whole blocks, which may leave the last of these.
  overlaps_.assign(extent_.bundles, 0);
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    const std::size_t first = bundles.start(i);
    const int count = bundles.weights()[i];
    kernels.replies_alike(game.board, &layout.codes()[first], count, layout.planes(),
                          extent_.members, replies);
    kernels.overlaps(game.board, game.multiset(set.ids[first]).slots, bundles.planes(),
                     overlaps_.data(), nullptr);
    kernels.summarize(game.board.pegs, extent_, overlaps_.data(), replies, count,
                      summaries + i * stride);
  }
  summaries_ = summaries;
}

void Crosstable::tighten_group(std::span<const std::uint32_t> bundles, Fanout& fanout) const {
  const int pegs = game_->board.pegs;
  const kernel::GroupClasses most =
      game_->kernels.group_classes(pegs, extent_, summaries_, bundles.data(), bundles.size());
  const int of_any = std::max(most.of_multiset, kernel::reply_number(pegs, 0));
  fanout.tighten(most.of_member, game_->consistent ? most.of_member : of_any);
}

}  // namespace mastermind::exact
