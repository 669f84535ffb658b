#include "analysis/exact/bounds/bundles.hpp"

#include <numeric>
#include <utility>

namespace mastermind::exact {

void Bundles::assign(const Game& game, Ids ids, const Layout& layout) {
  game_ = &game;
  layout_ = &layout;
  ids_ = ids;
  merged_samples_.clear();
  const std::size_t n = ids.size();
  std::uint32_t* const starts = kernel::room_for(starts_, n + 1);
  std::size_t count = 1;
  starts[0] = 0;
  for (std::uint32_t i = 1, last = 0; i < n; ++i) {
    const bool other = &game.multiset(ids[i]) != &game.multiset(ids[i - 1]);
    const bool opens = other | (i - last == kernel::bundle_secrets);
    starts[count] = i;
    last = opens ? i : last;
    count += opens ? 1 : 0;
  }
  starts[count] = static_cast<std::uint32_t>(n);
  samples_.resize(count);
  std::uint8_t* const weights = kernel::room_for(weights_, count);
  for (std::size_t i = 0; i < count; ++i) {
    samples_[i] = layout.codes()[starts[i]];
    weights[i] = static_cast<std::uint8_t>(starts[i + 1] - starts[i]);
  }
  planes_.assign(game.kernels, game.board, samples_);
  kernel::room_for(overlaps_, kernel::padded(count));
  kernel::room_for(bundle_order_, count + 1);
  groups_.order = kernel::room_for(order_, n + kernel::bundle_secrets);
  groups_.spread = nullptr;
}

void Bundles::merge() {
  merged_weights_.clear();
  const kernel::Multiset* last = nullptr;
  for (std::size_t i = 0; i < size(); ++i) {
    const kernel::Multiset* const multiset = &game_->multiset(ids_[starts_[i]]);
    if (std::exchange(last, multiset) != multiset) {
      merged_samples_.push_back(samples_[i]);
      merged_weights_.push_back(0);
    }
    merged_weights_.back() += weights_[i];
  }
  merged_planes_.assign(game_->kernels, game_->board, merged_samples_);
}

kernel::Groups Bundles::count(const kernel::Multiset& multiset) {
  if (merged_samples_.empty()) merge();
  const kernel::Board board = game_->board;
  std::array<std::uint32_t, kernel::most_pegs + 1> unweighted;
  game_->kernels.overlaps(board, multiset.slots, merged_planes_.planes(), overlaps_.data(),
                          unweighted.data());
  // Neighbors mostly have one overlap, so they add to different sums and need not wait in turn.
  std::array<std::array<std::uint32_t, 4>, kernel::most_pegs + 1> sums{};
  const std::uint8_t* const overlaps = overlaps_.data();
  const std::uint32_t* const weights = merged_weights_.data();
  for (std::size_t i = 0, end = merged_weights_.size(); i < end; ++i)
    sums[overlaps[i]][i % 4] += weights[i];
  kernel::Groups groups{};
  for (int overlap = 0; overlap <= board.pegs; ++overlap) {
    groups.begin[overlap + 1] =
        std::reduce(sums[overlap].begin(), sums[overlap].end(), groups.begin[overlap]);
  }
  return groups;
}

const kernel::Groups& Bundles::group(const kernel::Multiset& multiset) {
  const Game& game = *game_;
  if (groups_.spread == nullptr) groups_.spread = spread(game.board, layout_->codes(), spread_);
  std::array<std::uint32_t, kernel::most_pegs + 1> counts;
  game.kernels.overlaps(game.board, multiset.slots, planes(), overlaps_.data(), counts.data());
  game.kernels.order_by_overlap(game.board.pegs, overlaps_.data(), size(), counts.data(),
                                bundle_order_.data());
  // Each bundle writes as if it were full, and the next writes over the excess.
  std::uint32_t* const order = order_.data();
  const std::uint32_t* const starts = starts_.data();
  const std::uint32_t* const bundles = bundle_order_.data();
  std::uint32_t* const places = kernel::room_for(places_, size() + 1);
  std::uint32_t place = 0;
  for (std::size_t i = 0, count = size(); i < count; ++i) {
    const std::uint32_t first = starts[bundles[i]];
    const std::uint32_t end = starts[bundles[i] + 1];
    places[i] = place;
    std::uint32_t* const out = order + place;
    for (std::uint32_t j = 0; j < kernel::bundle_secrets; ++j) out[j] = first + j;
    place += end - first;
  }
  places[size()] = place;
  for (int overlap = 0; overlap <= game.board.pegs; ++overlap) {
    bundle_begin_[overlap + 1] = bundle_begin_[overlap] + counts[overlap];
    groups_.begin[overlap + 1] = places[bundle_begin_[overlap + 1]];
  }
  return groups_;
}

}  // namespace mastermind::exact
