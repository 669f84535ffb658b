#include "analysis/exact/within/misses.hpp"

#include <mutex>

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/exact/within/openers.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {
namespace {

bool is_settled(const Subset& set, Total limit) {
  return set.bounds.exact() || set.bounds.lower >= limit;
}

Bounds sum_of(std::span<const Subset> classes) {
  Bounds sum{0, 0};
  for (const Subset& set : classes) {
    sum = {std::min(infinite, sum.lower + set.bounds.lower),
           std::min(infinite, sum.upper + set.bounds.upper)};
  }
  return sum;
}

/// The set, with the bounds that its size gives on its total under another cap.
Subset as_total(const Game& game, const Subset& set, int left) {
  Subset other{.ids = set.ids,
               .fanout = set.fanout,
               .left = static_cast<std::uint8_t>(left),
               .parent = &set};
  bound_by_size(game, other, game.floor(other.fanout, left));
  return other;
}

}  // namespace

Address MissSearch::address(const Game& game, const Subset& set, int rounds) {
  const Address own = address_of(game, set);
  return {own.key.salted(rounds), own.relabeling};
}

// Guessing members in turn finds at least one secret a round, and all of a set within its size.
void MissSearch::count(Subset& set, int rounds) const {
  const Total n = set.size();
  const bool breaks_cap = n > findable(game_, set.fanout, set.left);
  const bool is_free = set.left == uncapped || n <= set.left;
  set.bounds = {breaks_cap ? infinite : std::max<Total>(0, n - findable(game_, set.fanout, rounds)),
                !is_free      ? infinite
                : n <= rounds ? 0
                              : n - std::min(rounds, 1)};
  set.guess = game_.secret(set.ids[0]);
}

void MissSearch::search(Subset& set, int rounds, Total limit) const {
  if (is_settled(set, limit) || stop_) return;
  const Address place = address(game_, set, rounds);
  pass_.recall(game_, memos_.misses, place, set);
  const Bounds before = set.bounds;
  if (!is_settled(set, limit)) bound_by_caps(set, rounds, limit);
  if (!is_settled(set, limit) && !stop_)
    try_guesses(set, rounds, std::min(limit, set.bounds.upper));
  if (set.bounds == before) return;
  pass_.record(game_, memos_.misses, place, set);
  if (listener_ && pass_.proves() && rounds >= 4) listener_(set);
}

Subset MissSearch::within_cap(const Subset& set, int left) const {
  Subset other = as_total(game_, set, left);
  // A narrow pass would miss too many of the rare strategies that meet a tight cap.
  const int width = pass_.proves() || left <= 3 ? full_width : 3 * pass_.width;
  Search(game_, memos_.totals, {width, true, pass_.threads}, stop_).search(other, infinite);
  return other;
}

void MissSearch::bound_by_caps(Subset& set, int rounds, Total limit) const {
  const auto learn = [&](int left, Total if_met, Total if_not) {
    const Subset other = within_cap(set, left);
    if (other.bounds.lower >= infinite) set.bounds.tighten({if_not});
    if (other.bounds.upper < infinite && if_met < set.bounds.upper) {
      set.bounds.upper = if_met;
      set.guess = other.guess;
    }
    pass_.reconcile(set.bounds);
  };
  if (set.left != uncapped && set.left <= rounds) return learn(set.left, 0, infinite);
  if (set.left != uncapped && rounds >= 2 && game_.pruning.relaxation) {
    // A cap only takes strategies away, and the search without it is far quicker.
    Subset free = set;
    free.left = uncapped;
    count(free, rounds);
    search(free, rounds, limit);
    set.bounds.tighten({free.bounds.lower});
    pass_.reconcile(set.bounds);
  }
  if (!is_settled(set, limit) && set.bounds.lower == 0 && rounds >= 3) learn(rounds, 0, 1);
  if (!is_settled(set, limit) && set.bounds.upper >= infinite)
    learn(set.left, set.size(), infinite);
}

void MissSearch::try_guesses(Subset& set, int rounds, Total first_limit) const {
  const Scratch<Openers> openers(set.ids.size());
  openers->list(game_, set, rounds, first_limit, rounds <= 2 ? 0 : pass_.width, stop_);
  const std::span<const Openers::Opener> all = openers->all();
  std::atomic<Total> limit = first_limit;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  Total floor = openers->floor_of_rest();
  const auto take_guesses = [&](std::size_t end) {
    const Scratch<Split> split(set.ids.size());
    for (std::size_t i = next; i < end && !stop_ && limit > set.bounds.lower; i = next) {
      if (!next.compare_exchange_weak(i, i + 1)) continue;
      Bounds bounds{all[i].floor};
      if (bounds.lower < limit) {
        split->assign(game_, set, openers->layout(), all[i].guess, all_of(set.fanout));
        bounds = decide(*split, rounds - 1, limit);
      }
      const std::scoped_lock lock(mutex);
      floor = std::min(floor, bounds.lower);
      if (bounds.upper >= limit) continue;
      limit = set.bounds.upper = bounds.upper;
      set.guess = all[i].guess;
    }
  };
  take_guesses(std::min<std::size_t>(1, all.size()));
  if (pass_.threads > 1 && rounds >= 4 && all.size() >= 32) {
    for_each_index(pass_.threads, [&](std::size_t) { take_guesses(all.size()); });
  } else {
    take_guesses(all.size());
  }
  // The guesses that were dropped for telling nothing do no better than the upper bound.
  if (!stop_ && next == all.size()) set.bounds.tighten({std::min(floor, set.bounds.upper)});
  pass_.reconcile(set.bounds);
}

Bounds MissSearch::search_guess(const Subset& set, int rounds, Code guess, Split& split,
                                Total limit) const {
  split.assign(game_, set, guess);
  return decide(split, rounds - 1, limit);
}

/// `rounds` are those that the classes have.
Bounds MissSearch::decide(Split& split, int rounds, Total limit) const {
  const std::span<Subset> classes = split.classes();
  for (Subset& set : classes) count(set, rounds);
  Total lower = sum_of(classes).lower;
  const auto for_open_classes = [&](const auto& step) {
    for (Subset& set : classes) {
      if (lower >= limit) return;
      if (set.bounds.exact()) continue;
      lower -= set.bounds.lower;
      step(set);
      lower += set.bounds.lower;
    }
  };
  for_open_classes([&](Subset& set) {
    tighten_by_breadth(game_, set.ids, set.fanout);
    count(set, rounds);
  });
  if (lower < limit && limit < infinite && rounds >= 3 && pass_.proves() && game_.pruning.shares) {
    ask_for_shares(classes, rounds, limit);
    lower = sum_of(classes).lower;
  }
  for_open_classes(
      [&](Subset& set) { search(set, rounds, limit < infinite ? limit - lower : infinite); });
  return sum_of(classes);
}

/// As in split.hpp, it is far cheaper to raise several classes part of the way than one all the
/// way.
void MissSearch::ask_for_shares(std::span<Subset> classes, int rounds, Total limit) const {
  const MissSearch narrow(game_, memos_, {.width = rounds > 3 ? 3 : 1}, stop_);
  Total room = 0;
  std::size_t probed = 0;
  while (probed < classes.size() && room < 2 * (limit - sum_of(classes).lower) + 2) {
    Subset& set = classes[probed++];
    pass_.recall(game_, memos_.misses, address(game_, set, rounds), set);
    Subset copy = set;
    narrow.search(copy, rounds, infinite);
    set.bounds.upper = copy.bounds.upper;
    set.guess = copy.guess;
    room += std::min(set.bounds.upper, set.size()) - std::min(set.bounds.lower, set.size());
  }
  while (probed > 0 && room > 0) {
    Subset& set = classes[--probed];
    const Total shortfall = limit - sum_of(classes).lower;
    const Total own =
        std::min(set.bounds.upper, set.size()) - std::min(set.bounds.lower, set.size());
    if (shortfall <= 0 || shortfall > room) return;
    search(set, rounds, set.bounds.lower + shortfall * own / room);
    room -= own;
  }
}

std::optional<Tree> MissSearch::tree(const Subset& set, int rounds, bool forced,
                                     Memo& spare) const {
  Tree tree;
  if (!grow(set, rounds, forced, spare, 0, tree.strategy, tree.cost)) return {};
  return tree;
}

bool MissSearch::grow(Subset set, int rounds, bool forced, Memo& spare, int depth, Strategy& node,
                      Cost& cost) const {
  const Total misses = set.bounds.upper;
  if (!forced && (misses == 0 || misses == set.size())) {
    const int left = misses == 0 ? std::min<int>(rounds, set.left) : set.left;
    std::optional<Tree> rest = first_tree(game_, spare, as_total(game_, set, left), {}, stop_);
    if (!rest) return false;
    node = std::move(rest->strategy);
    for (int i = 0; i < rest->cost.worst(); ++i)
      cost.add(depth + i + 1, rest->cost.distribution[i]);
    return true;
  }
  std::vector<Code> guesses;
  if (pass_.proves() && !forced) {
    Openers openers;
    openers.list(game_, set, rounds, misses + 1, 0, stop_);
    for (const Openers::Opener& opener : openers.all()) guesses.push_back(opener.guess);
  }
  guesses.push_back(set.guess);
  Split split;
  const auto reaches = [&](Code guess) {
    return search_guess(set, rounds, guess, split, misses + 1).upper <= misses;
  };
  if (std::ranges::none_of(guesses, reaches) || stop_) return false;
  node.guess = split.guess();
  std::ranges::sort(split.classes(), {},
                    [&](const Subset& child) { return game_.reply(child.reply); });
  Total found = set.size();
  for (const Subset& child : split.classes()) {
    found -= child.size();
    Branch& branch = node.branches.emplace_back(Branch{game_.reply(child.reply)});
    if (!grow(child, rounds - 1, false, spare, depth + 1, branch.next, cost)) return false;
  }
  cost.add(depth + 1, found);
  return true;
}

}  // namespace mastermind::exact
