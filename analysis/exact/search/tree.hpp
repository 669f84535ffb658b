#pragma once

#include <functional>
#include <optional>

#include <mastermind/strategy.hpp>

#include "analysis/exact/search/search.hpp"

// Turns what a search found into a strategy.
namespace mastermind::exact {

/// The widest narrow pass that is worth making.
inline constexpr int widest_pass = 19683;

struct Tree {
  Strategy strategy;
  Cost cost;
};

/// The one optimal strategy that a fixed rule picks: for each set, the best-looking guess that
/// reaches the least total. It does not depend on what the memo holds, and so not on timing. The
/// root's bounds must be exact, and the search's pass a proof. It is empty if the search is
/// stopped.
std::optional<Tree> canonical_tree(const Search& search, const Subset& root, bool forced);

/// The first guess of that strategy.
std::optional<Code> canonical_guess(const Search& search, Subset root);

/// The first strategy within the root's cap that one thread finds as it widens its search. From an
/// empty memo it is repeatable. It is empty if there is none, or `stop` is set.
std::optional<Tree> first_tree(const Game& game, Memo& memo, const Subset& root,
                               std::optional<Code> first, const std::atomic<bool>& stop);

/// The strategy behind the root's upper bound. What the memo has forgotten is searched again or, if
/// the search is stopped, filled in with quick guesses, as is a root with no upper bound. Then it
/// may cost more, and break the cap. It is empty if `abandon` returned true.
std::optional<Tree> known_tree(const Search& search, const Subset& root, bool forced,
                               const std::function<bool()>& abandon);

}  // namespace mastermind::exact
