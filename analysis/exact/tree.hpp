#pragma once

#include <functional>
#include <optional>

#include <mastermind/strategy.hpp>

#include "analysis/exact/search.hpp"

// Turns what a search found into a strategy. `root` is what Root::search() returned.
namespace mastermind::exact {

struct Tree {
  Strategy strategy;
  Cost cost;
};

/// The one optimal strategy that a fixed rule picks: for each set, the best-looking guess that
/// reaches the least total. It does not depend on what the memo holds, and so not on timing. The
/// root's bounds must be exact, and the search's pass a proof. It is empty if the search is
/// stopped.
std::optional<Tree> canonical_tree(const Search& search, const Part& root, bool forced);

/// The strategy behind the root's upper bound. What the memo has forgotten is searched again or, if
/// the search is stopped, filled in with quick guesses, as is a root with no upper bound. Then it
/// may cost more, and break the cap. It is empty if `abandon` returned true.
std::optional<Tree> known_tree(const Search& search, const Part& root, bool forced,
                               const std::function<bool()>& abandon);

}  // namespace mastermind::exact
