#include "analysis/exact/bounds/crosstable.hpp"

namespace mastermind::exact {

void Crosstable::assign(const Game& game, const Subset& set, const Layout& layout,
                        const Bundles& bundles) {
  game_ = &game;
  bundles_ = &bundles;
  foreign_ = game.widest().any + 1 - game.replies_with(game.board.pegs);
  const std::size_t n = set.ids.size();
  extent_ = {kernel::padded(bundles.size()), kernel::padded(n)};
  summaries_ = nullptr;
  std::uint8_t* const replies = kernel::aligned_room_for(reply_bytes_, n * extent_.members);
  replies_ = replies;
  for (std::size_t i = 0; i < n; ++i) {
    layout.score(game, layout.codes()[i], replies + i * extent_.members);
  }
  const int pegs = game.board.pegs;
  const std::size_t stride = kernel::step_bytes(pegs, extent_.bundles);
  overlaps_ = kernel::aligned_room_for(overlap_bytes_, bundles.size() * extent_.bundles);
  std::uint8_t* row = kernel::aligned_room_for(step_bytes_, (bundles.size() + 1) * stride);
  const std::uint8_t** const steps = kernel::room_for(steps_, n + kernel::bundle_secrets);
  for (std::size_t i = 0; i < bundles.size(); ++i, row += stride) {
    std::uint8_t* const overlaps = overlaps_ + i * extent_.bundles;
    game.kernels.overlaps(game.board, game.multiset(set.ids[bundles.start(i)]).slots,
                          bundles.planes(), overlaps, nullptr);
    game.kernels.make_steps(pegs, overlaps, extent_.bundles, row);
    std::fill_n(steps + bundles.start(i), kernel::bundle_secrets, row);
  }
  std::fill_n(row, stride, 0);
  steps[n] = row;
}

void Crosstable::tighten_group(std::span<const std::uint32_t> bundles, Fanout& fanout) {
  if (summaries_ == nullptr) summarize();
  const kernel::GroupClasses most = game_->kernels.group_classes(
      game_->board.pegs, extent_, summaries_, bundles.data(), bundles.size());
  fanout.tighten(most.of_member,
                 game_->consistent ? most.of_member : std::max(most.of_multiset, foreign_));
}

void Crosstable::summarize() {
  const int pegs = game_->board.pegs;
  const std::size_t stride = kernel::summary_bytes(pegs, extent_);
  std::uint8_t* const summaries =
      kernel::aligned_room_for(summary_bytes_, bundles_->size() * stride);
  for (std::size_t i = 0; i < bundles_->size(); ++i) {
    const std::size_t first = bundles_->start(i);
    game_->kernels.summarize(pegs, extent_, overlaps_ + i * extent_.bundles,
                             replies_ + first * extent_.members, bundles_->weights()[i],
                             summaries + i * stride);
  }
  summaries_ = summaries;
}

}  // namespace mastermind::exact
