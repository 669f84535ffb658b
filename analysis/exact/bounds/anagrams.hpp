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
  Subset* set = nullptr;      ///< Which has them, and other secrets too.
  bool are_too_many = false;  ///< They are likely to break the cap alone.
};

/// The two largest groups of anagrams in these sets, which have equal guesses left. Those that are
/// far too few to break the cap are left empty.
std::array<Anagrams, 2> hardest_anagrams(const Game& game, std::span<Subset> sets);

inline bool are_anagrams(const Game& game, Ids ids) {
  return &game.multiset(ids.front()) == &game.multiset(ids.back());
}

}  // namespace mastermind::exact
