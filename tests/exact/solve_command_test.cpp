#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::HasSubstr;

/// Solves the slow or the quick lines of the reference table, and replays each tree.
void check_reference_values(bool slow) {
  std::ifstream table(source_path("tests/exact/reference-values.csv"));
  int checked = 0;
  std::string line;
  for (std::getline(table, line); std::getline(table, line);) {
    std::istringstream cells(line);
    std::array<std::string, 4> cell;
    for (std::string& text : cell) std::getline(cells, text, ',');
    const auto& [board, flags, quantity, value] = cell;
    if (slow !=
        (std::stoi(value) > 3000 || board == "bulls-and-cows" || board == "4x8" || board == "4x7"))
      continue;
    SCOPED_TRACE(line);
    const Scratch scratch;
    const std::string field = quantity == "solve worst" ? "worst" : "total";
    std::ostringstream arguments;
    arguments << "solve " << board << ' ' << flags << (field == "worst" ? " --objective worst" : "")
              << " --json --output " << scratch.path("tree.json");
    const auto solved = run(arguments.str()).json();
    EXPECT_EQ(solved["status"], "optimal");
    EXPECT_EQ(solved[field], std::stoi(value));
    EXPECT_EQ(solved["lower_bound"], std::stoi(value));
    const auto replayed = run("verify --json " + scratch.path("tree.json")).json();
    EXPECT_EQ(replayed["valid"], true);
    for (const char* name : {"secrets", "total", "worst", "distribution", "first_guess"}) {
      EXPECT_EQ(replayed[name], solved[name]);
    }
    ++checked;
  }
  EXPECT_GT(checked, 10);
}

TEST(Solve, MatchesTheSmallReferenceValues) {
  check_reference_values(false);
}

TEST(Solve, SlowMatchesTheLargeReferenceValues) {
  check_reference_values(true);
}

TEST(Solve, ShowsTheOpeningAndTheDistribution) {
  const Outcome outcome = run("solve classic");
  EXPECT_EQ(outcome.status, 0);
  for (const char* text :
       {"optimal", "5625 (4.340 on average)", "First guess  1123", "Guess     Secrets"}) {
    EXPECT_THAT(outcome.out, HasSubstr(text));
  }
}

TEST(Solve, StartsFromRows) {
  const auto answer = run("solve 4x6 1122=0/3 --json").json();
  EXPECT_EQ(answer["secrets"], 16);
  EXPECT_EQ(answer["total"], 41);
}

TEST(Solve, AnswersAtTheEdges) {
  const auto won = run("solve 4x6 1122=4/0 --json").json();
  EXPECT_EQ(won["solved"], true);
  EXPECT_EQ(won["total"], 0);
  EXPECT_TRUE(won["first_guess"].is_null());

  const Scratch scratch;
  EXPECT_EQ(run("solve 2x2 12=0/2 --json --output " + scratch.path("t")).json()["total"], 1);
  EXPECT_EQ(nlohmann::json::parse(scratch.read("t"))["tree"], "21");
  EXPECT_EQ(run("solve 2x2 12=0/2 --first 12 --json").json()["total"], 2);
  EXPECT_EQ(run("solve 2x2 12=0/2 --first 12 --consistent").status, 2);

  const Outcome none = run("solve 4x6 1234=3/1 --json");
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.json()["conflict"], nlohmann::json::array({1}));

  const Outcome capped = run("solve 4x6 --max-guesses 4 --json");
  EXPECT_EQ(capped.status, 1);
  EXPECT_EQ(capped.json()["status"], "infeasible");
  EXPECT_TRUE(capped.json()["total"].is_null());
}

TEST(Solve, RefusesBadRequestsBeforeSearching) {
  for (const char* arguments :
       {"hard --output /nonexistent/tree.json", "hard --memory 1M", "9x9", "hard --threads 0",
        "6x3 --feedback positional", "hard --max-guesses 0", "hard --first 1111",
        "hard --blanks --format braces --output /dev/null", "hard --width 3 --at-least 9"}) {
    const Outcome outcome = shell(std::string("timeout 60 mastermind solve --json ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
}

TEST(Solve, SlowSavesWhatItHasWhenCutShort) {
  for (const auto& [command, status] :
       {std::pair("mastermind solve hard --time-limit 1", 0),
        {"timeout --preserve-status -s INT 1.5 mastermind solve hard", 130}}) {
    const Scratch scratch;
    const Outcome outcome = shell(command + (" --json --output " + scratch.path("tree.json")));
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.json()["status"], "bounded");
    EXPECT_LT(outcome.json()["lower_bound"], outcome.json()["total"]);
    EXPECT_EQ(run("verify --json " + scratch.path("tree.json")).json()["total"],
              outcome.json()["total"]);
  }
}

TEST(Solve, SlowBuildsTheSameTreeInLittleMemory) {
  const Scratch scratch;
  run("solve 4x8 --output " + scratch.path("ample"));
  EXPECT_EQ(run("solve 4x8 --threads 2 --memory 23M --output " + scratch.path("tight")).status, 0);
  EXPECT_EQ(scratch.read("tight"), scratch.read("ample"));
}

}  // namespace
}  // namespace mastermind::testing
