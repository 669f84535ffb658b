#include "analysis/exact/screen.hpp"

#include <bit>

#include "analysis/exact/fanout.hpp"

namespace mastermind::exact {
namespace {

constexpr std::size_t most_screened = 1024;
constexpr int most_screened_replies = 64;
constexpr int largest_class = 96;  ///< Larger ones gain nothing here.

/// std::popcount is a library call without a flag that would shut out old processors.
constexpr int count_bits(std::uint64_t x) {
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return static_cast<int>(((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

constexpr auto single_bits = [] {
  std::array<std::uint64_t, most_screened_replies> bits{};
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = std::uint64_t{1} << i;
  return bits;
}();

}  // namespace

struct Screen::Class {
  int size;
  Fanout fanout;
  Total floor;
  std::array<std::uint16_t, largest_class + 64> members;  ///< Indexes into the set.
};

bool Screen::serves(const Game& game, const Part& part) {
  return game.pruning.screen && game.runs() > 0 && part.ids.size() <= most_screened &&
         game.reply_count() <= most_screened_replies;
}

bool Screen::pays(const Game& game, const Part& part, const Candidates& candidates, Total limit) {
  // Without a limit, a fanout refutes only a class that has two guesses left.
  if (!serves(game, part) || (limit >= infinite && part.left != 3)) return false;
  const std::size_t n = part.ids.size();
  std::size_t wanted = 3 + n * n / 10000;
  for (std::size_t i = 1; i < candidates.size() && wanted > 0; ++i) {
    wanted -= candidates[i].floor < limit ? 1 : 0;
  }
  return wanted == 0;
}

void Screen::assign(const Game& game, const Part& part, const Layout& layout) {
  game_ = &game;
  part_ = &part;
  layout_ = &layout;
  foreign_ = game.widest().any + 1 - game.replies_with(game.board.pegs);
  const std::size_t n = part.ids.size();
  stride_ = kernel::padded(n);
  std::uint8_t* const replies = kernel::room_for(replies_, n * stride_);
  const auto starts_multiset = [&](std::size_t i) {
    return i == 0 || &game.multiset(part.ids[i]) != &game.multiset(part.ids[i - 1]);
  };
  samples_.clear();
  for (std::size_t i = 0; i < n; ++i) {
    layout.score(game, layout.codes()[i], replies + i * stride_);
    if (starts_multiset(i)) samples_.push_back(layout.codes()[i]);
  }
  sample_planes_.assign(game.kernels, game.board, samples_);
  lanes_ = kernel::padded(samples_.size());
  std::uint8_t* next = kernel::room_for(totals_, samples_.size() * lanes_);
  const std::uint8_t** const rows = kernel::room_for(rows_, n);
  for (std::size_t i = 0; i < n; ++i) {
    if (starts_multiset(i)) {
      std::array<std::uint32_t, kernel::most_pegs + 1> counts;
      game.kernels.totals(game.board, game.multiset(part.ids[i]).slots, sample_planes_.planes(),
                          next, counts.data());
      next += lanes_;
    }
    rows[i] = next - lanes_;
  }
}

Total Screen::floor(const Candidates& candidates, const Candidate& candidate, Total limit) const {
  const Game& game = *game_;
  std::array<std::uint8_t, most_screened + 64> numbers;
  layout_->score(game, candidate.guess, numbers.data());
  std::fill_n(numbers.begin() + part_->size(), 64, 255);
  const std::uint8_t* const sizes = candidates.sizes(candidate);
  const Fanouts& fanouts = candidates.fanouts(candidate);
  const int win = game.win();
  const int left = one_fewer(part_->left);

  std::array<Class, most_screened_replies> classes;
  std::uint64_t selected = 0;
  Total floor = candidate.floor;
  // Applies one stage to the classes within a range of sizes, until the guess is refuted.
  const auto refutes = [&](int least, int most, auto stage) {
    std::uint64_t chosen = 0;
    for (int reply = win - 1; reply >= 0; --reply) {
      chosen =
          2 * chosen +
          (static_cast<unsigned>(sizes[reply] - least) <= static_cast<unsigned>(most - least) ? 1
                                                                                              : 0);
    }
    for (; chosen != 0 && least <= most; chosen &= chosen - 1) {
      const int reply = std::countr_zero(chosen);
      Class& set = classes[reply];
      if ((selected >> reply & 1) == 0) {
        selected |= single_bits[reply];
        set.size = sizes[reply];
        set.fanout = fanouts[game.total_of(reply)];
        set.floor = game.floor(set.fanout, left)(set.size);
        game.kernels.select(numbers.data(), reply, set.size, set.members.data());
      }
      stage(set);
      const Total gain = std::max<Total>(0, game.floor(set.fanout, left)(set.size) - set.floor);
      set.floor += gain;
      floor += gain;
      if (floor >= limit) return true;
    }
    return false;
  };
  const auto own = [&](Class& set) { tighten_by_own_multisets(set); };
  const auto by_members = [&](Class& set) { tighten_by_members(set); };
  const auto all = [&](Class& set) { tighten_by_all_multisets(set); };
  // In order of what each gains for its cost.
  const int small = foreign_ * 9 / 10;
  const int medium = std::min(foreign_ * 2, largest_class);
  if (refutes(foreign_, medium, own) || refutes(4, small, by_members) ||
      refutes(medium + 1, largest_class, own) || refutes(small + 1, medium, by_members) ||
      refutes(foreign_ * 2 / 3, medium, all)) {
    return std::min(floor, infinite);
  }
  refutes(medium + 1, 48, by_members);
  return std::min(floor, infinite);
}

void Screen::tighten_by_own_multisets(Class& set) const {
  std::array<const std::uint8_t*, largest_class> rows;
  for (int i = 0; i < set.size; ++i) rows[i] = rows_[set.members[i]];
  const int own = game_->kernels.own_breadth(game_->board.pegs, rows.data(), set.size, lanes_);
  set.fanout.tighten(own - 1, game_->consistent ? own - 1 : std::max(own, foreign_));
}

void Screen::tighten_by_members(Class& set) const {
  const int enough = std::min<int>(set.size, set.fanout.member + 1);
  int most = 0;
  for (int first = 0; first < set.size && most < enough; first += 4) {
    std::array<const std::uint8_t*, 4> rows;
    std::array<std::uint64_t, 4> seen{};
    for (int j = 0; j < 4; ++j) {
      rows[j] = replies_.data() + set.members[std::min(first + j, set.size - 1)] * stride_;
    }
    for (int i = 0; i < set.size; ++i) {
      const std::size_t member = set.members[i];
      for (int j = 0; j < 4; ++j) seen[j] |= single_bits[rows[j][member]];
    }
    for (const std::uint64_t replies : seen) most = std::max(most, count_bits(replies));
  }
  set.fanout.tighten(most - 1, game_->consistent ? most - 1 : set.size);
}

void Screen::tighten_by_all_multisets(Class& set) const {
  if (set.fanout.any <= set.fanout.member + 2) return;  // A member is the cheaper guess already.
  std::array<Id, largest_class> ids;
  for (int i = 0; i < set.size; ++i) ids[i] = part_->ids[set.members[i]];
  tighten_by_breadth(*game_, {ids.data(), static_cast<std::size_t>(set.size)}, set.fanout);
}

}  // namespace mastermind::exact
