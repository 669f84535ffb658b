#include "analysis/exact/search/search.hpp"

#include <cassert>
#include <future>
#include <mutex>

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/bounds/screen.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/runtime/parallel.hpp"

// The recursion, from the top down: expand() a set, try its guesses, refute() each, advance() its
// split, and answer() for a class by expanding that.
namespace mastermind::exact {
namespace {

Stage after(Stage stage) {
  return static_cast<Stage>(static_cast<int>(stage) + 1);
}

/// Without a limit, only the cap can refute a guess, and its largest class nearly always decides
/// that.
bool needs_search(const Split& split, Total limit) {
  return split.stage == Stage::SecondProbe || limit >= infinite;
}

}  // namespace

/// The guesses for one set. Threads take them in order and try each against a shared limit, which
/// falls whenever one of them beats it.
struct Search::Trial {
  Subset& set;
  const std::atomic<bool>& stop;
  const bool has_allowance;  ///< Then its guesses are nearly always refuted, all of them.
  const std::unique_ptr<Watch> watch;
  const Scratch<Layout> layout{set.ids.size()};
  const Scratch<Candidates> candidates{set.ids.size()};
  std::optional<Screen> screen;

  std::atomic<Total> limit = infinite;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> ended = false;  ///< A guess is good enough, or a thread has failed.
  std::mutex mutex;
  Total floor = infinite;  ///< The least lower bound of the guesses refuted so far.

  bool is_over() const { return ended || stop; }
};

void Search::search(Subset& set, Total limit) const {
  do {
    expand(set, limit, 0, nullptr);
  } while (!settles(set, limit) && !stop_);
}

/// As search(), but it may settle for a lower limit: one that leaves only `most_guesses` to try, or
/// one that an interrupted search had nearly proven.
void Search::expand(Subset& set, Total limit, std::size_t most_guesses, Split* owner) const {
  assert(!set.ids.empty() && std::ranges::is_sorted(set.ids));
  assert(set.fanout.member <= set.fanout.any && set.bounds.lower <= set.bounds.upper);

  // Bound the set cheaply.
  while (set.stage < Stage::Members && !settles(set, limit)) advance(set);
  if (settles(set, limit)) return;

  // Look it up. Another thread may have been here since the last look.
  const Address address = locate(set, owner);
  pass_.recall(game_, memo_, address, set);
  if (settles(set, limit) || stop_) return;
  const Bounds before = set.bounds;

  // A class has had its hard subsets tried by its split.
  if (set.parent == nullptr && limit >= infinite &&
      refute_by(find_suspects(game_, {&set, 1}).groups)) {
    return pass_.record(game_, memo_, address, set);
  }

  // List the guesses that cheap bounds cannot refute.
  Trial trial{set, stop_, most_guesses > 0,
              pass_.observer != nullptr ? pass_.observer->watch(pass_, set) : nullptr};
  limit = std::min(limit, set.bounds.upper);
  if (trial.watch) limit = trial.watch->resume(limit);
  trial.layout->assign(game_, set.ids);
  Candidates& candidates = *trial.candidates;
  candidates.list(
      game_, set, *trial.layout,
      {limit, static_cast<std::size_t>(pass_.width_for(set)), most_guesses, pass_.tapers, true},
      stop_);
  if (pass_.proves() && set.bounds.upper < infinite) candidates.prefer(set.guess);

  // Try each. If all are refuted, the least of their lower bounds is one for the set.
  do {
    try_batch(trial);
  } while (!trial.is_over() && candidates.list_more(trial.limit));
  const Total floor = std::min(trial.floor, candidates.floor_of_rest());
  if (!trial.is_over() && floor > set.bounds.lower) {
    assert(floor >= trial.limit);
    set.bounds.lower = floor;
    pass_.reconcile(set.bounds);
    announce(set, *trial.layout);
  }

  // Record the result.
  const bool is_harder = pass_.proves() && candidates.effort() > set.effort;
  if (is_harder) set.effort = candidates.effort();
  assert(set.bounds.upper <= before.upper && set.bounds.upper >= 2 * set.size() - 1);
  if (trial.watch && !stop_) trial.watch->finished();
  if (set.bounds != before || is_harder) pass_.record(game_, memo_, address, set);
}

void Search::try_batch(Trial& trial) const {
  Candidates& candidates = *trial.candidates;
  const std::size_t count = candidates.size();
  trial.limit = candidates.limit();
  trial.next = 0;
  if (count == 0) return;
  if (trial.watch) trial.watch->listed(candidates);

  // The first guess may set the limit that the rest are refuted against.
  if (!trial.has_allowance) try_guesses(trial, 1);
  if (trial.next == count || trial.is_over()) return;
  if (pass_.proves() && Screen::pays(game_, trial.set, candidates, trial.limit)) {
    trial.screen.emplace(
        game_, trial.set, *trial.layout, candidates,
        [this](const Subset& set, const Layout& layout) { announce(set, layout); });
  }
  // A proof's few openings take turns, so that all threads work within each.
  if (count < 3 || trial.set.size() < game_.pruning.least_for_threads ||
      (pass_.proves() && are_openings(trial.set, candidates))) {
    return try_guesses(trial, count);
  }
  const auto remotes = trial.watch ? trial.watch->hire() : std::vector<Watch::Remote>{};
  std::vector<std::future<void>> waiting;
  waiting.reserve(remotes.size());
  for (const Watch::Remote& remote : remotes) {
    waiting.push_back(std::async(std::launch::async, [&] { try_guesses(trial, count, &remote); }));
  }
  if (pass_.threads > 1) {
    for_each_index(pass_.threads, [&](std::size_t) { try_guesses(trial, count); });
  } else {
    try_guesses(trial, count);
  }
  for (std::future<void>& remote : waiting) remote.get();
  assert(trial.is_over() || trial.next == count);
}

void Search::try_guesses(Trial& trial, std::size_t end, const Watch::Remote* remote) const {
  const Scratch<Split> split(trial.set.ids.size());
  split->forget();
  Total floor = infinite;
  for (std::size_t index = trial.next; index < end && !trial.is_over(); index = trial.next) {
    // The early guesses may lower the limit, and the late ones mostly fall to the screen.
    const std::size_t most = trial.screen && remote == nullptr ? Screen::most_guesses : 1;
    const std::size_t safe = trial.has_allowance ? most : index < 3 ? 1 : index;
    const std::size_t count = std::min({safe, most, end - index});
    if (!trial.next.compare_exchange_weak(index, index + count)) continue;
    try {
      const auto guesses = trial.candidates->all().subspan(index, count);
      floor = std::min(floor, trial.screen ? refute_screened(trial, guesses, *split, remote)
                                           : refute(trial, guesses[0], nullptr, *split, remote));
    } catch (...) {
      trial.ended = true;
      throw;
    }
  }
  const std::scoped_lock lock(trial.mutex);
  trial.floor = std::min(trial.floor, floor);
}

/// As refute(), for all these guesses.
Total Search::refute_screened(Trial& trial, std::span<const Candidate> guesses, Split& split,
                              const Watch::Remote* remote) const {
  const Scratch<std::array<Screened, Screen::most_guesses>> scratch(0);
  Screened* const found = scratch->data();
  const Total limit = trial.limit;
  trial.screen->sift(guesses, limit, found);
  std::array<std::uint16_t, Screen::most_guesses> open;
  std::size_t count = 0;
  Total floor = infinite;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    if (found[i].floor < limit) {
      open[count++] = static_cast<std::uint16_t>(i);
    } else {
      floor = std::min(floor, found[i].floor);
      if (trial.watch) trial.watch->refuted(guesses[i], found[i].floor, false, nullptr);
    }
  }
  if (Screen::sees_most(game_, trial.set)) {
    const auto promise = [&](std::uint16_t i) { return std::pair(found[i].floor, i); };
    std::ranges::sort(open.begin(), open.begin() + count, {}, promise);
  }
  for (std::size_t i = 0; i < count && !trial.is_over(); ++i)
    floor = std::min(floor, refute(trial, guesses[open[i]], &found[open[i]], split, remote));
  return floor;
}

/// Returns a lower bound on the guess, which has reached the limit unless the trial is over. A
/// guess that beats the limit becomes the limit.
Total Search::refute(Trial& trial, const Candidate& candidate, const Screened* screened,
                     Split& split, const Watch::Remote* remote) const {
  Watch* const watch = trial.watch.get();
  const Code guess = candidate.guess;
  Total floor = screened != nullptr ? screened->floor : candidate.floor;
  if (watch != nullptr) floor = std::max(floor, watch->floor_of(guess));
  const bool searches = floor < trial.limit;
  if (searches && remote != nullptr) {
    const Bounds bounds = (*remote)(guess, trial.limit, [&] { return trial.is_over(); });
    improve(trial, guess, bounds.upper);
    floor = bounds.lower;
  } else if (searches) {
    split.assign(game_, trial.set, *trial.layout, guess, trial.candidates->fanouts(candidate),
                 screened);
    if (watch != nullptr) watch->began(candidate, split);
    for (Total limit = trial.limit; split.bounds().lower < limit && !trial.is_over();
         limit = trial.limit) {
      if (split.bounds().upper < limit) {
        improve(trial, guess, split.bounds().upper);
      } else {
        advance(split, limit);
        if (watch != nullptr) watch->advanced(split);
      }
    }
    floor = split.bounds().lower;
  }
  if (watch != nullptr && !trial.is_over()) {
    watch->refuted(candidate, floor, searches, searches && remote == nullptr ? &split : nullptr);
  }
  return floor;
}

void Search::improve(Trial& trial, Code guess, Total total) const {
  const std::scoped_lock lock(trial.mutex);
  if (total >= trial.limit) return;
  trial.limit = trial.set.bounds.upper = total;
  trial.set.guess = guess;
  pass_.reconcile(trial.set.bounds);
  if (pass_.satisfice || trial.set.bounds.exact()) trial.ended = true;
  if (trial.watch) trial.watch->improved(guess, total);
}

// Every class gets one cheap stage before any gets the next, and a search only after the last.
void Search::advance(Split& split, Total limit) const {
  assert(split.adds_up());
  if (limit >= infinite && !std::exchange(split.has_tried_anagrams, true)) {
    const Suspects suspects = find_suspects(game_, split.classes());
    if (refute_by(suspects.groups)) split.recount();
    if (pass_.proves()) split.suspect = suspects.set;
    return;
  }
  if (needs_search(split, limit)) {
    const Question question = split.next_question(game_, limit, pass_.proves());
    const Bounds before = question.set->bounds;
    answer(question, &split);
    split.update(before, question.set->bounds);
    return;
  }
  const bool skips = split.stage == Stage::Probe && !split.is_close(game_, limit);
  for (Subset& set : split.classes()) {
    if (skips || set.stage > split.stage || set.bounds.exact()) continue;
    const Bounds before = set.bounds;
    advance(set, &split);
    split.update(before, set.bounds);
    if (split.bounds().decide(limit)) return;
  }
  split.stage = after(split.stage);
}

void Search::answer(const Question& question, Split* owner) const {
  expand(*question.set, question.limit, question.most_guesses, owner);
}

/// Applies the set's next cheap stage.
void Search::advance(Subset& set, Split* owner) const {
  set.stage = after(set.stage);
  if (set.stage == Stage::Breadth && (!pass_.proves() || breadth_pays(game_, set, 48)))
    bound_by_breadth(game_, set);
  if (set.stage == Stage::Members) bound_by_members(game_, set);
  if (set.stage == Stage::Memo) pass_.recall(game_, memo_, locate(set, owner), set);
  if (set.stage == Stage::Probe && set.size() >= least_deep(game_) &&
      set.bounds.upper >= infinite) {
    probe(set, set.size() < 1500 ? 1 : 3);
  }
  if (set.stage == Stage::SecondProbe && set.size() >= large_set / 4) {
    probe(set, 32);
  }
}

/// `owner` is the split that the set is a class of, if that is at hand.
Address Search::locate(const Subset& set, Split* owner) const {
  return owner != nullptr ? owner->address(game_, set) : address_of(game_, set);
}

/// A narrow search of a large set costs little, and its total is the best estimate there is.
void Search::probe(Subset& set, int width) const {
  if (!pass_.proves() || pass_.satisfice) return;
  const Search narrow(game_, memo_, {.width = width, .threads = pass_.threads, .tapers = true},
                      stop_);
  Subset copy = set;
  narrow.search(copy, infinite);
  set.bounds.upper = copy.bounds.upper;
  set.guess = copy.guess;
  pass_.reconcile(set.bounds);
  if (set.bounds.upper < infinite || set.left == uncapped) return;
  // It often misses a tight cap, which adds little to the total of a set that can meet it.
  Subset free = subset_of(game_, set.ids, set.fanout, uncapped);
  narrow.search(free, infinite);
  if (free.bounds.upper < infinite)
    set.uncapped_total = static_cast<std::int32_t>(free.bounds.upper);
}

/// Whether it finds that one of their sets cannot meet its cap, which then has an infinite bound.
bool Search::refute_by(std::span<const Anagrams> groups) const {
  ProofsOnly observer(pass_.observer);
  for (const auto [ids, set] : groups) {
    if (set == nullptr) break;
    Subset part = subset_of(game_, ids, set->fanout, set->left);
    // Where there is a strategy, a narrow pass finds it far sooner.
    if (Subset copy = part; pass_.proves()) {
      Search(game_, memo_, {.width = 3, .satisfice = true}, stop_).search(copy, infinite);
      if (copy.bounds.upper < infinite) continue;
    }
    Search(game_, memo_, {pass_.width, true, pass_.threads, &observer}, stop_)
        .search(part, infinite);
    if (part.bounds.lower < infinite) continue;
    set->bounds.lower = infinite;
    if (!pass_.proves()) return true;
    for (const Subset* const unmet : {&part, set}) {
      const Scratch<Layout> layout(unmet->ids.size());
      layout->assign(game_, unmet->ids);
      observer.proved(*unmet, *layout);
    }
    return true;
  }
  return false;
}

void Search::announce(const Subset& set, const Layout& layout) const {
  if (pass_.observer != nullptr && pass_.proves()) pass_.observer->proved(set, layout);
}

bool Search::settles(const Subset& set, Total limit) const {
  return set.bounds.exact() || set.bounds.lower >= limit ||
         (pass_.satisfice && set.bounds.upper < limit);
}

void Search::look_up(Subset& set) const {
  while (set.stage < Stage::Memo && !set.bounds.exact()) advance(set);
}

void Search::decide(Split& split, Total limit) const {
  while (!split.bounds().decide(limit) && !(stop_ && needs_search(split, limit))) {
    advance(split, limit);
  }
}

Bounds Search::search(Split& split, Total limit) const {
  decide(split, limit);
  while (split.bounds().upper < limit && !pass_.satisfice) {
    limit = split.bounds().upper;
    decide(split, limit);
  }
  return split.bounds();
}

Bounds Search::search_guess(const Subset& set, Code guess, Total limit) const {
  const Scratch<Split> split(set.ids.size());
  split->assign(game_, set, guess);
  return search(*split, limit);
}

}  // namespace mastermind::exact
