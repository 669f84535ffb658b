#include <gmock/gmock.h>

#include <mastermind/audit.hpp>
#include <mastermind/verify.hpp>

#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

/// Any guess, even one that tells nothing, or that wastes a turn on the last secret.
Strategy random_strategy(Study& study, const std::vector<Code>& secrets) {
  const Rules& rules = study.position.rules;
  const std::vector<Code> pool = study.random() % 3 == 0 ? naive_guesses(rules) : secrets;
  Strategy node{pool[study.random() % pool.size()]};
  std::map<Reply, std::vector<Code>> classes;
  for (const Code secret : secrets) {
    if (secret != node.guess) classes[naive_score(rules, node.guess, secret)].push_back(secret);
  }
  for (const auto& [reply, part] : classes)
    node.branches.push_back({reply, random_strategy(study, part)});
  return node;
}

TEST(Audit, AgreesWithTheNaiveSolverOnRandomStrategies) {
  std::size_t losses = 0;
  for (int seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    Study study(seed);
    const Strategy strategy = random_strategy(study, study.secrets);
    NaiveSolver naive(study.position.rules, false);
    const Audit result = audit(study.position, strategy);
    ASSERT_TRUE(result.optimal);
    EXPECT_EQ(result.least_total, naive.total(study.secrets));
    std::int64_t sum = 0;
    for (const Loss& loss : result.losses) {
      std::vector<Code> left = study.secrets;
      std::erase_if(left, [&](Code code) {
        return !fits({study.position.rules, loss.rows}, code);
      });
      EXPECT_EQ(loss.secrets, std::ssize(left));
      EXPECT_EQ(loss.loss, naive.total_after(loss.guess, left) - naive.total(left));
      EXPECT_EQ(naive.total_after(loss.best_guess, left), naive.total(left));
      sum += loss.loss;
    }
    EXPECT_EQ(sum, verify(study.position, strategy).cost.total() - result.least_total);
    losses += result.losses.size();
  }
  EXPECT_GT(losses, 100);
}

// Knuth's total is 5801, the least is 5625, and the least after 1122 is 5702.
TEST(Audit, SlowFindsWhereKnuthLoses) {
  const Scratch folder;
  const std::string file = folder.path("knuth.json");
  run("evaluate 4x6 --strategy knuth --output " + file);
  const auto answer = run("audit " + file + " --json").json();
  EXPECT_EQ(answer["least_total"], 5625);
  EXPECT_EQ(answer["losses"][0]["loss"], 77);
  EXPECT_EQ(answer["losses"][0]["best_guess"], "1123");
  EXPECT_THAT(run("audit " + file).out, ::testing::HasSubstr("176 guesses"));

  const auto hurried = run("audit " + file + " --time-limit 0.000001 --json").json();
  EXPECT_EQ(hurried["optimal"], false);
  int sum = 0;
  for (const auto& loss : hurried["losses"]) sum += loss["loss"].get<int>();
  EXPECT_EQ(sum, 5801 - hurried["least_total"].get<int>());
  EXPECT_LE(hurried["lower_bound"], 5625);
}

TEST(Audit, SlowNeverAdvisesTheGuessThatItFaults) {
  const auto answer =
      run("audit --time-limit 1 --json " + source_path("results/strategies/5x8-worst.json.gz"))
          .json();
  int sum = 0;
  for (const auto& loss : answer["losses"]) {
    EXPECT_NE(loss["best_guess"], loss["guess"]);
    sum += loss["loss"].get<int>();
  }
  EXPECT_EQ(sum, answer["total"].get<int>() - answer["least_total"].get<int>());
}

TEST(Audit, SaysOfAnInvalidStrategyWhatVerifySays) {
  const std::string strategy = R"({"format": "mastermind-strategy", "version": 1, "tree": "11"})";
  for (const std::string command : {"audit", "improve --output /dev/null"}) {
    const Outcome outcome = run(command + " - --board 2x2 --json", strategy);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["lost_secret"], "12");
  }
}

TEST(Improve, ReachesTheNaiveOptimumWithinItsCap) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Study study(seed);
    const Strategy strategy = random_strategy(study, study.secrets);
    const int cap =
        study.options.max_guesses.value_or(verify(study.position, strategy).cost.worst());
    const std::int64_t least = NaiveSolver(study.position.rules, false).total(study.secrets, cap);
    const Verdict verdict =
        verify(study.position, improve(study.position, strategy, {study.options.max_guesses}));
    ASSERT_TRUE(verdict.valid());
    EXPECT_EQ(verdict.cost.worst() <= cap ? verdict.cost.total() : NaiveSolver::impossible, least);
  }
}

// Within 5 guesses the least total is 5626 (Koyama and Lai 1993), and 4 are too few.
TEST(Improve, SlowRewritesItsOwnFileUnlessTheCapIsOutOfReach) {
  const Scratch folder;
  const std::string file = folder.path("s.json");
  run("evaluate 4x6 --strategy simple --output " + file);
  const std::string command = "improve " + file + " --json --output " + file + " --max-guesses ";
  EXPECT_EQ(run(command + "4").status, 1);
  EXPECT_EQ(run(command + "5").json()["total_before"], 7471);
  EXPECT_EQ(run("verify --json " + file).json()["total"], 5626);
}

}  // namespace
}  // namespace mastermind::testing
