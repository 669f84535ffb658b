#pragma once

#include "analysis/exact/subset.hpp"

// Ways to tighten a set's fanout, and with it the counting bound.
//
// Breadth. A reply's overlap, blacks plus whites, depends only on the two codes' multisets of
// colors. If c(t) secrets have overlap t against a multiset, and r(t) replies have that overlap, no
// guess with that multiset makes more classes than the sum of min(c(t), r(t)), the win included.
// Multisets are few, so this bounds every guess without scoring any.
//
// Members. Scoring the set against itself gives the members' fanout exactly. A member that tells
// all n apart costs 2n - 1, and nothing costs less. If none does, each member costs at least 2n, as
// does each other guess; a member that leaves just one pair costs 2n, given three guesses.
namespace mastermind::exact {

/// Tightens the fanout of a set by breadth. If `planes` is given, it gets every multiset's breadth.
void tighten_by_breadth(const Game& game, Ids ids, Fanout& fanout, std::uint8_t* planes = nullptr);

/// A `large` class that inherits nearly every reply mostly draws them too.
inline bool breadth_pays(const Game& game, const Subset& set, Total large) {
  return set.size() < large || set.left != uncapped || set.parent == nullptr ||
         set.fanout.any + 2 < game.widest().any;
}

void bound_by_breadth(const Game& game, Subset& set);
void bound_by_members(const Game& game, Subset& set);

struct Member {
  Code guess;
  int replies;
};

/// The first of up to 64 codes that draws the most different replies from them all.
Member widest_member(const Game& game, const Layout& layout);

}  // namespace mastermind::exact
