#include <gmock/gmock.h>

#include "tests/support/program.hpp"

// What `solve` says that its lower bound rests on.
namespace mastermind::testing {
namespace {

class Evidence : public ::testing::Test {
 protected:
  Outcome here(const std::string& script) const {
    return shell("cd " + scratch.path("") + "\n" + script);
  }

  void import_line(const std::string& line) const {
    scratch.write("bounds", "mastermind-ledger 1\nproblem 4x6\nseconds 1\n" + line + "\nend\n");
    ASSERT_EQ(here("rm -f db; mastermind checkpoint import bounds db").status, 0);
  }

  /// Solves with a certificate, which must prove the answer's own lower bound.
  nlohmann::json solve_and_check(const std::string& problem, const std::string& flags) const {
    auto answer =
        here("mastermind solve --json --certificate cert " + problem + " " + flags).json();
    EXPECT_EQ(here("mastermind-check cert").out,
              "proven: " + problem + " costs at least " + answer["lower_bound"].dump() + "\n");
    return answer;
  }

  Scratch scratch;
};

TEST_F(Evidence, CoversAnswersThatNeedNoSearch) {
  EXPECT_EQ(solve_and_check("4x6 1122=4/0", "")["lower_bound"], 0);
  EXPECT_EQ(here("mastermind solve 4x6 1122=3/1 --certificate cert; mastermind-check cert").status,
            0);
  EXPECT_EQ(here("mastermind solve 2x3 AB=0/0 --symbols ABC --certificate cert >log; "
                 "mastermind-check cert")
                .out,
            "proven: 2x3 12=0/0 costs at least 1\n");
}

TEST_F(Evidence, SlowCoversRunsThatAreCutShortAndResumed) {
  for (const std::string flags :
       {"--width 2", "--at-least 36000", "--time-limit 0.001", "--time-limit 0.3"}) {
    EXPECT_EQ(solve_and_check("5x6", flags)["status"], "bounded");
  }
  // Without the first run's hints, the second's certificate would have next to none.
  EXPECT_EQ(solve_and_check("4x8", "--checkpoint db")["lower_bound"], 20471);
  const std::string first = scratch.read("cert");
  EXPECT_EQ(solve_and_check("4x8", "--checkpoint db --time-limit 0.01")["lower_bound"], 20471);
  EXPECT_EQ(scratch.read("cert"), first);
  // A run that kept no hints is done again.
  here("mastermind solve 4x8 --checkpoint plain");
  EXPECT_EQ(solve_and_check("4x8", "--checkpoint plain")["lower_bound"], 20471);
  EXPECT_GT(scratch.read("cert").size(), first.size() / 2);
}

// Without the checker's rules for subsets and for reach, the hints lead to no proof of these.
TEST_F(Evidence, SlowCoversCapsThatHardSubsetsBreak) {
  for (const std::string problem :
       {"6x6 112233=0/4 --max-guesses 4", "8x4 11112234=2/4 13332241=1/6 --max-guesses 4"}) {
    EXPECT_EQ(
        here("mastermind solve --certificate cert " + problem + " >log; mastermind-check cert").out,
        "proven: " + problem + " costs at least inf\n");
  }
}

TEST_F(Evidence, NamesTheLedgerThatAStrategyContradicts) {
  for (const std::string line : {"5673 5673 1234 4x6", "inf - - 4x6", "0 5500 1123 4x6"}) {
    import_line(line);
    const Outcome outcome = here("mastermind solve 4x6 --checkpoint db");
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, ::testing::HasSubstr("'db', which imported 'bounds'")) << line;
  }
}

TEST_F(Evidence, SaysWhenItLeansOnBoundsThatNothingRechecked) {
  const std::string basis = "mastermind solve 4x6 --checkpoint db --json";
  for (int run = 0; run < 2; ++run) EXPECT_EQ(here(basis).json()["basis"], "search");
  import_line("1100 - - 4x6 1234=0/2");
  for (int run = 0; run < 2; ++run) EXPECT_EQ(here(basis).json()["basis"], "imported");
  EXPECT_THAT(here("mastermind solve 4x6 --checkpoint db").out,
              ::testing::ContainsRegex("Basis +imported"));
  EXPECT_EQ(solve_and_check("4x6", "--checkpoint db")["basis"], "search");
}

TEST_F(Evidence, KeepsTheCertificateOffOtherFiles) {
  for (const std::string flags : {"--output f", "--checkpoint ./f", "--history f"}) {
    scratch.write("f", "");
    EXPECT_EQ(here("mastermind solve 2x3 --certificate f " + flags).status, 2);
    EXPECT_EQ(scratch.read("f"), "");
  }
}

}  // namespace
}  // namespace mastermind::testing
