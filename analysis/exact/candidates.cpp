#include "analysis/exact/candidates.hpp"

#include <bit>
#include <cstring>
#include <numeric>

#include "analysis/exact/fanout.hpp"
#include "analysis/exact/screen.hpp"

namespace mastermind::exact {
namespace {

using kernel::block_lanes;

/// Whether at least five bits are set: enough guesses to repay tightening their groups.
bool has_several(std::uint32_t lanes) {
  for (int i = 0; i < 4; ++i) lanes &= lanes - 1;
  return lanes != 0;
}

}  // namespace

DeadColors dead_colors_of(const Game& game) {
  if (!game.pruning.dead_colors) return DeadColors::Themselves;
  if (game.blanks) return DeadColors::TheBlank;
  return game.repeats ? DeadColors::TheLowest : DeadColors::Themselves;
}

void Candidates::list(const Game& game, const Part& part, const Layout& layout, Request request,
                      const std::atomic<bool>& stop) {
  game_ = &game;
  part_ = &part;
  layout_ = &layout;
  stop_ = &stop;
  limit_ = request.limit;
  width_ = request.width;
  most_ = request.most;
  list_.clear();
  floor_of_rest_ = infinite;
  has_groups_ = false;
  keeps_sizes_ = width_ == 0 && Screen::serves(game, part);
  fanout_ = part.fanout;
  scanned_ = 0;

  choose_multisets();
  if (multisets_.empty()) return;
  symmetry_.find(game.board, layout.codes(), dead_colors_of(game), game.pruning.symmetry);
  kernel::room_for(totals_, kernel::padded(part.ids.size()));
  set_fanouts(all_of(fanout_));
  if (width_ > 0 && !game.board.exact) keep_promising_multisets();
  list_more(limit_);
}

bool Candidates::list_more(Total limit) {
  if (scanned_ == multisets_.size() || *stop_) return false;
  const Game& game = *game_;
  const Part& part = *part_;
  limit_ = std::min(limit_, limit);
  list_.clear();
  fanouts_.clear();
  sizes_used_ = 0;
  const Fanouts inherited = all_of(fanout_);
  while (scanned_ < multisets_.size() && !*stop_ &&
         (width_ > 0 || list_.size() < game.pruning.batch)) {
    const kernel::Multiset& multiset = game.guesses[multisets_[scanned_++]];
    if (!admits(multiset)) continue;
    const std::size_t before = list_.size();
    if (game.wide) {
      scan_wide(multiset);
    } else if (part.size() > 16000) {
      scan_large(multiset);
    } else {
      scan(multiset);
    }
    if (list_.size() > before) fanouts_.push_back(group_fanouts_);
    if (std::memcmp(&group_fanouts_, &inherited, sizeof inherited) != 0) set_fanouts(inherited);
    if (width_ > 0 && list_.size() > 4 * width_) keep_best(width_);
    if (most_ > 0 && 3 * list_.size() > 4 * most_) lower_limit(most_);
  }
  if (width_ > 0 && list_.size() > width_) keep_best(width_);
  const auto ordered = static_cast<std::ptrdiff_t>(
      std::min(list_.size(), width_ + part.ids.size() * part.ids.size() / 1000 + 8));
  std::ranges::partial_sort(list_, list_.begin() + ordered, looks_better);
  return true;
}

void Candidates::sort() {
  std::ranges::sort(list_, looks_better);
}

void Candidates::lower_limit(std::size_t count) {
  const auto cut = list_.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::nth_element(list_, cut, {}, &Candidate::floor);
  limit_ = cut->floor;
  std::erase_if(list_, [&](const Candidate& candidate) { return refutes(candidate.floor); });
}

void Candidates::keep_best(std::size_t count) {
  std::ranges::nth_element(list_, list_.begin() + static_cast<std::ptrdiff_t>(count), looks_better);
  list_.resize(count);
}

bool Candidates::refutes(Total floor) {
  if (floor >= limit_) floor_of_rest_ = std::min(floor_of_rest_, floor);
  return floor >= limit_;
}

/// Keeps the multisets with breadth enough to beat the limit.
void Candidates::choose_multisets() {
  const Game& game = *game_;
  const Total n = part_->size();
  // With two guesses left, every class must be a single secret.
  const Total needed = 3 * n - limit_ + 1;
  const Total apart = part_->left == 2 ? n : 0;
  constexpr std::size_t words = kernel::run_lanes / 64;
  constexpr std::size_t run_bytes = (kernel::breadth_bits + 1) * words * 8;
  std::uint8_t* const planes = kernel::room_for(breadths_, game.runs() * run_bytes);
  tighten_by_breadth(game, part_->ids, fanout_, planes);
  if (game.runs() == 0 || !game.pruning.multisets) {
    multisets_.resize(game.guesses.size());
    std::iota(multisets_.begin(), multisets_.end(), 0);
    return;
  }
  multisets_.clear();
  find_uncrowded(game, part_->ids, game.floor(fanout_, one_fewer(part_->left)).capacity(),
                 uncrowded_);
  for (std::size_t word = 0; word * 64 < game.guesses.size(); ++word) {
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
    if (fanout_.member + 2 >= needed) lanes |= own & at_least(std::max(needed - 1, apart));
    lanes &= uncrowded_[2 * word] | std::uint64_t{uncrowded_[2 * word + 1]} << 32;
    for (; lanes != 0; lanes &= lanes - 1)
      multisets_.push_back(word * 64 + std::countr_zero(lanes));
  }
  if (needed > 1) floor_of_rest_ = limit_;
}

/// For a narrow search, keeps the multisets that would look best if they split evenly.
void Candidates::keep_promising_multisets() {
  const std::size_t count = 6 + 2 * width_;
  if (multisets_.size() <= count) return;
  std::vector<std::pair<std::int64_t, std::uint32_t>> ranked;
  for (const std::uint32_t index : multisets_) {
    if (*stop_ || !admits(game_->guesses[index])) continue;
    std::int64_t estimate = 0;
    for (int total = 0; total <= game_->board.pegs; ++total) {
      const int classes = std::max(1, game_->replies_with(total) - (total > 2 ? 1 : 0));
      const std::size_t each = counts_[total] / classes;
      const int larger = static_cast<int>(counts_[total] % classes);
      estimate += larger * game_->estimate(each + 1) + (classes - larger) * game_->estimate(each);
    }
    ranked.emplace_back(estimate - (counts_[game_->board.pegs] > 0 ? 16 : 0), index);
  }
  std::ranges::sort(ranked);
  multisets_.resize(std::min(count, ranked.size()));
  for (std::size_t i = 0; i < multisets_.size(); ++i) multisets_[i] = ranked[i].second;
}

/// Makes a multiset the current one, and tells whether its guesses need scanning.
bool Candidates::admits(const kernel::Multiset& multiset) {
  const Game& game = *game_;
  if (symmetry_.skips_multiset(multiset.counts)) return false;
  game.kernels.totals(game.board, multiset.slots, layout_->planes(), totals_.data(),
                      counts_.data());
  if (game.consistent && counts_[game.board.pegs] == 0) return false;
  return !game.pruning.multisets || !refutes(multiset_floor());
}

Total Candidates::multiset_floor() const {
  const int top = game_->board.pegs;
  Total floor = part_->size();
  for (int total = 0; total < top; ++total) {
    floor += floors_[total](counts_[total], game_->replies_with(total));
  }
  // At best, one secret with the top total wins.
  if (counts_[top] > 0) floor += floors_[top](counts_[top] - 1, game_->replies_with(top) - 1);
  return std::min(floor, infinite);
}

void Candidates::set_fanouts(const Fanouts& fanouts) {
  group_fanouts_ = fanouts;
  floors_.clear();
  for (int total = 0; total <= game_->board.pegs; ++total) {
    floors_.push_back(game_->floor(fanouts[total], one_fewer(part_->left)));
    hinges_[total] = floors_.back().hinges();
  }
}

void Candidates::tighten_groups(const kernel::Groups& groups) {
  Id* const ids = kernel::room_for(group_ids_, part_->ids.size());
  for (std::size_t i = 0; i < part_->ids.size(); ++i) ids[i] = part_->ids[groups.order[i]];
  Fanouts fanouts = group_fanouts_;
  for (int total = 0; total <= game_->board.pegs; ++total) {
    if (counts_[total] < 14 || counts_[total] > 200) continue;  // Others gain nothing.
    tighten_by_breadth(*game_, {ids + groups.begin[total], counts_[total]}, fanouts[total]);
  }
  set_fanouts(fanouts);
}

void Candidates::scan(const kernel::Multiset& multiset) {
  const Game& game = *game_;
  if (!std::exchange(has_groups_, true)) groups_.assign(game.board, layout_->codes());
  const kernel::Groups& groups = groups_.group(totals_.data(), counts_.data());
  bool may_tighten =
      game.pruning.group_fanout && game.runs() > 0 && width_ == 0 && part_->size() >= 40;
  // Kernels::weigh leaves out 2n - 1, which is n for this guess and one more for all but a winner.
  const Total base = 2 * part_->size() - 1;
  const auto bar = static_cast<std::uint16_t>(std::clamp<Total>(limit_ - base, 0, 65535));
  alignas(32) std::array<std::uint16_t, kernel::most_replies * block_lanes> sizes;
  alignas(32) std::array<std::uint16_t, block_lanes> costs;
  std::uint16_t least_refuted = 65535;
  for (std::uint32_t first = 0; first < multiset.size && !*stop_; first += block_lanes) {
    game.kernels.split(game.board, multiset.slots, multiset.block(first), groups, sizes.data());
    std::uint32_t survivors =
        game.kernels.weigh(game.board, sizes.data(), hinges_.data(), bar, costs.data());
    if (has_several(survivors) && std::exchange(may_tighten, false)) {
      tighten_groups(groups);
      if (game.pruning.multisets && first == 0 && refutes(multiset_floor())) return;
      survivors = game.kernels.weigh(game.board, sizes.data(), hinges_.data(), bar, costs.data());
    }
    for (const std::uint16_t cost : costs) {
      least_refuted = std::min<std::uint16_t>(least_refuted, cost < bar ? 65535 : cost);
    }
    for (; survivors != 0; survivors &= survivors - 1) {
      const std::uint32_t lane = std::countr_zero(survivors);
      if (first + lane >= multiset.size) break;
      consider(multiset.guess(first + lane), &sizes[lane], block_lanes, base + costs[lane]);
    }
  }
  if (least_refuted < 65535) refutes(base + least_refuted);
}

void Candidates::scan_large(const kernel::Multiset& multiset) {
  const Game& game = *game_;
  if (!std::exchange(has_groups_, true)) groups_.assign(game.board, layout_->codes());
  const kernel::Groups& groups = groups_.group(totals_.data(), counts_.data());
  std::array<std::uint32_t, kernel::most_replies * block_lanes> sizes;
  for (std::uint32_t index = 0, ready = 0; index < multiset.size && !*stop_; ++index) {
    const Code guess = multiset.guess(index);
    if (symmetry_.skips_guess(guess)) continue;
    const std::uint32_t lane = index % block_lanes;
    if (index >= ready) {
      game.kernels.split_wide(game.board, multiset.slots, multiset.block(index - lane), groups,
                              sizes.data());
      ready = index - lane + block_lanes;
    }
    consider(guess, &sizes[lane], block_lanes, floor_of(&sizes[lane], block_lanes));
  }
}

void Candidates::scan_wide(const kernel::Multiset& multiset) {
  for (std::uint32_t index = 0; index < multiset.size && !*stop_; ++index) {
    const Code guess = multiset.guess(index);
    if (symmetry_.skips_guess(guess)) continue;
    std::array<std::uint32_t, most_reply_numbers> sizes{};
    for (const Code secret : layout_->codes()) ++sizes[game_->wide_number(guess, secret)];
    consider(guess, sizes.data(), 1, floor_of(sizes.data(), 1));
  }
}

template <typename Count>
Total Candidates::floor_of(const Count* sizes, std::size_t stride) const {
  Total floor = part_->size();
  for (int reply = 0; reply < game_->win(); ++reply) {
    if (sizes[reply * stride] > 0) floor += floors_[game_->total_of(reply)](sizes[reply * stride]);
  }
  return std::min(floor, infinite);
}

template <typename Count>
void Candidates::consider(Code guess, const Count* sizes, std::size_t stride, Total floor) {
  const int win = game_->win();
  if (refutes(floor) || (game_->consistent && sizes[win * stride] == 0)) return;
  if (symmetry_.skips_guess(guess)) return;
  if (sizes_.size() < sizes_used_ + win) sizes_.resize(2 * sizes_used_ + win);
  std::uint8_t* const kept = sizes_.data() + sizes_used_;
  const Game& game = *game_;
  std::int64_t estimate = 0;
  Count largest = 0;
  for (int reply = 0; reply < win; ++reply) {
    const Count size = sizes[reply * stride];
    estimate += game.estimate(size);
    largest = std::max(largest, size);
    kept[reply] = static_cast<std::uint8_t>(std::min<Count>(size, 255));
  }
  if (largest == part_->size()) return;
  list_.push_back({static_cast<std::uint32_t>(std::min<std::int64_t>(estimate, UINT32_MAX)),
                   static_cast<std::int32_t>(floor), guess, static_cast<std::uint32_t>(sizes_used_),
                   static_cast<std::uint32_t>(fanouts_.size())});
  if (keeps_sizes_) sizes_used_ += win;
}

}  // namespace mastermind::exact
