#include <gmock/gmock.h>

#include "analysis/atlas/formats.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

class Sweep : public ::testing::Test {
 protected:
  Outcome sweep(const std::string& arguments) const {
    return run("sweep --output " + scratch.path("") + " " + arguments);
  }
  atlas::Atlas written() const { return atlas::parse_csv(scratch.read("atlas.csv")); }

  Scratch scratch;
};

// The totals are from Chen and Lin (2004) and Goddard (2004).
TEST_F(Sweep, ProvesSmallBoardsAndThenSkipsThem) {
  const auto boards = sweep("--pegs 2-3 --colors 3-4 --json").json()["boards"];
  const std::vector<std::pair<int, int>> least{{21, 3}, {45, 4}, {73, 4}, {206, 4}};
  ASSERT_EQ(boards.size(), least.size());
  for (std::size_t i = 0; i < least.size(); ++i) {
    EXPECT_EQ(boards[i]["total_lower"], least[i].first);
    EXPECT_EQ(atlas::range_text(written()[i].total), std::to_string(least[i].first));
    EXPECT_EQ(atlas::range_text(written()[i].worst), std::to_string(least[i].second));
  }
  EXPECT_THAT(shell(written()[3].command()).out, ::testing::ContainsRegex("Total +206 "));
  EXPECT_THAT(scratch.read("worst.svg"), ::testing::EndsWith("</svg>\n"));

  // A line that is swept again would be written anew, without the blank line.
  const std::string marked = scratch.read("atlas.csv") + "\n";
  scratch.write("atlas.csv", marked);
  scratch.write("atlas.md", "stale");
  EXPECT_EQ(sweep("--pegs 2-3 --colors 3-4").status, 0);
  EXPECT_EQ(scratch.read("atlas.csv"), marked);
  EXPECT_THAT(scratch.read("atlas.md"), ::testing::HasSubstr("**206**"));
}

TEST_F(Sweep, SlowImprovesOnThePlayedStrategyOfALargeBoard) {
  const int played = run("evaluate 6x6 --effort 1 --json").json()["results"][0]["total"];
  ASSERT_EQ(sweep("--pegs 6 --colors 6 --effort 1 --objective average --time-limit 4").status, 0);
  const auto upper = written().at(0).total.upper.value();
  EXPECT_LT(upper.value, played);
  EXPECT_THAT(upper.command, ::testing::HasSubstr("mastermind improve"));
}

TEST_F(Sweep, SaysWhichFiguresItTookFromTheFile) {
  const std::string header =
      "pegs,colors,repeats,blanks,feedback,total_lower,total_upper,worst_lower,worst_upper\n";
  scratch.write("atlas.csv", header + "3,4,all,false,counts,300,300,,\n");
  const Outcome contradicted = sweep("--pegs 3 --colors 4");
  EXPECT_EQ(contradicted.status, 2);
  EXPECT_THAT(contradicted.err, ::testing::HasSubstr("atlas.csv"));

  scratch.write("atlas.csv", header + "3,4,all,false,counts,207,207,4,4\n");
  EXPECT_THAT(sweep("--pegs 3 --colors 4").out,
              ::testing::HasSubstr("207 (from atlas.csv, not rechecked)"));
  const auto boards = sweep("--pegs 3 --colors 3-4 --json").json()["boards"];
  EXPECT_EQ(boards[0]["basis"], "search");
  EXPECT_EQ(boards[1]["basis"], "imported");
  EXPECT_THAT(sweep("--pegs 3 --colors 4 --certify").err,
              ::testing::HasSubstr("beats the lower bound 207"));
  EXPECT_FALSE(written()[1].total.certified());
}

TEST_F(Sweep, MarksACertifiedBoundUntilItIsRaised) {
  scratch.write("atlas.csv",
                "pegs,colors,repeats,blanks,feedback,total_lower,total_upper,worst_lower,worst_"
                "upper,total_certified\n3,4,all,false,counts,200,,,,true\n");
  sweep("--pegs 3 --colors 4");
  EXPECT_FALSE(written()[0].total.certified());
  EXPECT_EQ(sweep("--pegs 3 --colors 4 --certify").status, 0);
  EXPECT_TRUE(written()[0].total.certified() && written()[0].worst.certified());
  EXPECT_THAT(scratch.read("certificates/3x4-average/verdicts.txt"),
              ::testing::HasSubstr("proven: 3x4 costs at least 206"));
}

TEST_F(Sweep, KeepsALineForEachRuleSetAndSkipsImpossibleBoards) {
  sweep("--pegs 4 --colors 3-4 --repeats none");
  sweep("--pegs 4 --colors 4 --consistent");
  ASSERT_EQ(written().size(), 2U);
  EXPECT_EQ(atlas::range_text(written()[0].total), "908");
  EXPECT_EQ(atlas::range_text(written()[1].total), "86");
}

TEST_F(Sweep, AShortRunWeakensNothing) {
  const std::string header =
      "pegs,colors,repeats,blanks,feedback,total_lower,total_upper,worst_lower,worst_upper,"
      "command\n";
  scratch.write("atlas.csv", header + "4,8,all,false,counts,20470,20471,,,by hand\n");
  EXPECT_EQ(sweep("--pegs 4 --colors 8 --time-limit 0.01").status, 0);
  const atlas::Entry entry = written().at(0);
  EXPECT_GE(entry.total.lower->value, 20470);
  EXPECT_EQ(entry.total.upper->value, 20471);
  EXPECT_LE(entry.worst.lower->value, 6);
}

TEST_F(Sweep, BoundsABoardThatNoSearchCanHold) {
  const Outcome outcome = sweep("--pegs 4 --colors 6 --memory 1M --effort 2");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("left out a step"));
  // 1, 14 and 196 secrets on the first three guesses, and the rest on the fourth.
  EXPECT_EQ(written().at(0).total.lower->value, 1 + 2 * 14 + 3 * 196 + 4 * 1085);
  EXPECT_LT(written().at(0).total.upper->value, 5668);
}

TEST_F(Sweep, SlowSurvivesBeingKilledAndSharesItsFolder) {
  const Outcome outcome = shell("cd " + scratch.path("") + R"(
    mastermind sweep --pegs 2-7 --colors 5 --time-limit 100 --threads 1 --output . > log &
    job=$!
    mastermind sweep --pegs 2 --colors 2-4 --output . > /dev/null
    until grep -q 3x5 log || ! kill -0 "$job"; do sleep 0.02; done
    kill -KILL "$job"
    wait "$job"
    mastermind sweep --pegs 2-4 --colors 5 --output .)");
  EXPECT_EQ(outcome.status, 0);
  std::vector<std::string> totals;
  for (const atlas::Entry& entry : written()) {
    if (entry.subject.rules.pegs <= 4) totals.push_back(atlas::range_text(entry.total));
  }
  EXPECT_THAT(totals, ::testing::ElementsAre("8", "21", "45", "81", "451", "2463"));
}

TEST_F(Sweep, LeavesAFileThatItCannotRead) {
  scratch.write("atlas.csv", "my own notes\n");
  const Outcome outcome = sweep("--pegs 2 --colors 2");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("line 1"));
  EXPECT_EQ(scratch.read("atlas.csv"), "my own notes\n");
}

TEST_F(Sweep, RefusesBadRangesAtOnce) {
  for (const char* arguments : {"--pegs 8-2", "--pegs 2-", "--pegs x", "--colors 1-4", "--pegs 2-9",
                                "--feedback positional", "--symbols abc", "--pegs 99999999999"}) {
    EXPECT_EQ(sweep(arguments).status, 2) << arguments;
  }
  EXPECT_EQ(shell("ls " + scratch.path("")).out, "");
  EXPECT_EQ(run("sweep").status, 2);
  EXPECT_EQ(run("sweep --output " + scratch.write("file", "")).status, 2);
}

}  // namespace
}  // namespace mastermind::testing
