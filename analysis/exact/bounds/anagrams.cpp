#include "analysis/exact/bounds/anagrams.hpp"

namespace mastermind::exact {

std::array<Anagrams, 2> hardest_anagrams(const Game& game, std::span<Subset> sets) {
  std::array<Anagrams, 2> hardest{};
  if (!game.pruning.anagrams || game.consistent || game.positional || game.board.exact ||
      sets.empty() || sets[0].left < 3 || sets[0].left == uncapped) {
    return hardest;
  }
  // A little over the most anagrams that meet the cap, as measured on 6 to 8 pegs. Closer to that
  // limit, they take longer to refute than their set does.
  const int pegs = game.board.pegs;
  const double easy =
      game.pruning.easy_anagrams * pegs * pegs * std::pow(2.35 + 0.23 * pegs, sets[0].left - 3);
  // With many guesses left, even a group that is a little smaller makes its set the hardest.
  const double least = sets[0].left >= 5 ? 0.8 * easy : easy;
  for (Subset& set : sets) {
    if (set.bounds.upper < infinite || are_anagrams(game, set.ids)) continue;
    for (Ids rest = set.ids; static_cast<double>(rest.size()) > least;) {
      const auto end = std::ranges::partition_point(
          rest, [&](Id id) { return &game.multiset(id) == &game.multiset(rest[0]); });
      Anagrams group{{rest.begin(), end}, &set};
      rest = {end, rest.end()};
      if (static_cast<double>(group.ids.size()) <= least) continue;
      group.are_too_many = static_cast<double>(group.ids.size()) > easy;
      for (Anagrams& kept : hardest) {
        if (group.ids.size() > kept.ids.size()) std::swap(group, kept);
      }
    }
  }
  return hardest;
}

}  // namespace mastermind::exact
