#include "analysis/exact/root.hpp"

namespace mastermind::exact {

Part Root::search(const Search& search, Total limit) const {
  const Game& game = search.game();
  Part part = root_of(game, left);
  part.share = 1;
  if (!first) {
    search.search(part, limit);
    return part;
  }
  Layout layout;
  layout.assign(game, part.ids);
  Split split;
  split.assign(game, part, layout, *first, all_of(part.fanout));
  split.hand_out(part.share);
  search.search(split, limit);
  while (split.bounds().upper < limit && !search.pass().satisfice) {
    limit = split.bounds().upper;
    search.search(split, limit);
  }
  part.bounds = split.bounds();
  part.guess = *first;
  return part;
}

}  // namespace mastermind::exact
