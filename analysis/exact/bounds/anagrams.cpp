#include "analysis/exact/bounds/anagrams.hpp"

namespace mastermind::exact {

Suspects find_suspects(const Game& game, std::span<Subset> sets) {
  Suspects suspects;
  if (!game.pruning.anagrams || game.consistent || game.positional || game.board.exact ||
      sets.empty() || sets[0].left < 3 || sets[0].left == uncapped) {
    return suspects;
  }
  // A little over the most anagrams that meet the cap, as measured on 6 to 8 pegs. Closer to that
  // limit, they take longer to refute than their set does.
  const int pegs = game.board.pegs;
  const int left = sets[0].left;
  const auto easy = static_cast<Total>(std::min<double>(
      infinite, game.pruning.easy_anagrams * pegs * pegs * std::pow(2.35 + 0.23 * pegs, left - 3)));
  // With many guesses left, the set with the most secrets in such close groups is the hardest.
  const Total close = left >= 5 ? easy * 4 / 5 : easy;
  Total most_close = 0;
  for (Subset& set : sets) {
    Total in_close = 0;
    for (Ids rest = set.ids; std::ssize(rest) > close && set.bounds.upper >= infinite;) {
      const auto end = std::ranges::partition_point(
          rest, [&](Id id) { return &game.multiset(id) == &game.multiset(rest[0]); });
      Anagrams group{{rest.begin(), end}, &set};
      rest = {end, rest.end()};
      if (left >= 5 && std::ssize(group.ids) > close) in_close += std::ssize(group.ids);
      if (std::ssize(group.ids) <= easy) continue;
      for (Anagrams& kept : suspects.groups) {
        if (group.ids.size() > kept.ids.size()) std::swap(group, kept);
      }
    }
    if (in_close > most_close) suspects.set = &set;
    most_close = std::max(most_close, in_close);
  }
  // A group that is its whole set is searched as that.
  const auto is_whole = [](const Anagrams& group) {
    return group.set != nullptr && group.ids.size() == group.set->ids.size();
  };
  if (is_whole(suspects.groups[0])) return {.set = suspects.groups[0].set};
  if (is_whole(suspects.groups[1])) suspects.groups[1] = {};
  return suspects;
}

}  // namespace mastermind::exact
