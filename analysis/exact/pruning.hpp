#pragma once

#include <cstddef>

namespace mastermind::exact {

/// A switch for each rule of the search. None changes an answer, which the tests check.
struct Pruning {
  bool counting = true;      ///< counting.hpp: bound a set by its size and fanout.
  bool breadth = true;       ///< fanout.hpp: bound the fanout from color multisets.
  bool members = true;       ///< fanout.hpp: measure the members' fanout, and settle easy sets.
  bool multisets = true;     ///< shortlist.hpp: refute all guesses of a multiset at once.
  bool merit = true;         ///< shortlist.hpp: bound a small set's guesses by their classes.
  bool nearness = true;      ///< nearness.hpp: bound a class's fanout by its overlap alone.
  bool group_fanout = true;  ///< candidates.hpp: share a fanout among a multiset's classes.
  bool screen = true;        ///< screen.hpp: refute many guesses by their classes' fanouts.
  bool spread = true;        ///< screen.hpp: bound a fanout by how far members are apart.
  bool reach = true;         ///< reach.hpp: bound what a few guesses find by true class sizes.
  bool anagrams = true;      ///< anagrams.hpp: refute a class by its secrets of one multiset.
  bool symmetry = true;      ///< symmetry.hpp: try one of each family of equivalent guesses.
  bool dead_colors = true;   ///< symmetry.hpp: treat the colors that no secret has as one.
  bool pegwise = true;       ///< pegwise.hpp: under exact feedback, rename each peg's colors.
  bool memo = true;          ///< memo.hpp: remember sets.
  bool canonical = true;     ///< key.hpp: let sets that are relabelings share an entry.
  bool shares = true;        ///< shares.hpp: ask each class for its share of the shortfall only.

  bool relaxation = true;  ///< misses.cpp: bound the misses under a cap by those without it.
  /// Not a rule, but tested with them: about how many of a set's guesses are listed at a time.
  std::size_t batch = 1 << 17;
  /// Nor this: the size of set from which threads share its guesses.
  int least_for_threads = 100;
  /// Nor this: the most pegs of a game that does without the dearer rules (see Game::is_light).
  int most_light_pegs = 4;
  /// Nor this: the most anagrams that three guesses are expected to find, over the pegs squared.
  double easy_anagrams = 0.65;
};

}  // namespace mastermind::exact
