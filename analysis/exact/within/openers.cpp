#include "analysis/exact/within/openers.hpp"

#include "analysis/exact/bounds/fanout.hpp"

namespace mastermind::exact {
namespace {

constexpr std::size_t plane_size = kernel::run_lanes / 8;
constexpr std::size_t run_size = (kernel::breadth_bits + 1) * plane_size;

Total breadth_at(const std::uint8_t* planes, std::size_t multiset) {
  const std::uint8_t* const bits =
      planes + multiset / kernel::run_lanes * run_size + multiset % kernel::run_lanes / 8;
  Total breadth = 0;
  for (int bit = 0; bit < kernel::breadth_bits; ++bit) {
    breadth |= (bits[bit * plane_size] >> multiset % 8 & 1) << bit;
  }
  return breadth;
}

}  // namespace

void Openers::list(const Game& game, const Subset& set, int rounds, Total limit, std::size_t width,
                   const std::atomic<bool>& stop) {
  game_ = &game;
  secrets_ = set.size();
  limit_ = limit;
  found_each_ = findable(game, set.fanout, rounds - 1);
  bend_ = std::max<Total>(1, Floor(game.widest(), rounds - 1).capacity() * 3 / 4);
  largest_ = findable(game, set.fanout, one_fewer(set.left));
  is_exact_ = rounds <= 2 && set.left == uncapped && game.pruning.counting;
  floor_of_rest_ = infinite;
  list_.clear();
  layout_.assign(game, set.ids);
  bundles_.assign(game, set.ids, layout_);
  find_symmetry(game, layout_, symmetry_);
  const bool has_breadths = rounds == 2 && game.runs() > 0;
  if (has_breadths) {
    Fanout unused = set.fanout;
    tighten_by_breadth(game, set.ids, unused, kernel::room_for(breadths_, game.runs() * run_size));
  }
  for (std::size_t m = 0; m < game.guesses.size() && !stop; ++m) {
    if (has_breadths && refutes(secrets_ - breadth_at(breadths_.data(), m))) continue;
    if (!symmetry_.skips_multiset(game.guesses[m].counts)) scan(game.guesses[m], stop);
    if (width > 0 && list_.size() > 4 * width) keep_best(width);
  }
  keep_best(width > 0 ? width : list_.size());
}

bool Openers::refutes(Total floor) {
  if (floor >= limit_) floor_of_rest_ = std::min(floor_of_rest_, floor);
  return floor >= limit_;
}

void Openers::scan(const kernel::Multiset& multiset, const std::atomic<bool>& stop) {
  using kernel::block_lanes;
  const Game& game = *game_;
  const kernel::Groups& groups = bundles_.group(multiset);
  Total floor = 0;
  for (int overlap = 0; overlap <= game.board.pegs && game.pruning.multisets; ++overlap) {
    const Total found = game.replies_with(overlap) * std::max<Total>(1, found_each_);
    floor += std::max<Total>(0, groups.size(overlap) - found);
  }
  if (refutes(floor) || (game.consistent && groups.size(game.board.pegs) == 0)) return;
  if (game.positional || secrets_ > kernel::most_hinged) {
    std::vector<std::uint8_t> numbers(kernel::padded(secrets_));
    for (std::uint32_t index = 0; index < multiset.size && !stop; ++index) {
      if (symmetry_.skips_guess(multiset.guess(index))) continue;
      layout_.score(game, multiset.guess(index), numbers.data());
      std::array<std::uint32_t, most_reply_numbers> sizes{};
      for (Total i = 0; i < secrets_; ++i) ++sizes[numbers[i]];
      consider(multiset.guess(index), sizes.data(), 1);
    }
    return;
  }
  const auto cut = [](Total x) { return static_cast<std::uint16_t>(std::min<Total>(x, 65535)); };
  std::array<kernel::Hinges, kernel::most_pegs + 1> hinges;
  hinges.fill({{cut(found_each_), 65535, 65535}, cut(largest_)});
  alignas(64) std::array<std::uint16_t, block_lanes> costs;
  for (std::uint32_t first = 0; first < multiset.size && !stop; first += block_lanes) {
    const std::uint16_t* const sizes = bundles_.split(first);
    // The kernel's cost is one too high for a guess that cannot win.
    const kernel::Weighed weighed =
        game.kernels.weigh(game.board, sizes, hinges.data(), cut(limit_ + 1), costs.data());
    if (weighed.least_refuted < 65535) refutes(weighed.least_refuted - 1);
    for (std::uint32_t left = weighed.survivors; left != 0; left &= left - 1) {
      const std::uint32_t lane = std::countr_zero(left);
      if (first + lane >= multiset.size) break;
      if (refutes(costs[lane] - 1 + sizes[game.win() * block_lanes + lane])) continue;
      const Code guess = multiset.guess(first + lane);
      if (!symmetry_.skips_guess(guess)) consider(guess, &sizes[lane], block_lanes);
    }
  }
}

// A guess that leaves the set whole is dropped, as in candidates.hpp.
template <typename Count>
void Openers::consider(Code guess, const Count* sizes, std::size_t stride) {
  const int win = game_->win();
  if (game_->consistent && sizes[win * stride] == 0) return;
  Total floor = 0;
  float estimate = 0;
  // The estimate bends as the floor does, but smoothly.
  for (int reply = 0; reply < win; ++reply) {
    const Total size = sizes[reply * stride];
    if (size == secrets_ || size > largest_) return;
    floor += std::max<Total>(0, size - found_each_);
    estimate += static_cast<float>(size * size) / static_cast<float>(size + bend_);
  }
  if (refutes(floor)) return;
  if (is_exact_) {
    for (const Opener& worse : list_) floor_of_rest_ = std::min(floor_of_rest_, worse.floor);
    list_.clear();
    limit_ = floor;
  }
  list_.push_back(
      {bend_ == 1 ? static_cast<float>(floor) + estimate / static_cast<float>(secrets_) : estimate,
       floor, guess});
}

void Openers::keep_best(std::size_t count) {
  std::ranges::sort(list_, {}, [](const Opener& opener) {
    return std::pair(opener.estimate, opener.guess.bits);
  });
  list_.resize(std::min(count, list_.size()));
}

}  // namespace mastermind::exact
