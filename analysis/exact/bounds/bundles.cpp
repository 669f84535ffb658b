#include "analysis/exact/bounds/bundles.hpp"

#include <cstring>
#include <numeric>
#include <utility>

namespace mastermind::exact {
namespace {

/// Each group of a set this small gets room for all of it, which saves counting them first.
constexpr std::size_t most_roomy = 4096;
constexpr std::uint32_t group_gap = kernel::bundle_secrets;  ///< Places after each group.

constexpr auto places = [] {
  std::array<std::uint32_t, kernel::most_selected> all{};
  std::iota(all.begin(), all.end(), 0);
  return all;
}();

}  // namespace

void Bundles::assign(const Game& game, Ids ids, const Layout& layout) {
  game_ = &game;
  layout_ = &layout;
  ids_ = ids;
  merged_samples_.clear();
  const std::size_t n = ids.size();
  std::uint32_t* const starts = kernel::room_for(starts_, n + 1);
  std::size_t count = 1;
  starts[0] = 0;
  for (std::uint32_t i = 1, full = kernel::bundle_secrets, last = game.multiset_index(ids[0]);
       i < n; ++i) {
    const std::uint32_t multiset = game.multiset_index(ids[i]);
    // In arithmetic, since a branch here could not be predicted.
    const auto opens =
        std::uint32_t{std::exchange(last, multiset) != multiset} | std::uint32_t{i == full};
    starts[count] = i;
    full = std::max(full, (i + kernel::bundle_secrets) & -opens);
    count += opens;
  }
  starts[count] = static_cast<std::uint32_t>(n);
  size_ = count;
  samples_.clear();
  std::uint8_t* const weights = kernel::room_for(weights_, count);
  for (std::size_t i = 0; i < count; ++i)
    weights[i] = static_cast<std::uint8_t>(starts[i + 1] - starts[i]);
  kernel::room_for(overlaps_, count + 64);
  masks_.assign(game.kernels, game.board, layout.planes());
  groups_.spread = nullptr;
}

kernel::Planes Bundles::planes() {
  if (samples_.empty()) {
    samples_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) samples_[i] = layout_->codes()[starts_[i]];
    planes_.assign(game_->kernels, game_->board, samples_);
  }
  return planes_.planes();
}

void Bundles::merge() {
  merged_weights_.clear();
  const kernel::Multiset* last = nullptr;
  for (std::size_t i = 0; i < size(); ++i) {
    const kernel::Multiset* const multiset = &game_->multiset(ids_[starts_[i]]);
    if (std::exchange(last, multiset) != multiset) {
      merged_samples_.push_back(layout_->codes()[starts_[i]]);
      merged_weights_.push_back(0);
    }
    merged_weights_.back() += weights_[i];
  }
  merged_planes_.assign(game_->kernels, game_->board, merged_samples_);
}

kernel::Groups Bundles::count(const kernel::Multiset& multiset) {
  if (merged_samples_.empty()) merge();
  has_overlaps_ = false;
  const kernel::Board board = game_->board;
  game_->kernels.overlaps(board, multiset.slots, merged_planes_.planes(), overlaps_.data(),
                          nullptr);
  // Neighbors mostly have one overlap, so they add to different sums and need not wait in turn.
  std::array<std::array<std::uint32_t, 4>, kernel::most_pegs + 1> sums{};
  const std::uint8_t* const overlaps = overlaps_.data();
  const std::uint32_t* const weights = merged_weights_.data();
  for (std::size_t i = 0, end = merged_weights_.size(); i < end; ++i)
    sums[overlaps[i]][i % 4] += weights[i];
  kernel::Groups groups{};
  for (int overlap = 0; overlap <= board.pegs; ++overlap)
    groups.end[overlap] = std::reduce(sums[overlap].begin(), sums[overlap].end());
  return groups;
}

bool Bundles::has_table(const kernel::Multiset& multiset) const {
  return multiset.tables != nullptr && ids_.size() <= kernel::most_hinged;
}

bool Bundles::has_masks() const {
  return masks_.serves() && ids_.size() <= kernel::most_hinged;
}

const kernel::Groups& Bundles::group(const kernel::Multiset& multiset) {
  multiset_ = &multiset;
  has_overlaps_ = false;
  return has_masks() ? masks_.group(multiset.slots) : group_in_order();
}

void Bundles::find_overlaps() {
  if (std::exchange(has_overlaps_, true)) return;
  game_->kernels.overlaps(game_->board, multiset_->slots, planes(), overlaps_.data(), nullptr);
  std::fill_n(overlaps_.data() + size(), 64, 255);
}

std::span<const std::uint32_t> Bundles::with_overlap(int overlap) {
  find_overlaps();
  std::uint32_t* const bundles = kernel::room_for(selected_, size() + kernel::select_overrun);
  return {bundles,
          game_->kernels.select(overlaps_.data(), size(), overlap, places.data(), bundles)};
}

const kernel::Groups& Bundles::group_in_order() {
  const Game& game = *game_;
  const kernel::Multiset& multiset = *multiset_;
  const int pegs = game.board.pegs;
  const auto n = static_cast<std::uint32_t>(ids_.size());
  const std::size_t bundles = size();
  const std::size_t groups = pegs + 1;
  groups_.order = kernel::room_for(order_, (n <= most_roomy ? groups * n : n) + groups * group_gap);
  std::array<std::uint32_t*, kernel::most_pegs + 1> ends;
  const auto lay_out = [&](auto room_of) {
    for (std::uint32_t overlap = 0, place = 0; std::cmp_less_equal(overlap, pegs); ++overlap) {
      groups_.begin[overlap] = place;
      ends[overlap] = order_.data() + place;
      place += room_of(overlap) + group_gap;
    }
  };
  if (n <= most_roomy) {
    lay_out([&](int) { return n; });
  } else {
    lay_out([sizes = count(multiset)](int overlap) { return sizes.size(overlap); });
  }
  find_overlaps();
  // Each bundle writes as if it were full, and the next writes over the excess.
  const auto deal = [&](auto write) {
    const std::uint8_t* const overlaps = overlaps_.data();
    const std::uint32_t* const starts = starts_.data();
    const std::uint8_t* const weights = weights_.data();
    for (std::uint32_t i = 0; i < bundles; ++i) {
      const std::size_t overlap = overlaps[i];
      write(starts[i], std::exchange(ends[overlap], ends[overlap] + weights[i]));
    }
  };
  if (has_table(multiset)) {
    std::uint32_t* const rows = kernel::room_for(rows_, kernel::padded(n) + group_gap);
    game.kernels.find_rows(game.board, multiset.slots, layout_->planes(), rows);
    deal([&](std::uint32_t first, std::uint32_t* out) {
      std::memcpy(out, rows + first, group_gap * sizeof *out);
    });
  } else {
    if (groups_.spread == nullptr) groups_.spread = spread(game.board, layout_->codes(), spread_);
    deal([](std::uint32_t first, std::uint32_t* out) { std::iota(out, out + group_gap, first); });
  }
  for (int overlap = 0; overlap <= pegs; ++overlap) {
    std::fill_n(ends[overlap], kernel::overrun, 0);
    groups_.end[overlap] = ends[overlap] - order_.data();
  }
  return groups_;
}

const std::uint16_t* Bundles::split(std::uint32_t first) {
  const Game& game = *game_;
  const kernel::Multiset& multiset = *multiset_;
  std::uint16_t* const sizes = sizes_.data();
  if (has_masks()) {
    masks_.split(multiset.slots, multiset.block(first), sizes);
  } else if (!has_table(multiset)) {
    game.kernels.split(game.board, multiset.slots, multiset.block(first), groups_, sizes);
  } else if (first / kernel::block_lanes % 2 == 0) {
    const int blocks = first + kernel::block_lanes < multiset.size ? 2 : 1;
    game.kernels.split_by_rows(game.board.pegs, multiset.table(first), blocks, groups_, sizes);
  } else {
    return sizes + kernel::block_sizes;
  }
  return sizes;
}

}  // namespace mastermind::exact
