#include "analysis/exact/bounds/screen.hpp"

#include <bit>

#include "analysis/exact/bounds/fanout.hpp"

namespace mastermind::exact {
namespace {

constexpr int largest_class = 96;  ///< Larger ones gain nothing here.

}  // namespace

struct Screen::Class {
  int size;
  Fanout fanout;
  Total floor;
  std::array<std::uint16_t, largest_class + 64> members;  ///< Indexes into the set.

  std::span<const std::uint16_t> indexes() const { return {members.data(), members.data() + size}; }
};

bool Screen::pays(const Game& game, const Subset& whole, const Candidates& candidates,
                  Total limit) {
  // Without a limit, a fanout refutes only a class that has two guesses left.
  if (!serves(game, whole) || (limit >= infinite && whole.left != 3)) return false;
  const std::size_t n = whole.ids.size();
  std::size_t wanted = 3 + n * n / 10000;
  for (std::size_t i = 1; i < candidates.size() && wanted > 0; ++i) {
    wanted -= candidates[i].floor < limit ? 1 : 0;
  }
  return wanted == 0;
}

Total Screen::floor(const Candidate& candidate, Total limit) const {
  const Game& game = game_;
  std::array<std::uint8_t, Crosstable::most_secrets + 64> numbers;
  layout_.score(game, candidate.guess, numbers.data());
  std::fill_n(numbers.begin() + whole_.size(), 64, 255);
  const std::uint8_t* const sizes = candidates_.sizes(candidate);
  const Fanouts& fanouts = candidates_.fanouts(candidate);
  const int win = game.win();
  const int left = one_fewer(whole_.left);

  std::array<Class, Crosstable::most_replies> classes;
  std::uint64_t selected = 0;
  Total floor = candidate.floor;
  // Applies one stage to the classes within a range of sizes, until the guess is refuted.
  const auto refutes = [&](int least, int most, auto stage) {
    std::uint64_t chosen =
        game.kernels.within(sizes, least, most) & ((std::uint64_t{1} << win) - 1);
    for (; chosen != 0; chosen &= chosen - 1) {
      const int reply = std::countr_zero(chosen);
      Class& set = classes[reply];
      if ((selected >> reply & 1) == 0) {
        selected |= std::uint64_t{1} << reply;
        set.size = sizes[reply];
        set.fanout = fanouts[game.overlap_of(reply)];
        set.floor = game.floor(set.fanout, left)(set.size);
        game.kernels.select(numbers.data(), reply, set.size, set.members.data());
        std::fill_n(set.members.data() + set.size, kernel::overrun, whole_.size());
      }
      stage(set);
      const Total gain = std::max<Total>(0, game.floor(set.fanout, left)(set.size) - set.floor);
      set.floor += gain;
      floor += gain;
      if (floor >= limit) return true;
    }
    return false;
  };
  const auto own = [&](Class& set) { table_.tighten_by_own_multisets(set.indexes(), set.fanout); };
  const auto by_members = [&](Class& set) { table_.tighten_by_members(set.indexes(), set.fanout); };
  const auto all = [&](Class& set) { tighten_by_all_multisets(set); };
  // In order of what each gains for its cost.
  const int foreign = table_.foreign();
  const int small = foreign * 9 / 10;
  const int medium = std::min(foreign * 2, largest_class);
  if (refutes(foreign, medium, own) || refutes(4, small, by_members) ||
      refutes(medium + 1, largest_class, own) || refutes(small + 1, medium, by_members) ||
      refutes(foreign * 2 / 3, medium, all)) {
    return std::min(floor, infinite);
  }
  refutes(medium + 1, 48, by_members);
  return std::min(floor, infinite);
}

void Screen::tighten_by_all_multisets(Class& set) const {
  if (set.fanout.any <= set.fanout.member + 2) return;  // A member is the cheaper guess already.
  std::array<Id, largest_class> ids;
  for (int i = 0; i < set.size; ++i) ids[i] = whole_.ids[set.members[i]];
  tighten_by_breadth(game_, {ids.data(), static_cast<std::size_t>(set.size)}, set.fanout);
}

}  // namespace mastermind::exact
