#include "analysis/exact/part.hpp"

#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

std::span<const Code> gather(const Game& game, Ids ids, std::vector<Code>& buffer) {
  Code* const codes = kernel::room_for(buffer, ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) codes[i] = game.secret(ids[i]);
  return {codes, ids.size()};
}

}  // namespace

void Layout::assign(const Game& game, Ids ids) {
  planes_.assign(game.kernels, game.board, gather(game, ids, codes_));
}

void Layout::score(const Game& game, Code guess, std::uint8_t* numbers) const {
  if (!game.wide) return game.kernels.replies(game.board, guess, planes(), numbers);
  for (const Code secret : codes()) *numbers++ = game.wide_number(guess, secret);
}

void bound_by_size(const Game& game, Part& part, const Floor& floor) {
  const Total n = part.size();
  if (n > 2) {
    part.bounds = {floor(n), infinite};
    return;
  }
  // One guess finds one secret, so nothing beats guessing two in turn.
  const Total total = n <= part.left ? 2 * n - 1 : infinite;
  part.bounds = {total, total};
  part.guess = game.secret(part.ids[0]);
}

Part root_of(const Game& game, int left) {
  Part root{.ids = game.all(), .fanout = game.widest(), .left = static_cast<std::uint8_t>(left)};
  bound_by_size(game, root, game.floor(root.fanout, left));
  return root;
}

Address address_of(const Game& game, const Part& part) {
  const Scratch<std::vector<Code>> buffer(part.ids.size());
  const std::span<const Code> codes = gather(game, part.ids, *buffer);
  const Relabeling relabeling =
      game.pruning.canonical ? canonical_relabeling(game.board, codes) : Relabeling{};
  // A best strategy splits the set with every guess, so it never needs more guesses than secrets.
  const int left = part.left >= part.size() ? uncapped : part.left;
  return {key_of(game.board.pegs, codes, relabeling, left), relabeling};
}

}  // namespace mastermind::exact
