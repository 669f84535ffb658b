#include "analysis/exact/tree.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "analysis/exact/fanout.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {
namespace {

/// Of a sample of members, the one that tells most of a sample of secrets apart.
Code quick_guess(const Game& game, const Part& part) {
  if (game.wide) return game.secret(part.ids[part.ids.size() / 2]);
  std::array<Id, 2 * kernel::block_lanes> sample{};
  const std::size_t count = std::min(sample.size(), part.ids.size());
  for (std::size_t i = 0; i < count; ++i) {
    sample[i] = part.ids[(i * part.ids.size() + mix(i) % (part.ids.size() - count + 1)) / count];
  }
  const Scratch<Layout> layout(count);
  layout->assign(game, {sample.data(), count});
  std::array<std::uint8_t, sample.size()> classes{};
  game.kernels.count_classes(game.board, layout->planes(), layout->planes(), classes.data());
  return layout
      ->codes()[std::max_element(classes.begin(), classes.begin() + count) - classes.begin()];
}

class TreeBuilder {
 public:
  TreeBuilder(const Search& search, bool canonical, std::function<bool()> abandon)
      : search_(search),
        game_(search.game()),
        canonical_(canonical),
        abandon_(std::move(abandon)) {}

  std::optional<Tree> build(Part root, bool forced) {
    Tree tree;
    grow(root, forced, 1, tree.strategy);
    if (failed_) return {};
    for (const Cost& cost : costs_) {
      for (int guess = 1; guess <= cost.worst(); ++guess) {
        tree.cost.add(guess, cost.distribution[guess - 1]);
      }
    }
    return tree;
  }

 private:
  void grow(Part& part, bool forced, int depth, Strategy& node) {
    if (part.size() > 64 && abandon_()) failed_ = true;
    if (failed_) return;
    if (part.size() == 1 && !forced) {
      node.guess = game_.secret(part.ids[0]);
      return costs_.local().add(depth);
    }
    const Scratch<Split> split(part.ids.size());
    if (!choose(part, forced, *split)) {
      failed_ = true;
      return;
    }
    node.guess = split->guess();
    const std::span<Part> parts = split->parts();
    std::ranges::sort(parts, {}, [&](const Part& child) { return game_.reply(child.reply); });
    node.branches.resize(parts.size());
    Total found = part.size();
    for (const Part& child : parts) found -= child.size();
    costs_.local().add(depth, found);
    const auto grow_branch = [&](std::size_t i) {
      node.branches[i].reply = game_.reply(parts[i].reply);
      grow(parts[i], false, depth + 1, node.branches[i].next);
    };
    if (search_.pass().threads > 1 && part.size() >= 256) {
      for_each_index(parts.size(), grow_branch);
    } else {
      for (std::size_t i = 0; i < parts.size(); ++i) grow_branch(i);
    }
  }

  /// Leaves the chosen guess in `split`, with upper bounds for its classes that add up to the
  /// part's.
  bool choose(Part& part, bool forced, Split& split) const {
    const Scratch<Layout> layout(part.ids.size());
    layout->assign(game_, part.ids);
    const auto reaches = [&](Code guess, const Fanouts& fanouts) {
      split.assign(game_, part, *layout, guess, fanouts);
      if (part.bounds.upper < infinite) search_.decide(split, part.bounds.upper + 1);
      return split.bounds().upper <= part.bounds.upper;
    };
    if (part.left == 0) part.left = uncapped;  // Quick guesses have broken the cap.
    if (!canonical_) {
      const bool quick = !forced && part.bounds.upper >= infinite && !recall(part);
      reaches(quick ? quick_guess(game_, part) : part.guess, all_of(part.fanout));
      return true;
    }
    if (forced) return reaches(part.guess, all_of(part.fanout));
    if (const auto guess = shortcut(part)) return reaches(*guess, all_of(part.fanout));
    const Scratch<Candidates> candidates(part.ids.size());
    candidates->list(game_, part, *layout, {part.bounds.upper + 1}, search_.stop());
    std::optional<Candidate> best;
    do {
      candidates->sort();
      for (std::size_t i = 0; i < candidates->size() && !search_.stop(); ++i) {
        const Candidate& candidate = (*candidates)[i];
        if (best && looks_better(*best, candidate)) break;
        if (reaches(candidate.guess, candidates->fanouts(candidate))) best = candidate;
      }
    } while (candidates->list_more(infinite));
    if (!best || search_.stop()) return false;
    return split.guess() == best->guess || reaches(best->guess, all_of(part.fanout));
  }

  /// Looks for a strategy only near the root: below quick guesses the memo has none.
  bool recall(Part& part) const {
    if (part.parent == nullptr || part.parent->parent == nullptr ||
        part.parent->bounds.upper < infinite) {
      search_.look_up(part);
    }
    return part.bounds.upper < infinite;
  }

  /// The guess for a set that is settled without a search, whatever else is known of it.
  std::optional<Code> shortcut(const Part& part) const {
    Part fresh{.ids = part.ids, .fanout = game_.widest(), .left = part.left};
    bound_by_size(game_, fresh, Floor(fresh.left));
    if (!fresh.bounds.exact()) bound_by_members(game_, fresh);
    return fresh.bounds.upper < infinite ? std::optional(fresh.guess) : std::nullopt;
  }

  const Search& search_;
  const Game& game_;
  bool canonical_;
  std::function<bool()> abandon_;
  std::atomic<bool> failed_ = false;
  tbb::enumerable_thread_specific<Cost> costs_;
};

}  // namespace

std::optional<Tree> canonical_tree(const Search& search, const Part& root, bool forced) {
  return TreeBuilder(search, true, [&] { return search.stop().load(); }).build(root, forced);
}

std::optional<Tree> known_tree(const Search& search, const Part& root, bool forced,
                               const std::function<bool()>& abandon) {
  return TreeBuilder(search, false, abandon).build(root, forced);
}

}  // namespace mastermind::exact
