#include "analysis/exact/bounds/shortlist.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <optional>

#include "analysis/exact/bounds/fanout.hpp"

namespace mastermind::exact {
namespace {

/// The estimate for a guess of the multiset that split each group about evenly, if one is allowed.
template <typename SizeOf>
std::optional<std::int64_t> estimate_of(const Game& game, SizeOf size_of) {
  const int top = game.board.pegs;
  if (game.consistent && size_of(top) == 0) return {};
  std::int64_t estimate = size_of(top) > 0 ? -16 : 0;
  for (int overlap = 0; overlap <= top; ++overlap)
    estimate += game.estimate_of_group(overlap, size_of(overlap));
  return estimate;
}

}  // namespace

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
  const bool has_breadths =
      game.consistent || breadth_pays(game, set, Total{7} * game.widest().any);
  if (has_breadths) tighten_by_breadth(game, set.ids, fanout, planes);
  fanout_ = fanout;
  if (game.runs() == 0 || !game.pruning.multisets || !has_breadths) {
    list_.resize(game.guesses.size());
    for (std::uint32_t index = 0; index < list_.size(); ++index) list_[index] = {index, 0};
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
  const std::size_t lane = multiset & (game_->kernels.lanes - 1);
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
  const auto floor = [&](int overlap) {
    return game.floor(game.of_group(fanout_, overlap), one_fewer(set_->left));
  };
  std::array<kernel::Hinges, kernel::most_pegs + 1> hinges;
  for (int overlap = 0; overlap < pegs; ++overlap)
    hinges[overlap] = floor(overlap).hinges(game.replies_with(overlap));
  hinges[pegs] = floor(pegs).hinges(game.replies_with(pegs) - 1, 1);  // At best, one secret wins.
  const auto lanes = static_cast<std::uint32_t>(game.kernels.lanes);
  kernel::room_for(counts_, kernel::padded(game.guesses.size(), lanes) * (pegs + 1));
  const auto base = static_cast<std::int32_t>(2 * set_->size() - 1);
  const auto bar = static_cast<std::int32_t>(std::min<Total>(limit_ - base, 65535));
  std::int32_t least_refuted = 65535;
  const auto end = list_.end();
  auto kept = list_.begin();
  for (auto next = kept; next != end;) {
    const std::uint32_t first = next->multiset & -lanes;
    std::uint16_t* const counts = &counts_[place_of(first)];
    std::array<std::uint16_t, kernel::most_lanes> costs;
    game.kernels.count_bundles(pegs, rows, bundles.weights(), bundles.size(), first, counts);
    game.kernels.weigh_counts(pegs, counts, hinges.data(), costs.data());
    for (; next != end && next->multiset < first + lanes; ++next) {
      const std::uint32_t multiset = next->multiset;
      const std::int32_t cost = costs[multiset - first];
      *kept = {multiset, base + cost};
      const std::int32_t is_kept = (cost - bar) >> 31;  // All ones, since a branch would be slow.
      kept -= is_kept;
      least_refuted = std::min(least_refuted, (cost | is_kept) & 65535);
    }
  }
  list_.erase(kept, end);
  if (least_refuted < 65535) floor_of_rest_ = std::min<Total>(floor_of_rest_, base + least_refuted);
}

void Shortlist::find_merits(const Layout& layout) {
  const Game& game = *game_;
  std::size_t kept = 0;
  for (const Prospect prospect : list_) {
    const kernel::Multiset& multiset = game.guesses[prospect.multiset];
    Total floor = prospect.floor;
    if (multiset.tables != nullptr) {
      floor = 3 * set_->size() - game.kernels.best_merit(game.board, multiset.slots,
                                                         multiset.arranged(), layout.planes());
    }
    list_[kept] = {prospect.multiset, static_cast<std::int32_t>(floor)};
    kept += floor < limit_ ? 1 : 0;
    floor_of_rest_ = std::min(floor_of_rest_, floor < limit_ ? infinite : floor);
  }
  list_.resize(kept);
}

void Shortlist::keep_promising(std::size_t count, Bundles& bundles, Symmetry& symmetry,
                               const std::atomic<bool>& stop) {
  if (list_.size() <= count) return;
  const Game& game = *game_;
  // An estimate, and in the low bits the place in the list.
  constexpr int place_bits = 20;
  std::int64_t* const ranks = kernel::room_for(ranks_, list_.size());
  std::int64_t* last = ranks;
  for (std::int64_t i = 0; i < std::ssize(list_) && !stop; ++i) {
    const std::uint32_t multiset = list_[i].multiset;
    std::optional<std::int64_t> estimate;
    if (is_weighed_) {
      const std::uint16_t* const counts = &counts_[place_of(multiset)];
      estimate = estimate_of(
          game, [&, lanes = game.kernels.lanes](int overlap) { return counts[overlap * lanes]; });
    } else if (!symmetry.skips_multiset(game.guesses[multiset].counts)) {
      const kernel::Groups groups = bundles.count(game.guesses[multiset]);
      estimate = estimate_of(game, [&](int overlap) { return groups.size(overlap); });
    }
    if (estimate) *last++ = *estimate << place_bits | i;
  }
  // Symmetry takes longer to test than a weighed multiset takes to rank, so only the best are
  // tested.
  kept_.clear();
  for (std::int64_t* next = ranks; next != last && kept_.size() < count;) {
    std::int64_t* const end = next + std::min<std::size_t>(last - next, 2 * count);
    std::partial_sort(next, end, last);
    for (; next != end && kept_.size() < count; ++next) {
      const Prospect prospect = list_[*next & ((1 << place_bits) - 1)];
      if (!symmetry.skips_multiset(game.guesses[prospect.multiset].counts))
        kept_.push_back(prospect);
    }
  }
  list_.swap(kept_);
}

// A counting sort, in which floors far above the least are one.
void Shortlist::sort() {
  const std::int32_t least = std::ranges::min(list_, {}, &Prospect::floor).floor;
  const int shift = std::bit_width(set_->ids.size() / 64);
  const auto rank = [&](Prospect prospect) {
    return std::min((prospect.floor - least) >> shift, 30);
  };
  std::array<std::uint32_t, 32> starts{};
  for (const Prospect prospect : list_) ++starts[rank(prospect) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  kept_.resize(list_.size());
  for (const Prospect prospect : list_) kept_[starts[rank(prospect)]++] = prospect;
  list_.swap(kept_);
}

}  // namespace mastermind::exact
