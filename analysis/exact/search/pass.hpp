#pragma once

#include "analysis/exact/bounds/memo.hpp"
#include "analysis/exact/search/observer.hpp"

namespace mastermind::exact {

/// The width of a pass that tries every guess.
inline constexpr int full_width = 0;

/// How one pass over the game tree searches.
struct Pass {
  /// A narrow pass tries only this many of the best-looking guesses for each set. Its upper bounds
  /// are true, and its lower bounds are no proofs.
  int width = full_width;
  /// Any strategy below the limit will do, as when only the cap matters.
  bool satisfice = false;
  int threads = 1;
  Observer* observer = nullptr;
  /// Smaller sets get less than the width. That is for estimates, which gain little by them.
  bool tapers = false;

  bool proves() const { return width == full_width; }
  int width_for(const Subset& set) const {
    return tapers ? static_cast<int>(std::min<Total>(width, 1 + set.size() / 300)) : width;
  }
  /// The pass that this one amounts to for a set, as far as the memo is concerned.
  Pass at(const Subset& set) const { return {.width = width_for(set), .tapers = tapers}; }
  /// What this pass's bounds amount to.
  Knowledge knowledge(Bounds bounds, Code guess) const {
    if (proves()) return {bounds, guess};
    return {{0, bounds.upper}, guess, bounds.lower, width, tapers};
  }
  /// Call it after either bound has moved. Only a narrow pass can have been wrong.
  void reconcile(Bounds& bounds) const {
    if (bounds.lower <= bounds.upper) return;
    if (proves()) throw Contradiction();
    bounds.lower = bounds.upper;
  }
  /// The lower bound that this pass may take from earlier ones.
  Total floor(const Knowledge& known) const {
    const bool was_as_wide = !proves() && known.width >= width && (tapers || !known.tapered);
    return std::max(known.bounds.lower, was_as_wide ? known.narrow_floor : 0);
  }

  /// Tightens the set's bounds by what the memo knows.
  void recall(const Game& game, const Memo& memo, const Address& address, Subset& set) const {
    const std::optional<Knowledge> known = memo.find(address.key);
    if (!known) return;
    if (known->bounds.lower > known->bounds.upper) throw Contradiction();
    if (known->bounds.upper < set.bounds.upper) {
      set.guess = address.from_image(known->guess, game.board.pegs);
    }
    if (known->bounds.lower >= set.bounds.lower) set.effort = std::max(set.effort, known->effort);
    set.bounds.tighten({at(set).floor(*known), known->bounds.upper});
    reconcile(set.bounds);
  }
  void record(const Game& game, Memo& memo, const Address& address, const Subset& set) const {
    if (!game.pruning.memo) return;
    Knowledge known = at(set).knowledge(set.bounds, address.to_image(set.guess, game.board.pegs));
    if (proves()) known.effort = set.effort;
    memo.store(address.key, set.ids.size(), known);
  }
};

}  // namespace mastermind::exact
