#include "analysis/exact/subset.hpp"

#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

std::span<Code> gather(const Game& game, Ids ids, std::vector<Code>& buffer) {
  Code* const codes = kernel::room_for(buffer, ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) codes[i] = game.secret(ids[i]);
  return {codes, ids.size()};
}

}  // namespace

void Layout::assign(const Game& game, Ids ids) {
  planes_.assign(game.kernels, game.board, gather(game, ids, codes_));
}

void Layout::score(const Game& game, Code guess, std::uint8_t* numbers) const {
  if (!game.positional) return game.kernels.replies(game.board, guess, planes(), numbers);
  std::array<std::uint16_t, 8 * kernel::block_lanes> marks;
  for (std::size_t first = 0; first < planes().count; first += marks.size()) {
    const std::size_t count = std::min(marks.size(), planes().count - first);
    const kernel::Planes run{planes().bytes + first * (game.board.pegs + game.board.colors), count};
    game.kernels.mark_numbers(game.board, guess, run, marks.data());
    std::copy_n(marks.begin(), count, numbers + first);
  }
}

void bound_by_size(const Game& game, Subset& set, const Floor& floor) {
  const Total n = set.size();
  if (n > 2) {
    set.bounds = {floor(n), infinite};
    return;
  }
  // One guess finds one secret, so nothing beats guessing two in turn.
  const Total total = n <= set.left ? 2 * n - 1 : infinite;
  set.bounds = {total, total};
  set.guess = game.secret(set.ids[0]);
}

Subset subset_of(const Game& game, Ids ids, Fanout fanout, int left) {
  Subset set{.ids = ids, .fanout = fanout, .left = static_cast<std::uint8_t>(left)};
  bound_by_size(game, set, game.floor(fanout, left));
  return set;
}

Address address_of(const Game& game, const Subset& set) {
  const Scratch<std::vector<Code>> buffer(set.ids.size());
  const std::span<Code> codes = gather(game, set.ids, *buffer);
  // A best strategy splits the set with every guess, so it never needs more guesses than secrets.
  const int left = set.left >= set.size() ? uncapped : set.left;
  const int pegs = game.board.pegs;
  if (game.pegwise) {
    const PegwiseRelabeling relabeling(game.board, codes);
    for (Code& code : codes) code = relabeling(code, pegs);
    return {key_of(game.kernels, pegs, codes, {}, left).salted(game.variant), relabeling};
  }
  const Relabeling relabeling =
      game.pruning.canonical ? canonical_relabeling(game.kernels, game.board, codes) : Relabeling{};
  return {key_of(game.kernels, pegs, codes, relabeling, left).salted(game.variant), relabeling};
}

Code Address::to_image(Code guess, int pegs) const {
  return std::visit([&](const auto& map) { return map(guess, pegs); }, relabeling);
}

Code Address::from_image(Code guess, int pegs) const {
  const auto* const plain = std::get_if<Relabeling>(&relabeling);
  return plain != nullptr ? plain->inverse()(guess, pegs)
                          : std::get<PegwiseRelabeling>(relabeling).undo(guess, pegs);
}

Key own_key_of(const Game& game, const Subset& set) {
  const Scratch<std::vector<Code>> buffer(set.ids.size());
  return key_of(game.kernels, game.board.pegs, gather(game, set.ids, *buffer), {}, set.left)
      .salted(~game.variant);
}

}  // namespace mastermind::exact
