#include <gmock/gmock.h>

#include <mastermind/verify.hpp>

#include "analysis/solve/solve.hpp"
#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

/// The definition. A set that cannot meet its cap finds a large negative number.
class NaiveFinder {
 public:
  NaiveFinder(const Rules& rules, bool consistent) : naive_(rules, consistent) {}

  std::int64_t found(const std::vector<Code>& secrets, int rounds, int left) {
    if (left != NaiveSolver::no_cap && naive_.total(secrets, left) >= NaiveSolver::impossible)
      return -1000;
    if (rounds == 0 || secrets.size() == 1) return std::min(rounds, 1);
    const auto [known, is_new] = known_.try_emplace({rounds, left, secrets}, -1000);
    for (const Code guess : is_new ? naive_.guesses_for(secrets) : std::vector<Code>{}) {
      if (known->second == std::ssize(secrets)) break;
      known->second = std::max(known->second, found_after(guess, secrets, rounds, left));
    }
    return known->second;
  }

  std::int64_t found_after(Code guess, const std::vector<Code>& secrets, int rounds, int left) {
    std::int64_t sum = std::ranges::count(secrets, guess);
    for (const auto& part : naive_.classes(guess, secrets)) {
      sum += found(part, rounds - 1, left == NaiveSolver::no_cap ? left : left - 1);
    }
    return sum;
  }

 private:
  NaiveSolver naive_;
  std::map<std::tuple<int, int, std::vector<Code>>, std::int64_t> known_;
};

void check_within(int seed, std::size_t most_secrets, int rounds, exact::Pruning pruning = {}) {
  SCOPED_TRACE(seed);
  Study study(seed, most_secrets);
  SolveOptions& options = study.options;
  options.objective = Objective::Average;
  options.within = rounds;
  if (seed % 2 == 0) options.max_guesses = rounds + 1 + seed / 2 % 2;
  NaiveFinder naive(study.position.rules, options.consistent);
  const std::int64_t most =
      options.first ? naive.found_after(*options.first, study.secrets, rounds, study.cap())
                    : naive.found(study.secrets, rounds, study.cap());
  const Solution solution =
      exact::solve(study.position, options, {.threads = 1 + seed % 2}, {pruning});
  ASSERT_EQ(solution.status, most < 0 ? SolveStatus::Infeasible : SolveStatus::Optimal);
  if (most < 0) return;
  EXPECT_EQ(solution.found, most);
  EXPECT_EQ(solution.upper_bound, most);
  EXPECT_FALSE(solution.lower_bound);
  const Cost cost = verify(study.position, *solution.strategy).cost;
  EXPECT_EQ(cost, solution.cost);
  EXPECT_LE(cost.worst(), study.cap());
  EXPECT_EQ(solution.strategy->guess, options.first.value_or(solution.strategy->guess));
  std::int64_t replayed = 0;
  for (int i = 0; i < std::min(rounds, cost.worst()); ++i) replayed += cost.distribution[i];
  EXPECT_EQ(replayed, most);
}

TEST(Within, AgreesWithTheDefinition) {
  for (int seed = 0; seed < 150; ++seed) check_within(seed, 20, 1 + seed / 4 % 3);
}

TEST(Within, SlowAgreesWithEachRuleSwitchedOff) {
  using exact::Pruning;
  for (bool Pruning::*rule :
       {&Pruning::counting, &Pruning::breadth, &Pruning::multisets, &Pruning::symmetry,
        &Pruning::dead_colors, &Pruning::memo, &Pruning::shares, &Pruning::relaxation}) {
    Pruning pruning;
    pruning.*rule = false;
    for (int seed = 0; seed < 32; ++seed) check_within(seed, 12, 1 + seed / 4 % 4, pruning);
  }
}

TEST(Within, SlowAgreesWithTheDefinitionOverMoreRounds) {
  for (int seed = 200; seed < 240; ++seed) check_within(seed, 40, 3 + seed / 4 % 3);
}

TEST(Within, SlowGivesSlovesnovsValueForTheClassicBoard) {
  const auto answer = run("solve 4x6 --within 4 --max-guesses 5 --json").json();
  EXPECT_EQ(answer["objective"], "within");
  EXPECT_EQ(answer["status"], "optimal");
  EXPECT_EQ(answer["found"], 757);
  EXPECT_EQ(answer["worst"], 5);
  EXPECT_EQ(answer["lower_bound"], nullptr);
}

TEST(Within, BelongsToACheckpointsProblemAndToNoCertificate) {
  const Scratch folder;
  const std::string command = "solve 3x5 --json --checkpoint " + folder.path("c.db");
  const auto first = run(command + " --within 4").json();
  EXPECT_EQ(run(command + " --within 4").json()["found"], first["found"]);
  for (const std::string other : {"", " --within 3"}) {
    EXPECT_THAT(run(command + other).err, ::testing::HasSubstr("another problem"));
  }
  EXPECT_THAT(run("solve 3x5 --within 3 --certificate " + folder.path("c")).err,
              ::testing::HasSubstr("a certificate cannot state"));
}

}  // namespace
}  // namespace mastermind::testing
