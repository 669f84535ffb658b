#pragma once

#include "analysis/exact/search/tree.hpp"

namespace mastermind::exact {

/// The search for `--within`. With d rounds to go, a set's least misses M(S, d) are the least, over
/// guesses, of the sum of M(C, d - 1) over the guess's classes besides the win. M(S, 0) is the size
/// of S. Under a cap, M is infinite for a set that cannot meet it.
///
/// Here a Subset's bounds are on its misses. Whether a cap can be met is asked of Search, and so is
/// whether a set can do without misses, which is the same as meeting a cap of d.
class MissSearch {
 public:
  struct Memos {
    Memo& misses;
    Memo& totals;
  };
  /// Hears of each large set whose bounds a proof has tightened.
  using Listener = std::function<void(const Subset&)>;

  MissSearch(const Game& game, Memos memos, Pass pass, const std::atomic<bool>& stop,
             Listener listener = {})
      : game_(game), memos_(memos), pass_(pass), stop_(stop), listener_(std::move(listener)) {}

  /// Starts a set, as Split or root_of() made it, with the bounds that counting gives.
  void count(Subset& set, int rounds) const;
  /// Tightens the set's bounds until they are exact, or the lower one reaches the limit.
  void search(Subset& set, int rounds, Total limit) const;
  /// The same for one guess, which leaves its classes in `split`.
  Bounds search_guess(const Subset& set, int rounds, Code guess, Split& split, Total limit) const;

  /// A strategy that reaches the set's upper bound, or nothing if the search is stopped. After a
  /// proof it does not depend on timing. `spare` is an empty memo.
  std::optional<Tree> tree(const Subset& set, int rounds, bool forced, Memo& spare) const;

  static Address address(const Game& game, const Subset& set, int rounds);

 private:
  void bound_by_caps(Subset& set, int rounds, Total limit) const;
  void try_guesses(Subset& set, int rounds, Total limit) const;
  Bounds decide(Split& split, int rounds, Total limit) const;
  void ask_for_shares(std::span<Subset> classes, int rounds, Total limit) const;
  Subset within_cap(const Subset& set, int left) const;
  bool grow(Subset set, int rounds, bool forced, Memo& spare, int depth, Strategy& node,
            Cost& cost) const;

  const Game& game_;
  Memos memos_;
  Pass pass_;
  const std::atomic<bool>& stop_;
  Listener listener_;
};

}  // namespace mastermind::exact
