#include <gmock/gmock.h>

#include <filesystem>

#include <mastermind/certify.hpp>

#include "analysis/atlas/formats.hpp"
#include "analysis/checkpoint/ledger.hpp"
#include "analysis/runtime/files.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

/// The commands of docs/certificates.md, which list what the top certificate assumes and no verdict
/// covers.
void expect_covered(const std::string& folder) {
  const Outcome top = shell("mastermind-check " + folder + "/top.cert");
  EXPECT_EQ(top.status, 3) << folder << top.out << top.err;
  EXPECT_EQ(
      shell("sed -n 's/^  assumed/proven/p' | grep -vxFf " + folder + "/verdicts.txt", top.out).out,
      "")
      << folder;
}

void certify_random_problem(int seed, int most_guesses, std::size_t least_secrets,
                            std::size_t most_secrets) {
  std::mt19937_64 random(seed);
  const Trial trial = random_trial(random, most_guesses, least_secrets, most_secrets);
  const std::string problem = to_string(checkpoint::problem_of(trial.position, trial.options));
  const Scratch scratch;
  for (int again = 0; again < 2; ++again) {
    const Outcome outcome = run("certify --json --output " + scratch.path("") + " " + problem);
    const bool feasible = trial.answer < NaiveSolver::impossible;
    ASSERT_EQ(outcome.status, feasible ? 0 : 1) << problem << outcome.err;
    EXPECT_EQ(outcome.json()["certified"], true) << problem;
    EXPECT_EQ(outcome.json()["lower_bound"],
              feasible ? nlohmann::json(trial.answer) : nlohmann::json())
        << problem;
    EXPECT_EQ(outcome.json()["resumed"], again * outcome.json()["pieces"].get<int>()) << problem;
  }
}

TEST(Certify, SlowAgreesWithTheNaiveSolver) {
  for (int seed = 0; seed < 60; ++seed) certify_random_problem(seed, 130, 1, 30);
  for (const int seed : {2000, 2002, 2003, 2004, 2005}) certify_random_problem(seed, 700, 100, 150);
}

TEST(Certify, SlowResumesAfterKills) {
  const Scratch scratch;
  const Outcome outcome = shell("cd " + scratch.path("") + R"(
    for lines in 4 12 30; do
      mastermind certify 4x8 --output out >/dev/null &
      until [[ $(wc -l <out/verdicts.txt) -ge $lines ]] || ! kill -0 $!; do sleep 0.01; done
      kill -9 $!
      wait
    done 2>/dev/null
    mastermind certify 4x8 --output out --json)");
  EXPECT_EQ(outcome.json()["lower_bound"], 20471);  // arfst23/Mastermind
  // There were 28 verdicts or more. Timing decides how many must be raised later, and so redone.
  EXPECT_GE(outcome.json()["resumed"], 14);
  EXPECT_LT(outcome.json()["resumed"], outcome.json()["pieces"]);
  expect_covered(scratch.path("out"));
}

TEST(Certify, ClaimsNothingThatTheCheckerDidNotAccept) {
  const Scratch scratch;
  const std::string command = "certify 3x5 --json --output " + scratch.path("");
  for (const std::string checker : {"false", "true", "/no/such/program"}) {
    EXPECT_EQ(run((command + " --checker ").append(checker)).status, 2) << checker;
    EXPECT_THAT(scratch.read("verdicts.txt"), ::testing::Not(::testing::HasSubstr("proven")));
  }
  EXPECT_EQ(run(command + " --time-limit 0.000001").json()["certified"], false);
  EXPECT_EQ(run(command).json()["lower_bound"], 451);  // Goddard (2004).
  EXPECT_THAT(run(command + " --consistent").err, ::testing::HasSubstr("it is for 'problem 3x5'"));
  EXPECT_THAT(run("certify 5x10 --output " + scratch.path("large")).err,
              ::testing::HasSubstr("65536"));
}

TEST(Certify, ResumesAFolderOfVersionOne) {
  const Scratch scratch;
  std::filesystem::copy(source_path("tests/certificate/samples/v1"), scratch.path(""));
  const auto answer = run("certify 3x5 --json --output " + scratch.path("")).json();
  EXPECT_EQ(answer["lower_bound"], 451);
  EXPECT_EQ(answer["resumed"], answer["pieces"]);
}

TEST(CommittedCertificates, SlowHaveAVerdictForAllThatTheyAssume) {
  int folders = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("results"))) {
    if (entry.path().filename() != "top.cert") continue;
    expect_covered(entry.path().parent_path());
    ++folders;
  }
  EXPECT_GE(folders, 2);
}

/// Small boards are certified afresh, and the others must have a folder whose top claim is theirs.
TEST(CommittedCertificates, SlowBackEveryMarkInTheAtlas) {
  for (const std::string folder : {"results/", "results/variants/"}) {
    for (const atlas::Entry& entry :
         atlas::parse_csv(read_file(source_path(folder + "atlas.csv"), 1 << 20))) {
      for (const bool worst : {false, true}) {
        const atlas::Range& range = worst ? entry.worst : entry.total;
        const std::string name = name_of(entry.subject);
        if (!range.certified()) continue;
        const std::int64_t bound = range.lower->value;
        if (count_guesses(entry.subject.rules) <= 1296) {
          const Scratch scratch;
          EXPECT_EQ(run("certify " + name + (worst ? " --objective worst" : "") +
                        " --json --output " + scratch.path(""))
                        .json()["lower_bound"],
                    bound)
              << name;
          continue;
        }
        const std::string claim =
            worst ? name + " --max-guesses " + std::to_string(bound - 1) + "\nat-least inf\n"
                  : name + "\nat-least " + std::to_string(bound) + "\n";
        EXPECT_THAT(shell("head -qn 3 " + source_path(folder) + "certificates/*/top.cert").out,
                    ::testing::HasSubstr("problem " + claim));
      }
    }
  }
}

}  // namespace
}  // namespace mastermind::testing
