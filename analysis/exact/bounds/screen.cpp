#include "analysis/exact/bounds/screen.hpp"

#include <bit>

#include "analysis/exact/bounds/fanout.hpp"

namespace mastermind::exact {
namespace {

constexpr int largest_class = 96;  ///< Larger ones gain nothing here.

}  // namespace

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

  std::array<Fanout, Crosstable::most_replies> tightened;
  std::uint64_t visited = 0;
  Total floor = candidate.floor;
  // Applies one stage to the classes within a range of sizes, until the guess is refuted.
  const auto refutes = [&](int least, int most, auto stage) {
    std::uint64_t chosen =
        game.kernels.within(sizes, least, most) & ((std::uint64_t{1} << win) - 1);
    const std::uint64_t earlier = std::exchange(visited, visited | chosen);
    for (; chosen != 0; chosen &= chosen - 1) {
      const int reply = std::countr_zero(chosen);
      const int size = sizes[reply];
      Fanout fanout =
          (earlier >> reply & 1) != 0 ? tightened[reply] : fanouts[game.overlap_of(reply)];
      const Total before = floor_by(game.hinges(fanout, left), size);
      stage({numbers.data(), reply, size}, fanout);
      tightened[reply] = fanout;
      floor += floor_by(game.hinges(fanout, left), size) - before;
      if (floor >= limit) return true;
    }
    return false;
  };
  using Class = Crosstable::Class;
  const auto own = [&](Class set, Fanout& fanout) { table_.tighten_by_own_multisets(set, fanout); };
  const auto by_members = [&](Class set, Fanout& fanout) {
    table_.tighten_by_members(set, fanout);
  };
  const auto all = [&](Class set, Fanout& fanout) { tighten_by_all_multisets(set, fanout); };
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

void Screen::tighten_by_all_multisets(Crosstable::Class set, Fanout& fanout) const {
  if (fanout.any <= fanout.member + 2) return;  // A member is the cheaper guess already.
  std::array<std::uint16_t, largest_class + 64> members;
  game_.kernels.select(set.numbers, whole_.ids.size(), set.number, members.data());
  std::array<Id, largest_class> ids;
  for (int i = 0; i < set.size; ++i) ids[i] = whole_.ids[members[i]];
  tighten_by_breadth(game_, {ids.data(), static_cast<std::size_t>(set.size)}, fanout);
}

}  // namespace mastermind::exact
