#include <gmock/gmock.h>

#include <mastermind/advice.hpp>
#include <mastermind/evaluate.hpp>

#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

/// Knuth's rule, over every guess.
std::int64_t knuth_total(const NaiveSolver& naive, const std::vector<Code>& secrets) {
  if (secrets.size() == 1) return 1;
  const auto look = [&](Code guess) {
    std::size_t largest = 1;
    for (const auto& part : naive.classes(guess, secrets)) largest = std::max(largest, part.size());
    return std::tuple(largest, std::ranges::count(secrets, guess) == 0, guess);
  };
  std::int64_t total = std::ssize(secrets);
  for (const auto& part :
       naive.classes(std::ranges::min(naive.guesses_for(secrets), {}, look), secrets)) {
    total += knuth_total(naive, part);
  }
  return total;
}

TEST(Codebook, RestrictsTheSecretsOfEveryJobAndNoGuess) {
  for (int seed = 0; seed < 180; seed += 3) {
    SCOPED_TRACE(seed);
    const Study study(seed);
    NaiveSolver naive(study.position.rules, false);
    EXPECT_EQ(solve(study.position).cost.total(), naive.total(study.secrets));
    EXPECT_EQ(hint(study.position).total, naive.total(study.secrets));
    EXPECT_EQ(evaluate(study.position, Builtin::Knuth).cost.total(),
              knuth_total(naive, study.secrets));
    EXPECT_EQ(evaluate(study.position, Builtin::Lookahead).cost.secrets(),
              std::ssize(study.secrets));
  }
}

TEST(Codebook, SlowGivesWienersTotalAndStaysWithTheStrategyAndTheCheckpoint) {
  const Scratch folder;
  const Rules rules = parse_board("4x6");
  std::string list;
  for (const Code code : naive_secrets({rules})) {
    const std::string text = to_string(rules, code);
    if (text != std::string(4, text[0])) list += text + "\r\n";
  }
  const std::string secrets = " --secrets " + folder.write("secrets.txt", list);
  const std::string other = " --secrets " + folder.write("other.txt", list.substr(6));
  const std::string file = folder.path("s.json");
  const std::string solve = "solve 4x6 --json --checkpoint " + folder.path("c.db");
  EXPECT_EQ(run(solve + secrets + " --output " + file).json()["total"], 5600);
  EXPECT_EQ(run(solve + secrets).json()["total"], 5600);
  EXPECT_EQ(run("verify --json " + file).json()["total"], 5600);
  EXPECT_EQ(run("audit --json " + file + secrets).json()["least_total"], 5600);
  EXPECT_THAT(run("verify " + file + other).err, ::testing::HasSubstr("they differ"));
  for (const std::string& changed : {other, std::string()}) {
    EXPECT_THAT(run(solve + changed).err, ::testing::HasSubstr("another problem"));
  }
  EXPECT_THAT(run("solve 4x6 --certificate " + folder.path("c") + secrets).err,
              ::testing::HasSubstr("a certificate cannot state"));
  EXPECT_EQ(run("hint 4x6 1111=4/0" + secrets).status, 1);
}

TEST(Codebook, OpensTheSampleOfFormatTwo) {
  const auto answer = run("verify --json " + source_path("tests/strategy/samples/v2.json")).json();
  EXPECT_EQ(answer["secrets"], 3);
  EXPECT_EQ(answer["total"], 5);
}

}  // namespace
}  // namespace mastermind::testing
