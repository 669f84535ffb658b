#include "analysis/exact/bounds/candidates.hpp"

#include <bit>

#include "analysis/exact/bounds/anagrams.hpp"
#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/bounds/reach.hpp"
#include "analysis/exact/bounds/screen.hpp"

namespace mastermind::exact {
namespace {

using kernel::block_lanes;

bool has_several(std::uint32_t lanes, int least) {
  for (int i = 1; i < least; ++i) lanes &= lanes - 1;
  return lanes != 0;
}

}  // namespace

void find_symmetry(const Game& game, const Layout& layout, Symmetry& symmetry) {
  if (game.pegwise) return symmetry.find_pegwise(game.kernels, game.board, layout.codes());
  DeadColors dead = DeadColors::Themselves;
  if (game.pruning.dead_colors && game.repeats) dead = DeadColors::TheLowest;
  if (game.pruning.dead_colors && game.blanks) dead = DeadColors::TheBlank;
  symmetry.find(game.kernels, game.board, layout.codes(), dead, game.pruning.symmetry);
}

void Candidates::list(const Game& game, const Subset& set, const Layout& layout, Request request,
                      const std::atomic<bool>& stop) {
  game_ = &game;
  set_ = &set;
  layout_ = &layout;
  stop_ = &stop;
  limit_ = request.limit;
  width_ = request.width;
  most_ = request.most;
  worst_kept_ = request.worst_estimate;
  list_.clear();
  floor_of_rest_ = infinite;
  has_crosstable_ = false;
  keeps_sizes_ = width_ == 0 && Screen::serves(game, set);
  fanout_ = set.fanout;
  scanned_ = 0;
  searched_ = 0;
  listed_before_ = 0;
  is_cut_ = false;
  largest_class_ = set.size() - 1;

  if (request.is_rough && set.size() <= 30 && set.left == uncapped) return list_one_member();

  shortlist_.choose(game, set, fanout_, limit_);
  const bool is_hasty = request.is_hasty && width_ == 0 && limit_ < infinite;
  const bool hastens =
      is_hasty && Shortlist::finds_merits(game) && set.size() + 4 <= 2 * game.widest().any;
  // A set that is allowed so many guesses nearly always has one that beats the limit.
  const bool scouts = is_hasty && Screen::sees_most(game, set) && (most_ == 0 || most_ >= 1500);
  batch_ = hastens ? 1 : game.pruning.batch;
  // The screen orders such a list better. Estimates also find a guess that leaves the set whole.
  has_estimates_ = most_ == 0 || !Screen::sees_most(game, set) ||
                   limit_ > set.size() + game.floor(fanout_, one_fewer(set.left))(set.size());
  if (hastens) shortlist_.find_merits(layout);
  if (!shortlist_.empty()) {
    bundles_.assign(game, set.ids, layout);
    if (!hastens) shortlist_.weigh(bundles_);
  }
  floor_of_rest_ = shortlist_.floor_of_rest();
  if (shortlist_.empty()) return;
  find_symmetry(game, layout, symmetry_);
  floors_.resize(game.board.pegs + 1, Floor(0));
  loosen_groups();
  class_floors_.clear();
  for (Total size = 0; game.positional && size <= set.size(); ++size)
    class_floors_.push_back(floors_[0](size));
  if (width_ > 0 && !game.board.exact) {
    // A multiset says too little of a positional guess for an estimate to do with fewer.
    const std::size_t spare = request.is_rough && !game.positional ? 0 : 6;
    shortlist_.keep_promising(spare + 2 * width_, bundles_, symmetry_, stop);
  } else if (most_ > 0 || hastens || scouts) {
    shortlist_.sort();  // So that the limit falls early, if it must.
  }
  list_batch(scouts ? std::min<std::size_t>(batch_, 64) : batch_);
  if (reach_pays()) {
    const Total reach = reach_of(game, set, set.left - 1, bundles_, symmetry_, stop);
    largest_class_ = std::min(largest_class_, reach);
    scanned_ = 0;
    list_batch(batch_);
  }
}

/// That is good enough for an estimate of a small set, and saves looking at any multiset.
void Candidates::list_one_member() {
  shortlist_.clear();
  fanouts_.assign(1, all_of(fanout_));
  if (refutes(set_->bounds.lower)) return;
  list_.push_back({.floor = static_cast<std::int32_t>(set_->bounds.lower),
                   .guess = widest_member(*game_, *layout_).guess});
}

/// It takes a few more scans, and each guess that it refutes would take one.
bool Candidates::reach_pays() const {
  const Subset& set = *set_;
  return game_->pruning.reach && list_.size() > 8 && width_ == 0 && set.left >= 4 &&
         set.left != uncapped && limit_ >= infinite && !game_->positional &&
         set.size() <= kernel::most_hinged && are_anagrams(*game_, set.ids);
}

bool Candidates::list_more(Total limit) {
  if (scanned_ == shortlist_.size() || *stop_) return false;
  limit_ = std::min(limit_, limit);
  listed_before_ += list_.size();
  list_batch(batch_);
  return true;
}

void Candidates::list_batch(std::size_t batch) {
  const Game& game = *game_;
  const Subset& set = *set_;
  list_.clear();
  fanouts_.clear();
  sizes_used_ = 0;
  suspect_estimate_ = game.estimate(largest_class_ + 1);
  while (scanned_ < shortlist_.size() && !*stop_ && (width_ > 0 || list_.size() < batch)) {
    const Prospect prospect = shortlist_[scanned_++];
    const kernel::Multiset& multiset = game.guesses[prospect.multiset];
    if (refutes(prospect.floor) || symmetry_.skips_multiset(multiset.counts)) continue;
    const std::size_t before = list_.size();
    scan(multiset);
    ++searched_;
    if (list_.size() > before) fanouts_.push_back(group_fanouts_);
    if (std::exchange(is_tightened_, false)) loosen_groups();
    if (width_ > 0 && list_.size() > 4 * width_) keep_best(width_);
    if (most_ > 0 && 8 * list_.size() > 9 * most_) lower_limit(most_);
  }
  if (width_ > 0 && list_.size() > width_) keep_best(width_);
  if (!has_estimates_) return;
  // A list with an allowance is nearly always refuted whole, and is screened faster in this order.
  const std::size_t early = set.ids.size() * set.ids.size() / (most_ > 0 ? 5000 : 1000) + 3;
  const auto ordered = static_cast<std::ptrdiff_t>(std::min(list_.size(), width_ + early));
  std::ranges::partial_sort(list_, list_.begin() + ordered, looks_better);
}

void Candidates::sort() {
  std::ranges::sort(list_, looks_better);
}

void Candidates::prefer(Code guess) {
  const auto found = std::ranges::find(list_, guess, &Candidate::guess);
  if (found != list_.end()) std::rotate(list_.begin(), found, found + 1);
}

void Candidates::lower_limit(std::size_t count) {
  const auto cut = list_.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::nth_element(list_, cut, {}, &Candidate::floor);
  limit_ = cut->floor;
  is_cut_ = true;
  std::erase_if(list_, [&](const Candidate& candidate) { return refutes(candidate.floor); });
}

void Candidates::keep_best(std::size_t count) {
  const auto last = list_.begin() + static_cast<std::ptrdiff_t>(count) - 1;
  std::ranges::nth_element(list_, last, looks_better);
  if (last->estimate < UINT32_MAX) worst_kept_ = last->estimate;
  list_.resize(count);
}

bool Candidates::refutes(Total floor) {
  if (floor >= limit_) floor_of_rest_ = std::min(floor_of_rest_, floor);
  return floor >= limit_;
}

Total Candidates::multiset_floor(const kernel::Groups& groups) const {
  if (!game_->pruning.multisets) return 0;
  const int top = game_->board.pegs;
  Total floor = set_->size();
  for (int overlap = 0; overlap < top; ++overlap) {
    floor += floors_[overlap](groups.size(overlap), game_->replies_with(overlap));
  }
  // At best, one secret with the top overlap wins.
  if (groups.size(top) > 0)
    floor += floors_[top](groups.size(top) - 1, game_->replies_with(top) - 1);
  return std::min(floor, infinite);
}

void Candidates::set_fanout(int overlap, Fanout fanout) {
  group_fanouts_[overlap] = fanout;
  floors_[overlap] = game_->floor(fanout, one_fewer(set_->left));
  hinges_[overlap] = floors_[overlap].hinges();
  // No class reaches such a knot, and this lets Kernels::weigh skip it.
  if (hinges_[overlap].knot[2] >= set_->size()) hinges_[overlap].knot[2] = UINT16_MAX;
}

/// Gives the groups the fanouts that hold for every multiset.
void Candidates::loosen_groups() {
  for (int overlap = 0; overlap <= game_->board.pegs; ++overlap)
    set_fanout(overlap, game_->of_group(fanout_, overlap));
}

/// Tightens the fanouts of a multiset's groups, and tells whether that refutes all its guesses.
bool Candidates::tighten_groups(const kernel::Groups& groups) {
  const std::uint32_t least = game_->widest().any + 3;
  for (int overlap = 0; overlap <= game_->board.pegs; ++overlap) {
    if (groups.size(overlap) < least || groups.size(overlap) > 200)
      continue;  // Others gain little.
    Fanout fanout = group_fanouts_[overlap];
    is_tightened_ = true;
    if (!std::exchange(has_crosstable_, true))
      crosstable_.assign(*game_, *set_, *layout_, bundles_);
    crosstable_.tighten_group(bundles_.with_overlap(overlap), fanout);
    set_fanout(overlap, fanout);
  }
  return refutes(multiset_floor(groups));
}

void Candidates::scan(const kernel::Multiset& multiset) {
  const auto lacks_members = [&](const kernel::Groups& groups) {
    return game_->consistent && groups.size(game_->board.pegs) == 0;
  };
  if (!shortlist_.is_weighed()) {
    const kernel::Groups sizes = bundles_.count(multiset);
    if (lacks_members(sizes) || refutes(multiset_floor(sizes))) return;
  }
  if (game_->positional) return scan_positional(multiset);
  const kernel::Groups& groups = bundles_.group(multiset);
  if (lacks_members(groups)) return;
  if (set_->size() > kernel::most_hinged) return scan_large(multiset, groups);
  scan_small(multiset, groups);
}

void Candidates::scan_small(const kernel::Multiset& multiset, const kernel::Groups& groups) {
  const Game& game = *game_;
  // The tables for that grow with the bundles times the secrets, and this keeps them to 3 MB.
  const bool has_room = set_->size() <= 400 || bundles_.size() <= 256;
  bool may_tighten = game.pruning.group_fanout && !game.is_light() && has_room && width_ == 0 &&
                     set_->size() >= 40 && Crosstable::serves(game, *set_);
  // Kernels::weigh leaves out 2n - 1, which is n for this guess and one more for all but a winner.
  const Total base = 2 * set_->size() - 1;
  const auto bar = static_cast<std::uint16_t>(std::clamp<Total>(limit_ - base, 0, 65535));
  alignas(64) std::array<std::uint16_t, block_lanes> costs;
  std::uint16_t least_refuted = 65535;
  for (std::uint32_t first = 0; first < multiset.size && !*stop_; first += block_lanes) {
    const std::uint16_t* const sizes = bundles_.split(first);
    kernel::Weighed weighed =
        game.kernels.weigh(game.board, sizes, hinges_.data(), bar, costs.data());
    // Tighter fanouts take several guesses to repay, and more if a crosstable must be made.
    if (has_several(weighed.survivors, has_crosstable_ ? 3 : 5) &&
        std::exchange(may_tighten, false)) {
      if (tighten_groups(groups)) return;
      weighed = game.kernels.weigh(game.board, sizes, hinges_.data(), bar, costs.data());
    }
    least_refuted = std::min(least_refuted, weighed.least_refuted);
    const std::uint32_t used =
        ~0U >> (block_lanes - std::min<std::uint32_t>(block_lanes, multiset.size - first));
    if ((weighed.survivors & used) != 0)
      consider_lanes(multiset, first, weighed.survivors & used, sizes, costs.data());
  }
  if (least_refuted < 65535) refutes(base + least_refuted);
}

void Candidates::consider_lanes(const kernel::Multiset& multiset, std::uint32_t first,
                                std::uint32_t lanes, const std::uint16_t* sizes,
                                const std::uint16_t* costs) {
  const Game& game = *game_;
  const auto drop_if = [&](auto is_needless) {
    for (std::uint32_t left = lanes; left != 0; left &= left - 1) {
      const std::uint32_t lane = std::countr_zero(left);
      lanes ^= std::uint32_t{is_needless(lane)} << lane;
    }
  };
  std::array<std::uint32_t, block_lanes> estimates;
  if (!has_estimates_) estimates.fill(1);
  const auto price = [&] {
    game.kernels.price(game.board.pegs, sizes, lanes, game.estimates(set_->size()),
                       estimates.data());
  };
  // The test that drops more goes first.
  const bool keeps_few = worst_kept_ < INT64_MAX;
  if (keeps_few) {
    price();
    drop_if([&](std::uint32_t lane) { return estimates[lane] > worst_kept_; });
  }
  if (symmetry_.skips_some())
    drop_if(
        [&](std::uint32_t lane) { return symmetry_.skips_guess(multiset.guess(first + lane)); });
  if (lanes == 0) return;
  if (!keeps_few && has_estimates_) price();
  const std::size_t stride = game.win();
  const std::size_t start = sizes_used_;
  for (std::uint32_t left = lanes; left != 0; left &= left - 1) {
    const std::uint32_t lane = std::countr_zero(left);
    if (is_useful(sizes + lane, block_lanes, estimates[lane]))
      add(multiset.guess(first + lane), estimates[lane], 2 * set_->size() - 1 + costs[lane]);
    if (keeps_sizes_) sizes_used_ += stride;
  }
  if (!keeps_sizes_) return;
  if (sizes_.size() < sizes_used_ + 64) sizes_.resize(2 * sizes_used_ + 64);
  game.kernels.copy_lanes(game.board.pegs, sizes, lanes, stride, &sizes_[start]);
}

void Candidates::scan_large(const kernel::Multiset& multiset, const kernel::Groups& groups) {
  const Game& game = *game_;
  std::array<std::uint32_t, kernel::most_replies * block_lanes> sizes;
  for (std::uint32_t index = 0, ready = 0; index < multiset.size && !*stop_; ++index) {
    const Code guess = multiset.guess(index);
    if (symmetry_.skips_guess(guess)) continue;
    const std::uint32_t lane = index % block_lanes;
    if (index >= ready) {
      game.kernels.split_large(game.board, multiset.slots, multiset.block(index - lane), groups,
                               sizes.data());
      ready = index - lane + block_lanes;
    }
    consider(guess, &sizes[lane], block_lanes, floor_of(&sizes[lane], block_lanes));
  }
}

// Most of the 243 replies have no secret, so this visits only those that do.
void Candidates::scan_positional(const kernel::Multiset& multiset) {
  const std::size_t n = set_->ids.size();
  const int win = game_->win();
  std::uint16_t* const marks = kernel::room_for(marks_, kernel::padded(n));
  std::array<std::uint32_t, most_reply_numbers> sizes{};
  std::array<std::uint8_t, most_reply_numbers + 1> drawn;
  for (std::uint32_t index = 0; index < multiset.size && !*stop_; ++index) {
    const Code guess = multiset.guess(index);
    if (symmetry_.skips_guess(guess)) continue;
    game_->kernels.mark_numbers(game_->board, guess, layout_->planes(), marks);
    std::size_t classes = 0;
    for (std::size_t i = 0; i < n; ++i) {
      drawn[classes] = static_cast<std::uint8_t>(marks[i]);
      classes += sizes[marks[i]]++ == 0 ? 1 : 0;
    }
    Total floor = set_->size() - class_floors_[sizes[win]];
    for (std::size_t i = 0; i < classes; ++i) floor += class_floors_[sizes[drawn[i]]];
    if (!refutes(std::min(floor, infinite))) consider(guess, sizes.data(), 1, floor);
    for (std::size_t i = 0; i < classes; ++i) sizes[drawn[i]] = 0;
  }
}

template <typename Count>
Total Candidates::floor_of(const Count* sizes, std::size_t stride) const {
  Total floor = set_->size();
  for (int reply = 0; reply < game_->win(); ++reply) {
    if (sizes[reply * stride] > 0)
      floor += floors_[game_->overlap_of(reply)](sizes[reply * stride]);
  }
  return std::min(floor, infinite);
}

template <typename Count>
void Candidates::consider(Code guess, const Count* sizes, std::size_t stride, Total floor) {
  if (refutes(floor)) return;
  const std::int64_t estimate = game_->estimate(sizes, stride);
  if (estimate <= worst_kept_ && is_useful(sizes, stride, estimate)) add(guess, estimate, floor);
}

template <typename Count>
bool Candidates::is_useful(const Count* sizes, std::size_t stride, std::int64_t estimate) const {
  const int win = game_->win();
  if (game_->consistent && sizes[win * stride] == 0) return false;
  for (int reply = 0; estimate >= suspect_estimate_ && reply < win; ++reply) {
    if (sizes[reply * stride] > largest_class_) return false;
  }
  return true;
}

void Candidates::add(Code guess, std::int64_t estimate, Total floor) {
  // Field by field: a whole that is copied waits for its parts to be stored.
  Candidate& candidate = list_.emplace_back();
  candidate.estimate = static_cast<std::uint32_t>(std::min<std::int64_t>(estimate, UINT32_MAX));
  candidate.floor = static_cast<std::int32_t>(floor);
  candidate.guess = guess;
  candidate.sizes = static_cast<std::uint32_t>(sizes_used_);
  candidate.fanouts = static_cast<std::uint32_t>(fanouts_.size());
}

}  // namespace mastermind::exact
