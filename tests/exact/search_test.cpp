#include <gtest/gtest.h>

#include <thread>

#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/verify.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/solve/solve.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {
namespace {

Pruning random_pruning(std::mt19937_64& random) {
  Pruning pruning;
  for (bool* rule :
       {&pruning.counting, &pruning.breadth, &pruning.members, &pruning.multisets,
        &pruning.group_fanout, &pruning.screen, &pruning.symmetry, &pruning.dead_colors,
        &pruning.memo, &pruning.canonical, &pruning.shares, &pruning.reach, &pruning.anagrams,
        &pruning.merit, &pruning.spread, &pruning.nearness}) {
    *rule = random() % 4 != 0;
  }
  if (random() % 2 == 0) pruning.batch = 1 + random() % 10;
  pruning.least_for_threads = 4;
  pruning.easy_anagrams = 0;
  pruning.most_light_pegs = 0;
  return pruning;
}

void expect_only_consistent_guesses(Position position, const Strategy& strategy) {
  EXPECT_TRUE(fits(position, strategy.guess) && is_secret(position.rules, strategy.guess));
  position.rows.emplace_back();
  for (const Branch& branch : strategy.branches) {
    position.rows.back() = {strategy.guess, branch.reply};
    expect_only_consistent_guesses(position, branch.next);
  }
}

/// The strategy obeys the options, and costs what the solution says.
void expect_replays(const Position& position, const SolveOptions& options,
                    const Solution& solution) {
  ASSERT_TRUE(solution.strategy);
  const Verdict verdict = verify(position, *solution.strategy);
  ASSERT_TRUE(verdict.valid());
  EXPECT_EQ(verdict.cost, solution.cost);
  EXPECT_LE(solution.cost.worst(), options.max_guesses.value_or(1000));
  EXPECT_EQ(solution.strategy->guess, options.first.value_or(solution.strategy->guess));
  if (options.consistent) expect_only_consistent_guesses(position, *solution.strategy);
}

void check_random_problem(std::uint64_t seed, int most_guesses, std::size_t least_secrets,
                          std::size_t most_secrets, int threads = 1) {
  std::mt19937_64 random(seed);
  const auto [position, options, answer] =
      testing::random_trial(random, most_guesses, least_secrets, most_secrets);
  const bool feasible = answer < testing::NaiveSolver::impossible;

  SCOPED_TRACE("seed " + std::to_string(seed) + ": " + to_string(position.rules));
  const std::vector<Kernel> kernels = available_kernels();
  const Solution solution =
      solve(position, options, {.threads = threads, .kernel = kernels[random() % kernels.size()]},
            {.pruning = seed % 3 == 0 ? Pruning{} : random_pruning(random)});
  ASSERT_EQ(solution.status, feasible ? SolveStatus::Optimal : SolveStatus::Infeasible);
  if (!feasible) return;
  EXPECT_EQ(solution.lower_bound, answer);
  EXPECT_EQ(options.objective == Objective::Worst ? solution.cost.worst() : solution.cost.total(),
            answer);
  expect_replays(position, options, solution);
}

TEST(Search, AgreesWithTheNaiveSolverAcrossRulesOptionsAndSwitches) {
  for (int seed = 0; seed < 300; ++seed) check_random_problem(seed, 130, 1, 20);
}

TEST(Search, SlowAgreesWithTheNaiveSolverOnLargerSets) {
  for (int seed = 1000; seed < 1150; ++seed) check_random_problem(seed, 130, 1, 64);
}

// Group fanouts start at 40 secrets, and the screen needs many open guesses.
TEST(Search, SlowAgreesWithTheNaiveSolverWhereThreadsAndTheScreenWork) {
  static std::atomic<int> tasks;
  before_each_task = [] { ++tasks; };
  // The seeds left out take the naive solver minutes.
  for (const int seed :
       {2000, 2002, 2003, 2004, 2005, 2006, 2007, 2010, 2011, 2012, 2013, 2015, 2017, 2018, 2019}) {
    check_random_problem(seed, 700, 100, 150, 2 + seed % 3);
  }
  for (int seed = 3000; seed < 3400; ++seed) check_random_problem(seed, 130, 16, 64, 2 + seed % 3);
  before_each_task = nullptr;
  EXPECT_GT(tasks, 1000);
}

TEST(Search, SlowGivesOneAnswerWithEachRuleSwitchedOff) {
  const Position position{parse_board("4x5")};
  for (bool Pruning::*rule :
       {&Pruning::breadth, &Pruning::members, &Pruning::multisets, &Pruning::group_fanout,
        &Pruning::screen, &Pruning::symmetry, &Pruning::dead_colors, &Pruning::memo,
        &Pruning::canonical, &Pruning::shares, &Pruning::merit, &Pruning::spread,
        &Pruning::nearness}) {
    Internals internals;
    internals.pruning.*rule = false;
    EXPECT_EQ(solve(position, {}, {}, internals).cost.total(), 2463);
  }
}

TEST(Search, BuildsOneTreeForAnyThreadCountAndKernel) {
  const Position position{parse_board("4x5")};
  for (const SolveOptions& options : {SolveOptions{},
                                      {.objective = Objective::Worst},
                                      {.consistent = true},
                                      {.width = 2},
                                      {.first = parse_guess(position.rules, "1112")}}) {
    const Solution first = mastermind::solve(position, options, {.threads = 1});
    int threads = 1;
    for (const Kernel kernel : available_kernels()) {
      const Solution other =
          mastermind::solve(position, options, {.threads = threads += 2, .kernel = kernel});
      EXPECT_TRUE(other.strategy == first.strategy) << to_string(kernel);
    }
  }
}

TEST(Search, BuildsOneTreeHoweverItsGuessesAreBatched) {
  const Position position{parse_board("4x5")};
  EXPECT_TRUE(solve(position, {}, {}, {.pruning = {.batch = 5}}).strategy ==
              mastermind::solve(position).strategy);
}

TEST(Search, NarrowPassesBeatTheLowestCodeUnderEveryFeedback) {
  for (const Feedback feedback : {Feedback::Counts, Feedback::Positional, Feedback::Exact}) {
    const Position position{{.pegs = 4, .colors = 5, .feedback = feedback}};
    EXPECT_LT(mastermind::solve(position, {.width = 2}).cost.total(),
              evaluate(position, Builtin::Simple).cost.total());
  }
}

TEST(Search, SlowKeepsTrueBoundsWhereverItIsCutShort) {
  const Position position{parse_board("4x7")};
  for (const double seconds : {1e-6, 0.005, 0.02, 0.05, 0.12}) {
    for (const SolveOptions& options :
         {SolveOptions{}, {.first = parse_guess(position.rules, "1123")}}) {
      const Solution solution = mastermind::solve(position, options, {.seconds = seconds});
      expect_replays(position, options, solution);
      EXPECT_LE(solution.lower_bound, 11228);
      EXPECT_EQ(solution.status == SolveStatus::Optimal,
                solution.lower_bound == solution.cost.total());
    }
  }
}

/// Its first member claims a strategy once the second is at work, and the second never finishes.
class LuckyRemotes : public Remotes {
 public:
  int size() const override { return 2; }

  Bounds attempt(int member, const Unit& unit, Journal& /*journal*/, Hints* /*hints*/,
                 const std::function<bool()>& stop) override {
    if (member == 1) second_started = true;
    const Deadline patience({.seconds = 20});
    while (!stop() && (member == 1 || !second_started) && !patience.passed()) {
      std::this_thread::yield();
    }
    if (member == 1) second_canceled = stop();
    return {0, member == 0 ? unit.limit - 1 : infinite};
  }

  std::atomic<bool> second_started = false;
  std::atomic<bool> second_canceled = false;
};

TEST(Search, SlowCancelsRemoteWorkersOnceOneHasWon) {
  const Rules rules = parse_board("5x8");
  const Position position{rules, {parse_row(rules, "11234=1/1"), parse_row(rules, "15256=1/1")}};
  const Game game(rules, list_secrets(position), false, Kernel::Auto);
  Memo memo(1 << 24);
  Journal journal;
  LuckyRemotes remotes;
  Recorder recorder(game, {&journal, &remotes});
  const std::atomic<bool> stop = false;
  Subset root = root_of(game, uncapped);
  // Seconds of work for one thread, which finds nothing below this limit.
  Search(game, memo, {.satisfice = true, .observer = &recorder}, stop).search(root, 3600);
  EXPECT_EQ(root.bounds.upper, 3599);
  EXPECT_TRUE(remotes.second_canceled);
}

TEST(Search, CallsANarrowResultABound) {
  const Solution solution = mastermind::solve({}, {.width = 3});
  EXPECT_EQ(solution.status, SolveStatus::Bounded);
  EXPECT_LT(solution.lower_bound, 5625);
  EXPECT_LT(solution.cost.total(), 5668);  // The best one-step heuristic (Kooi 2005).
  expect_replays({}, {}, solution);
}

TEST(Search, ProvesWhatIsAskedAndNoFalsehood) {
  const Position position{parse_board("4x5")};
  EXPECT_GE(mastermind::solve(position, {.at_least = 2400}).lower_bound, 2400);
  EXPECT_EQ(mastermind::solve(position, {.at_least = 2464}).lower_bound, 2463);
}

TEST(Search, SlowReportsTrueBoundsAndAGrowingShare) {
  constexpr std::int64_t published = 20471;  // arfst23/Mastermind
  std::vector<SolveProgress> reports;
  std::atomic<bool> enough = false;
  const SolveOptions options{.on_progress = [&](const SolveProgress& progress) {
    if (progress.share_done) reports.push_back(progress);
    enough = !reports.empty() && reports.back().share_done > reports.front().share_done;
  }};
  // The scalar kernel makes it last for many reports.
  mastermind::solve({parse_board("4x8")}, options,
                    {.threads = 1, .kernel = Kernel::Scalar, .interrupt = &enough});
  ASSERT_TRUE(enough);
  EXPECT_TRUE(std::ranges::is_sorted(reports, {}, &SolveProgress::share_done));
  EXPECT_LT(reports.front().share_done, 1);
  for (const SolveProgress& report : reports) {
    EXPECT_LE(report.lower_bound, published);
    EXPECT_GE(report.upper_bound, published);
    EXPECT_EQ(report.seconds_left > 0, report.share_done < 1);
  }
}

TEST(Search, SlowWithholdsAnEstimateThatRestsOnNothing) {
  std::vector<SolveProgress> reports;
  std::atomic<bool> enough = false;
  const SolveOptions options{.on_progress = [&](const SolveProgress& progress) {
    if (progress.share_done) reports.push_back(progress);
    enough = !reports.empty();
  }};
  mastermind::solve({parse_board("5x7")}, options, {.interrupt = &enough});
  ASSERT_TRUE(enough);
  EXPECT_LT(reports.front().seconds_left, 1000 * reports.front().seconds);
}

TEST(Search, SlowHandlesSetsTooLargeForSixteenBitCounters) {
  const Position position{parse_board("6x7")};
  const SolveOptions options{.width = 1};
  const Solution solution = mastermind::solve(position, options);
  expect_replays(position, options, solution);
  EXPECT_LT(solution.cost.average(), 5.7);
}

}  // namespace
}  // namespace mastermind::exact
