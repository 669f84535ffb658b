#include "analysis/exact/bounds/crosstable.hpp"

namespace mastermind::exact {
namespace {

/// std::popcount is a library call without a flag that would shut out old processors.
constexpr int count_bits(std::uint64_t x) {
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return static_cast<int>(((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

constexpr auto single_bits = [] {
  std::array<std::uint64_t, Crosstable::most_replies> bits{};
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = std::uint64_t{1} << i;
  return bits;
}();

}  // namespace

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
  std::uint8_t* row = kernel::aligned_room_for(overlaps_, bundles.size() * extent_.bundles);
  const std::uint8_t** const rows = kernel::room_for(rows_, n + kernel::bundle_secrets);
  for (std::size_t i = 0; i < bundles.size(); ++i, row += extent_.bundles) {
    std::array<std::uint32_t, kernel::most_pegs + 1> counts;
    game.kernels.overlaps(game.board, game.multiset(set.ids[bundles.start(i)]).slots,
                          bundles.planes(), row, counts.data());
    std::fill_n(rows + bundles.start(i), kernel::bundle_secrets, row);
  }
}

void Crosstable::tighten_by_own_multisets(std::span<const std::uint16_t> members,
                                          Fanout& fanout) const {
  std::array<const std::uint8_t*, 255> rows;
  for (std::size_t i = 0; i < members.size(); ++i) rows[i] = rows_[members[i]];
  const int own =
      game_->kernels.own_breadth(game_->board.pegs, rows.data(), members.size(), extent_.bundles);
  fanout.tighten(own - 1, game_->consistent ? own - 1 : std::max(own, foreign_));
}

void Crosstable::tighten_by_members(std::span<const std::uint16_t> members, Fanout& fanout) const {
  const int size = static_cast<int>(members.size());
  const int enough = std::min(size, fanout.member + 1);
  int most = 0;
  for (int first = 0; first < size && most < enough; first += 4) {
    std::array<const std::uint8_t*, 4> rows;
    std::array<std::uint64_t, 4> seen{};
    for (int j = 0; j < 4; ++j) {
      rows[j] = replies_ + members[std::min(first + j, size - 1)] * extent_.members;
    }
    for (const std::size_t member : members) {
      for (int j = 0; j < 4; ++j) seen[j] |= single_bits[rows[j][member]];
    }
    for (const std::uint64_t replies : seen) most = std::max(most, count_bits(replies));
  }
  fanout.tighten(most - 1, game_->consistent ? most - 1 : size);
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
    game_->kernels.summarize(pegs, extent_, rows_[first], replies_ + first * extent_.members,
                             bundles_->weights()[i], summaries + i * stride);
  }
  summaries_ = summaries;
}

}  // namespace mastermind::exact
