#include "analysis/exact/search/pass.hpp"

namespace mastermind::exact {

void Pass::recall(const Game& game, const Memo& memo, const Address& address, Subset& set) const {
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

void Pass::record(const Game& game, Memo& memo, const Address& address, const Subset& set) const {
  if (!game.pruning.memo) return;
  Knowledge known = at(set).knowledge(set.bounds, address.to_image(set.guess, game.board.pegs));
  if (proves()) known.effort = set.effort;
  memo.store(address.key, set.ids.size(), known);
}

}  // namespace mastermind::exact
