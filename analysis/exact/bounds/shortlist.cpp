#include "analysis/exact/bounds/shortlist.hpp"

#include <bit>
#include <cstring>

#include "analysis/exact/bounds/fanout.hpp"

namespace mastermind::exact {

void Shortlist::choose(const Game& game, const Subset& set, Fanout& fanout, Total limit) {
  game_ = &game;
  set_ = &set;
  limit_ = limit;
  floor_of_rest_ = infinite;
  is_weighed_ = false;
  list_.clear();
  constexpr std::size_t words = kernel::run_lanes / 64;
  constexpr std::size_t run_bytes = (kernel::breadth_bits + 1) * words * 8;
  std::uint8_t* const planes = kernel::room_for(breadths_, game.runs() * run_bytes);
  tighten_by_breadth(game, set.ids, fanout, planes);
  fanout_ = fanout;
  if (game.runs() == 0 || !game.pruning.multisets) {
    for (std::uint32_t index = 0; index < game.guesses.size(); ++index) list_.push_back({index, 0});
    return;
  }
  const Total needed = 3 * set.size() - limit + 1;
  // With two guesses left, every class must be a single secret.
  const Total apart = set.left == 2 ? set.size() : 0;
  for (std::uint32_t word = 0; word * 64 < game.guesses.size(); ++word) {
    const auto plane = [&](int bit) {
      std::uint64_t lanes = 0;
      std::memcpy(&lanes, planes + word / words * run_bytes + (bit * words + word % words) * 8, 8);
      return lanes;
    };
    const auto at_least = [&](Total least) {
      least = std::clamp<Total>(least, 1, (1 << kernel::breadth_bits) - 1);
      std::uint64_t lanes = ~std::uint64_t{0};
      for (int bit = 0; bit < kernel::breadth_bits; ++bit) {
        lanes = (least >> bit & 1) != 0 ? lanes & plane(bit) : lanes | plane(bit);
      }
      return lanes;
    };
    const std::uint64_t own = plane(kernel::breadth_bits);
    std::uint64_t lanes = game.consistent ? 0 : at_least(std::max(needed, apart));
    if (fanout.member + 2 >= needed) lanes |= own & at_least(std::max(needed - 1, apart));
    for (; lanes != 0; lanes &= lanes - 1)
      list_.push_back({word * 64 + std::countr_zero(lanes), 0});
  }
  if (needed > 1) floor_of_rest_ = limit;
}

std::size_t Shortlist::place_of(std::uint32_t multiset) const {
  const std::size_t lane = multiset % kernel::block_lanes;
  return (multiset - lane) * (game_->board.pegs + 1) + lane;
}

void Shortlist::weigh(const Bundles& bundles) {
  const Game& game = *game_;
  if (!game.pruning.multisets || !game.has_byte_rows() || set_->size() > kernel::most_hinged) {
    return;
  }
  is_weighed_ = true;
  const int pegs = game.board.pegs;
  const std::uint8_t** const rows = kernel::room_for(rows_, bundles.size());
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    rows[i] = game.byte_row(set_->ids[bundles.start(i)]);
  }
  const Floor floor = game.floor(fanout_, one_fewer(set_->left));
  std::array<kernel::Hinges, kernel::most_pegs + 1> hinges;
  for (int overlap = 0; overlap < pegs; ++overlap)
    hinges[overlap] = floor.hinges(game.replies_with(overlap));
  hinges[pegs] = floor.hinges(game.replies_with(pegs) - 1, 1);  // At best, one secret wins.
  kernel::room_for(counts_, kernel::padded(game.guesses.size()) * (pegs + 1));
  const Total base = 2 * set_->size() - 1;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < list_.size();) {
    const std::uint32_t first = list_[i].multiset / kernel::block_lanes * kernel::block_lanes;
    std::uint16_t* const counts = &counts_[place_of(first)];
    std::array<std::uint16_t, kernel::block_lanes> costs;
    game.kernels.count_bundles(pegs, rows, bundles.weights(), bundles.size(), first, counts);
    game.kernels.weigh_counts(pegs, counts, hinges.data(), costs.data());
    for (; i < list_.size() && list_[i].multiset < first + kernel::block_lanes; ++i) {
      const std::uint16_t cost = costs[list_[i].multiset - first];
      const Total least = cost == 65535 ? infinite : base + cost;
      list_[kept] = {list_[i].multiset, static_cast<std::int32_t>(least)};
      kept += least < limit_ ? 1 : 0;
      floor_of_rest_ = std::min(floor_of_rest_, least < limit_ ? infinite : least);
    }
  }
  list_.resize(kept);
}

Shortlist::Counts Shortlist::counts_of(std::uint32_t multiset, Bundles& bundles) const {
  Counts counts;
  const kernel::Groups groups =
      is_weighed_ ? kernel::Groups{} : bundles.count(game_->guesses[multiset]);
  for (int overlap = 0; overlap <= game_->board.pegs; ++overlap) {
    counts[overlap] = is_weighed_ ? counts_[place_of(multiset) + overlap * kernel::block_lanes]
                                  : groups.size(overlap);
  }
  return counts;
}

void Shortlist::keep_promising(std::size_t count, Bundles& bundles, Symmetry& symmetry,
                               const std::atomic<bool>& stop) {
  if (list_.size() <= count) return;
  const Game& game = *game_;
  const int top = game.board.pegs;
  ranked_.clear();
  for (std::size_t i = 0; i < list_.size() && !stop; ++i) {
    const std::uint32_t multiset = list_[i].multiset;
    if (!is_weighed_ && symmetry.skips_multiset(game.guesses[multiset].counts)) continue;
    const Counts counts = counts_of(multiset, bundles);
    if (game.consistent && counts[top] == 0) continue;
    std::int64_t estimate = counts[top] > 0 ? -16 : 0;
    for (int overlap = 0; overlap <= top; ++overlap)
      estimate += game.estimate_of_group(overlap, counts[overlap]);
    ranked_.push_back({estimate << 20 | static_cast<std::int64_t>(i), list_[i]});
  }
  // Symmetry takes longer to test than this takes to rank, so only the best are tested.
  list_.clear();
  for (auto next = ranked_.begin(); next != ranked_.end() && list_.size() < count;) {
    const auto end = next + std::min<std::ptrdiff_t>(ranked_.end() - next, 2 * count);
    std::ranges::nth_element(next, end, ranked_.end(), {}, &Ranked::rank);
    std::ranges::sort(next, end, {}, &Ranked::rank);
    for (; next != end && list_.size() < count; ++next) {
      if (!symmetry.skips_multiset(game.guesses[next->prospect.multiset].counts))
        list_.push_back(next->prospect);
    }
  }
}

void Shortlist::sort() {
  std::ranges::sort(list_, {}, [](Prospect prospect) {
    return std::int64_t{prospect.floor} << 32 | prospect.multiset;
  });
}

}  // namespace mastermind::exact
