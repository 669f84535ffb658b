#include "analysis/exact/bounds/crosstable.hpp"

#include <cassert>

namespace mastermind::exact {

void Crosstable::assign(const Game& game, const Subset& set, const Layout& layout,
                        const Bundles& bundles) {
  game_ = &game;
  bundles_ = &bundles;
  foreign_ = game.widest().any + 1 - game.replies_with(game.board.pegs);
  const std::size_t n = set.ids.size();
  const std::size_t lanes = game.kernels.lanes;
  const kernel::Extent extent{kernel::padded(bundles.size(), lanes), kernel::padded(n, lanes)};
  summaries_ = nullptr;
  std::uint8_t* const replies = kernel::aligned_room_for(reply_bytes_, n * extent.members + 128);
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    const std::size_t first = bundles.start(i);
    game.kernels.replies_alike(game.board, &layout.codes()[first], bundles.weights()[i],
                               layout.planes(), extent.members, replies + first * extent.members);
  }
  const int pegs = game.board.pegs;
  const std::size_t stride = kernel::step_bytes(pegs, extent.bundles);
  overlaps_ = kernel::aligned_room_for(overlap_bytes_, bundles.size() * extent.bundles);
  std::uint8_t* const steps = kernel::aligned_room_for(step_bytes_, (bundles.size() + 1) * stride);
  std::uint16_t* const rows = kernel::room_for(step_rows_, n + 64);
  std::fill_n(steps, stride, 0);
  for (std::size_t i = 0, row = stride; i < bundles.size(); ++i, row += stride) {
    std::uint8_t* const overlaps = overlaps_ + i * extent.bundles;
    // The kernel writes whole blocks, which may leave the last of a row.
    std::fill_n(overlaps + extent.bundles - kernel::block_lanes, kernel::block_lanes, 0);
    game.kernels.overlaps(game.board, game.multiset(set.ids[bundles.start(i)]).slots,
                          bundles.planes(), overlaps, nullptr);
    game.kernels.make_steps(pegs, overlaps, extent.bundles, steps + row);
    assert(row / kernel::step_unit <= UINT16_MAX);
    std::fill_n(rows + bundles.start(i), kernel::bundle_secrets, row / kernel::step_unit);
  }
  crossing_ = {pegs, n, extent, replies, steps, rows};
}

void Crosstable::tighten_by_own_multisets(std::span<const kernel::Class> classes,
                                          Fanout* fanouts) const {
  std::array<std::uint8_t, most_classes> own;
  game_->kernels.own_breadths(crossing_, classes.data(), classes.size(), own.data());
  const bool consistent = game_->consistent;
  const int foreign = foreign_;
  for (std::size_t i = 0; i < classes.size(); ++i)
    fanouts[i].tighten(own[i] - 1, consistent ? own[i] - 1 : std::max<int>(own[i], foreign));
}

void Crosstable::tighten_by_members(std::span<const kernel::Class> classes, Fanout* fanouts) const {
  std::array<std::uint8_t, most_classes> most;
  game_->kernels.member_classes(crossing_, classes.data(), classes.size(), most.data());
  const bool consistent = game_->consistent;
  for (std::size_t i = 0; i < classes.size(); ++i)
    fanouts[i].tighten(most[i] - 1, consistent ? most[i] - 1 : classes[i].size);
}

void Crosstable::tighten_group(std::span<const std::uint16_t> bundles, Fanout& fanout) {
  if (summaries_ == nullptr) summarize();
  const kernel::GroupClasses most = game_->kernels.group_classes(
      crossing_.pegs, crossing_.extent, summaries_, bundles.data(), bundles.size());
  fanout.tighten(most.of_member,
                 game_->consistent ? most.of_member : std::max(most.of_multiset, foreign_));
}

void Crosstable::summarize() {
  const kernel::Extent extent = crossing_.extent;
  const std::size_t stride = kernel::summary_bytes(crossing_.pegs, extent);
  std::uint8_t* const summaries =
      kernel::aligned_room_for(summary_bytes_, bundles_->size() * stride);
  for (std::size_t i = 0; i < bundles_->size(); ++i) {
    game_->kernels.summarize(crossing_.pegs, extent, overlaps_ + i * extent.bundles,
                             crossing_.replies + bundles_->start(i) * extent.members,
                             bundles_->weights()[i], summaries + i * stride);
  }
  summaries_ = summaries;
}

}  // namespace mastermind::exact
