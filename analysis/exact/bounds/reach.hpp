#pragma once

#include <atomic>

#include "analysis/exact/bounds/bundles.hpp"
#include "analysis/exact/bounds/symmetry.hpp"

// Reach: the counting bound under a cap, with the classes' true sizes.
//
// Say that d - 1 guesses find at most c(d - 1) secrets in any subset of S. A guess finds its winner
// and then, in each class, no more than the class has and no more than c(d - 1). So the most that
// this comes to, over all guesses for S, is a bound c(d) for S. It is one for every subset too,
// whose classes are parts of those of S. A larger subset cannot meet a cap of d.
//
// It gains the most on a set of one multiset, where most replies are drawn by very few secrets.
namespace mastermind::exact {

/// c(rounds), for a set of up to kernel::most_hinged secrets without positional feedback. It takes
/// a scan of the guesses for each round. `bundles` and `symmetry` must be the set's.
Total reach_of(const Game& game, const Subset& set, int rounds, Bundles& bundles,
               Symmetry& symmetry, const std::atomic<bool>& stop);

}  // namespace mastermind::exact
