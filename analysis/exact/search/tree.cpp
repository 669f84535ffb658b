#include "analysis/exact/search/tree.hpp"

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {
namespace {

/// Of a sample of members, the one that tells most of a sample of secrets apart.
Code quick_guess(const Game& game, const Subset& set) {
  if (game.positional) return game.secret(set.ids[set.ids.size() / 2]);
  std::array<Id, 2 * kernel::block_lanes> sample{};
  const std::size_t count = std::min(sample.size(), set.ids.size());
  for (std::size_t i = 0; i < count; ++i) {
    sample[i] = set.ids[(i * set.ids.size() + mix(i) % (set.ids.size() - count + 1)) / count];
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

  std::optional<Tree> build(Subset root, bool forced) {
    Tree tree;
    grow(root, forced, 1, tree.strategy, tree.cost);
    if (failed_) return {};
    return tree;
  }

  std::optional<Code> first_guess(Subset& root) const {
    if (root.size() == 1) return game_.secret(root.ids[0]);
    const Scratch<Split> split(root.ids.size());
    return choose(root, false, *split) ? std::optional(split->guess()) : std::nullopt;
  }

 private:
  void grow(Subset& set, bool forced, int depth, Strategy& node, Cost& cost) {
    if (set.size() > 64 && abandon_()) failed_ = true;
    if (failed_) return;
    if (set.size() == 1 && !forced) {
      node.guess = game_.secret(set.ids[0]);
      return cost.add(depth);
    }
    const Scratch<Split> split(set.ids.size());
    if (!choose(set, forced, *split)) {
      failed_ = true;
      return;
    }
    node.guess = split->guess();
    const std::span<Subset> classes = split->classes();
    std::ranges::sort(classes, {}, [&](const Subset& child) { return game_.reply(child.reply); });
    node.branches.resize(classes.size());
    Total found = set.size();
    for (const Subset& child : classes) found -= child.size();
    cost.add(depth, found);
    const auto grow_branch = [&](std::size_t i, Cost& sum) {
      node.branches[i].reply = game_.reply(classes[i].reply);
      grow(classes[i], false, depth + 1, node.branches[i].next, sum);
    };
    if (search_.pass().threads == 1 || set.size() < 256) {
      for (std::size_t i = 0; i < classes.size(); ++i) grow_branch(i, cost);
      return;
    }
    std::vector<Cost> parts(classes.size());
    for_each_index(classes.size(), [&](std::size_t i) { grow_branch(i, parts[i]); });
    for (const Cost& part : parts) {
      for (int guess = 1; guess <= part.worst(); ++guess)
        cost.add(guess, part.distribution[guess - 1]);
    }
  }

  /// Leaves the chosen guess in `split`, with upper bounds for its classes that add up to the
  /// set's.
  bool choose(Subset& set, bool forced, Split& split) const {
    const Scratch<Layout> layout(set.ids.size());
    layout->assign(game_, set.ids);
    const auto reaches = [&](Code guess, const Fanouts& fanouts) {
      split.assign(game_, set, *layout, guess, fanouts);
      if (set.bounds.upper < infinite) search_.decide(split, set.bounds.upper + 1);
      return split.bounds().upper <= set.bounds.upper;
    };
    if (set.left == 0) set.left = uncapped;  // Quick guesses have broken the cap.
    if (!canonical_) {
      const bool quick = !forced && set.bounds.upper >= infinite && !recall(set);
      reaches(quick ? quick_guess(game_, set) : set.guess, all_of(set.fanout));
      return true;
    }
    if (forced) return reaches(set.guess, all_of(set.fanout));
    if (const auto guess = shortcut(set)) return reaches(*guess, all_of(set.fanout));
    const Scratch<Candidates> candidates(set.ids.size());
    Candidates::Request request{set.bounds.upper + 1};
    if (set.parent != nullptr) {
      // Its parent's search has left it a guess that reaches its total.
      split.assign(game_, set, *layout, set.guess, all_of(set.fanout));
      request.worst_estimate = 0;
      for (const Subset& part : split.classes())
        request.worst_estimate += game_.estimate(part.ids.size());
    }
    candidates->list(game_, set, *layout, request, search_.stop());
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
    return split.guess() == best->guess || reaches(best->guess, all_of(set.fanout));
  }

  /// Looks for a strategy only near the root: below quick guesses the memo has none.
  bool recall(Subset& set) const {
    if (set.parent == nullptr || set.parent->parent == nullptr ||
        set.parent->bounds.upper < infinite) {
      search_.look_up(set);
    }
    return set.bounds.upper < infinite;
  }

  /// The guess for a set that is settled without a search, whatever else is known of it.
  std::optional<Code> shortcut(const Subset& set) const {
    Subset fresh{.ids = set.ids, .fanout = game_.widest(), .left = set.left};
    bound_by_size(game_, fresh, Floor(fresh.left));
    if (!fresh.bounds.exact()) bound_by_members(game_, fresh);
    return fresh.bounds.upper < infinite ? std::optional(fresh.guess) : std::nullopt;
  }

  const Search& search_;
  const Game& game_;
  bool canonical_;
  std::function<bool()> abandon_;
  std::atomic<bool> failed_ = false;
};

}  // namespace

std::optional<Tree> canonical_tree(const Search& search, const Subset& root, bool forced) {
  return TreeBuilder(search, true, [&] { return search.stop().load(); }).build(root, forced);
}

std::optional<Code> canonical_guess(const Search& search, Subset root) {
  return TreeBuilder(search, true, {}).first_guess(root);
}

std::optional<Tree> first_tree(const Game& game, Memo& memo, const Subset& root,
                               std::optional<Code> first, const std::atomic<bool>& stop) {
  for (int width = 1; !stop; width = width < widest_pass ? 3 * width : full_width) {
    const Search search(game, memo, {.width = width, .satisfice = true}, stop);
    Subset found = root;
    if (first) {
      found.bounds = search.search_guess(root, *first, infinite);
      found.guess = *first;
    } else {
      search.search(found, infinite);
    }
    if (found.bounds.upper < infinite) {
      return known_tree(Search(game, memo, {.satisfice = true}, stop), found, first.has_value(),
                        [&] { return stop.load(); });
    }
    if (width == full_width) break;
  }
  return {};
}

std::optional<Tree> known_tree(const Search& search, const Subset& root, bool forced,
                               const std::function<bool()>& abandon) {
  return TreeBuilder(search, false, abandon).build(root, forced);
}

}  // namespace mastermind::exact
