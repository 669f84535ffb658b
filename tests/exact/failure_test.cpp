#include <gmock/gmock.h>
#include <tbb/task.h>
#include <tbb/task_group.h>

#include <mastermind/error.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/solve.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/runtime/parallel.hpp"

// What a search leaves behind when one of its tasks fails, or when its bounds contradict each
// other.
namespace mastermind::exact {
namespace {

/// While it lives, the n-th parallel task throws, or cancels its loop.
class Fault {
 public:
  Fault(int task, bool throwing) {
    tasks_left = task;
    throws = throwing;
    before_each_task = [] {
      if (--tasks_left != 0) return;
      if (throws) throw std::bad_alloc();
      tbb::task::current_context()->cancel_group_execution();
    };
  }
  ~Fault() { before_each_task = nullptr; }

  static inline std::atomic<int> tasks_left;
  static inline bool throws;
};

/// Whether the work came to its end.
bool survives(int task, bool throwing, const std::function<void()>& work) {
  const Fault fault(task, throwing);
  try {
    work();
    return true;
  } catch (const std::bad_alloc&) {
    return false;
  } catch (const Error&) {
    return false;
  }
}

TEST(Failure, SlowLeavesOnlyTrueBoundsWhicheverTaskFails) {
  const Rules rules = parse_board("4x8");
  const Game game(rules, list_secrets({rules, {parse_row(rules, "1234=0/1")}}), false,
                  Kernel::Auto);
  const std::atomic<bool> stop = false;
  Memo trusted(1 << 26);
  const auto least_total = [&](Subset set) {
    Search(game, trusted, {}, stop).search(set, infinite);
    return set.bounds.upper;
  };
  // Every class of every guess, by its name among the hints.
  const Subset whole = root_of(game, uncapped);
  std::map<std::uint64_t, std::vector<Id>> sets;
  Layout layout;
  layout.assign(game, whole.ids);
  for (const Code guess : list_guesses(rules)) {
    Split split;
    split.assign(game, whole, layout, guess, all_of(whole.fanout));
    for (const Subset& set : split.classes()) {
      Layout codes;
      codes.assign(game, set.ids);
      sets[fingerprint_of(game, codes.codes(), uncapped)].assign(set.ids.begin(), set.ids.end());
    }
  }

  int failures = 0;
  for (int task = 1; task < 200; task += 1 + task / 4) {
    for (const bool throwing : {false, true}) {
      SCOPED_TRACE(std::to_string(task) + (throwing ? " throws" : " cancels"));
      Memo memo(1 << 26);
      Journal journal;
      Hints hints;
      journal.take_changes();
      Recorder recorder(game, {.journal = &journal, .hints = &hints});
      const Search search(game, memo, {.threads = 4, .observer = &recorder}, stop);
      Subset root = whole;
      const auto work = [&] {
        run_with_threads({.threads = 4}, [&] { search.search(root, infinite); });
      };
      failures += survives(task, throwing, work) ? 0 : 1;
      for (const Hint hint : hints.from(0)) {
        if (!sets.contains(hint.fingerprint)) continue;
        ASSERT_LE(hint.lower, least_total({.ids = sets[hint.fingerprint], .fanout = whole.fanout}));
      }
      for (const auto& [place, known] : journal.take_changes().written) {
        Trail trail(game, place);
        const Total truth = place.guess ? Search(game, trusted, {}, stop)
                                              .search_guess(trail.end(), *place.guess, infinite)
                                              .upper
                                        : least_total(trail.end());
        ASSERT_LE(known.bounds.lower, truth);
      }
      root = whole;
      work();  // It builds on what the memo was left with.
      ASSERT_EQ(root.bounds.lower, least_total(whole));
    }
  }
  EXPECT_GT(failures, 10);
}

TEST(Failure, NeverYieldsAPartOfATree) {
  const Position position{parse_board("4x6")};
  int failures = 0;
  for (int task = 1; task < 400; task += 1 + task / 2) {
    const auto play = [&] {
      // Knuth (1977).
      EXPECT_EQ(evaluate(position, Builtin::Knuth, {}, {.threads = 3}).cost.total(), 5801);
    };
    const auto prove = [&] {
      const Solution solution = mastermind::solve(position, {}, {.threads = 3});
      EXPECT_EQ(solution.cost.total(), 5625);  // Koyama and Lai (1993).
      EXPECT_EQ(solution.lower_bound, 5625);
    };
    failures += (survives(task, false, play) ? 0 : 1) + (survives(task, false, prove) ? 0 : 1);
  }
  EXPECT_GT(failures, 0);
}

TEST(Failure, BoundsThatCrossStopAProof) {
  const Game game(parse_board("3x4"), list_secrets({parse_board("3x4")}), false, Kernel::Auto);
  const std::atomic<bool> stop = false;
  // The least total is 206 (Goddard 2004), and counting alone gives far more than 100.
  for (const Bounds planted : {Bounds{0, 100}, Bounds{207, 206}, Bounds{230, infinite}}) {
    Memo memo(1 << 20);
    Subset root = root_of(game, uncapped);
    memo.store(address_of(game, root).key, root.ids.size(), {planted});
    EXPECT_THROW(Search(game, memo, {}, stop).search(root, infinite), Contradiction)
        << planted.lower;
  }
}

}  // namespace
}  // namespace mastermind::exact
