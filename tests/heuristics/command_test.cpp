#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

TEST(EvaluateCommand, ComparesStrategies) {
  const auto results = run("evaluate classic --strategy Knuth,all --json").json()["results"];
  ASSERT_EQ(results.size(), 6U);
  EXPECT_EQ(results[0]["strategy"], "knuth");
  EXPECT_EQ(results[0]["first_guess"], "1122");
  EXPECT_EQ(results[0]["distribution"], nlohmann::json({1, 6, 62, 533, 694}));
  const std::string table = run("evaluate classic --strategy simple,knuth").out;
  EXPECT_THAT(table, ContainsRegex("Total +7471 +5801\n"));
  EXPECT_THAT(table, ContainsRegex("guess 9 +6 +-\n"));
}

TEST(EvaluateCommand, WritesAStrategyThatVerifies) {
  const Scratch scratch;
  const std::string file = scratch.path("rest.json");
  const auto played = run("evaluate 4x6 1122=1/0 --first 1122 --json --output " + file).json();
  const auto replayed = run("verify --json " + file).json();
  EXPECT_EQ(played["results"][0]["strategy"], "lookahead");
  EXPECT_EQ(replayed["first_guess"], "1122");
  EXPECT_EQ(replayed["distribution"], played["results"][0]["distribution"]);
}

TEST(EvaluateCommand, AnswersAtTheEdges) {
  const Outcome none = run("evaluate 4x6 1111=0/2 --json");
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.json()["conflict"], nlohmann::json({1}));
  const auto won = run("evaluate 4x6 1234=4/0 --json").json();
  EXPECT_EQ(won["solved"], true);
  EXPECT_EQ(won["results"][0]["total"], 0);
  EXPECT_EQ(run("evaluate 2x2 12=0/2 --json").json()["results"][0]["total"], 1);
  EXPECT_EQ(run("evaluate 2x2 12=0/2 --first 11 --json").json()["results"][0]["total"], 2);
}

TEST(EvaluateCommand, NamesTheMendForBadUsage) {
  for (const auto& [arguments, mend] : std::vector<std::pair<std::string, std::string>>{
           {"4x6 --strategy best", "most-parts"},
           {"4x6 --strategy knuth,", "most-parts"},
           {"4x6 --strategy knuth --effort 2", "drop --effort"},
           {"4x6 --effort 11", "10"},
           {"4x6 --strategy all --output /dev/null", "just one"},
           {"4x6 1122=0/0 --first 1234 --consistent", "drop --consistent"},
           {"6x6 --feedback positional", "5 pegs"},
           {"9x9", "smaller board"}}) {
    const Outcome outcome = run("evaluate --json " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(mend));
  }
}

TEST(EvaluateCommand, SlowWarnsOfALongRunAndStopsWhenInterrupted) {
  const Outcome outcome = shell(R"(
    coproc { exec mastermind evaluate 8x7 --strategy knuth --threads 1 2>&1; }
    job=$COPROC_PID
    read -r warning <&"${COPROC[0]}"
    echo "$warning"
    kill -TERM "$job"
    wait "$job")");
  EXPECT_THAT(outcome.out, HasSubstr("--strategy lookahead takes about"));
  EXPECT_EQ(outcome.status, 130);
}

}  // namespace
}  // namespace mastermind::testing
