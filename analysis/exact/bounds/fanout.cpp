#include "analysis/exact/bounds/fanout.hpp"

#include <utility>

#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

void bound_by_fanout(const Game& game, Subset& set) {
  if (game.consistent) set.fanout.any = set.fanout.member;
  set.bounds.tighten({game.floor(set.fanout, set.left)(set.size())});
}

constexpr std::size_t most_members = 64;  // Scoring a set against itself is quadratic.

int count_positional_classes(const Game& game, Code guess, const Layout& layout) {
  std::array<std::uint8_t, most_members> numbers;
  layout.score(game, guess, numbers.data());
  std::array<bool, most_reply_numbers> seen{};
  int classes = 0;
  for (std::size_t i = 0; i < layout.codes().size(); ++i)
    classes += std::exchange(seen[numbers[i]], true) ? 0 : 1;
  return classes;
}

}  // namespace

void tighten_by_breadth(const Game& game, Ids ids, Fanout& fanout, std::uint8_t* planes) {
  if (game.runs() == 0) return;
  std::array<const std::uint8_t*, 512> few;
  std::vector<const std::uint8_t*> many(ids.size() > few.size() ? ids.size() : 0);
  const std::uint8_t** const rows = many.empty() ? few.data() : many.data();
  // No overlap has more replies than there are pegs, so further copies of a multiset add nothing.
  const std::size_t copies = game.board.pegs;
  std::size_t count = std::min(copies, ids.size());
  for (std::size_t i = 0; i < count; ++i) rows[i] = game.overlap_row(ids[i]);
  for (std::size_t i = copies; i < ids.size(); ++i) {
    rows[count] = game.overlap_row(ids[i]);
    count += rows[count] != game.overlap_row(ids[i - copies]) ? 1 : 0;
  }
  const kernel::Breadths most =
      game.kernels.breadths(game.board.pegs, rows, count, game.guesses.size(), planes);
  fanout.tighten(most.own - 1, game.consistent ? most.own - 1 : most.any);
}

void bound_by_breadth(const Game& game, Subset& set) {
  if (2 * set.size() < game.widest().any + 3) return;  // Some multiset spreads so few out.
  tighten_by_breadth(game, set.ids, set.fanout);
  bound_by_fanout(game, set);
}

Member widest_member(const Game& game, const Layout& layout) {
  const std::span<const Code> codes = layout.codes();
  std::array<std::uint8_t, most_members> classes{};
  if (game.positional) {
    for (std::size_t i = 0; i < codes.size() && (i == 0 || classes[i - 1] < codes.size()); ++i)
      classes[i] = count_positional_classes(game, codes[i], layout);
  } else {
    game.kernels.count_classes(game.board, layout.planes(), layout.planes(), classes.data());
  }
  std::size_t best = 0;  // With the index reversed in its low bits, so that no branch is needed.
  for (std::size_t i = 0; i < codes.size(); ++i)
    best = std::max(best, (classes[i] + 1U) * most_members - 1 - i);
  return {codes[~best % most_members], static_cast<int>(best / most_members)};
}

void bound_by_members(const Game& game, Subset& set) {
  const Total n = set.size();
  if (!game.pruning.members || set.ids.size() > most_members) return;
  const Scratch<Layout> layout(set.ids.size());
  layout->assign(game, set.ids);
  const Member widest = widest_member(game, *layout);
  set.fanout.tighten(widest.replies - 1, static_cast<int>(n));
  bound_by_fanout(game, set);
  const int shared = static_cast<int>(n) - widest.replies;
  if (shared <= 1 && set.left >= 2 + shared) {
    set.bounds = {2 * n - 1 + shared, 2 * n - 1 + shared};
    set.guess = widest.guess;
  }
}

}  // namespace mastermind::exact
