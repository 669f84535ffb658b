#pragma once

#include "analysis/exact/subset.hpp"

// A hard subset. A strategy that finds every secret of a set within a cap does so for any subset,
// so if a subset cannot meet the cap, neither can the set. That fails under --consistent, where a
// subset has fewer guesses.
//
// The hardest subsets for their size are *anagrams*, secrets with one multiset. They all have the
// same overlap against any guess, so only blacks tell them apart. The 2,520 anagrams of 1123456
// need seven guesses, which settles six for all 279,936 secrets of 7x6.
namespace mastermind::exact {

struct Anagrams {
  Ids ids;
  Subset* set = nullptr;  ///< Which has them.
};

/// Where some sets are likeliest to break their cap.
struct Suspects {
  /// The largest groups that are likely to be too many, of sets that have other secrets too.
  std::array<Anagrams, 2> groups;
  Subset* set = nullptr;  ///< If any, the one to search if those meet the cap.
};

/// The sets must have equal guesses left.
Suspects find_suspects(const Game& game, std::span<Subset> sets);

inline bool are_anagrams(const Game& game, Ids ids) {
  return &game.multiset(ids.front()) == &game.multiset(ids.back());
}

}  // namespace mastermind::exact
