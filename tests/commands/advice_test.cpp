#include <gmock/gmock.h>

#include <map>

#include <mastermind/advice.hpp>
#include <mastermind/notation.hpp>

#include "tests/support/naive.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using nlohmann::json;
using ::testing::Contains;
using ::testing::HasSubstr;

/// The least totals of a small board, by trying every guess.
class BruteForce {
 public:
  explicit BruteForce(const Rules& rules) : rules_(rules), guesses_(naive_guesses(rules)) {}

  int least(const std::vector<Code>& secrets) {
    if (const auto known = memo_.find(secrets); known != memo_.end()) return known->second;
    int best = 1 << 20;
    for (const Code guess : guesses_) {
      if (classes(secrets, guess).begin()->second.size() < secrets.size() || guess == secrets[0]) {
        best = std::min(best, after(secrets, guess));
      }
    }
    return memo_[secrets] = best;
  }

  int after(const std::vector<Code>& secrets, Code guess) {
    int total = static_cast<int>(secrets.size());
    for (const auto& [reply, members] : classes(secrets, guess)) {
      if (reply.black < rules_.pegs) total += least(members);
    }
    return total;
  }

 private:
  std::map<Reply, std::vector<Code>> classes(const std::vector<Code>& secrets, Code guess) const {
    std::map<Reply, std::vector<Code>> result;
    for (const Code secret : secrets) result[naive_score(rules_, guess, secret)].push_back(secret);
    return result;
  }

  Rules rules_;
  std::vector<Code> guesses_;
  std::map<std::vector<Code>, int> memo_;
};

/// Ample time, so that a busy machine cannot change an answer.
json ask(const std::string& arguments, int status = 0) {
  const Outcome outcome = run(arguments + " --json --time-limit 100");
  EXPECT_EQ(outcome.status, status) << arguments << outcome.err;
  return outcome.json();
}

json repair(int row, const std::string& reply, int remaining) {
  return {{"row", row}, {"reply", reply}, {"remaining", remaining}};
}

TEST(Advice, AgreesWithBruteForce) {
  std::mt19937_64 random(5);
  for (int trial = 0; trial < 30; ++trial) {
    const Position game = random_position(random, random_rules(random, 20), 3);
    BruteForce truth(game.rules);
    const std::vector<Turn> turns = review(game, {.threads = 1});
    ASSERT_EQ(turns.size(), game.rows.size());
    Position position{.rules = game.rules};
    for (const Turn& turn : turns) {
      const std::vector<Code> secrets = naive_secrets(position);
      const int least = truth.least(secrets);
      const Hint advice = hint(position, {.threads = 1});
      EXPECT_TRUE(advice.optimal && turn.optimal);
      EXPECT_EQ(advice.total, least);
      EXPECT_EQ(truth.after(secrets, *advice.guess), least);
      EXPECT_EQ(advice.could_win, std::ranges::any_of(secrets, [&](Code secret) {
                  return truth.after(secrets, secret) == least;
                }));
      EXPECT_EQ(truth.after(secrets, turn.best_guess), least);
      EXPECT_EQ(turn.before, std::ssize(secrets));
      EXPECT_NEAR(turn.loss * turn.before, truth.after(secrets, turn.row.guess) - least, 1e-9);
      position.rows.push_back(turn.row);
      EXPECT_EQ(turn.after, std::ssize(naive_secrets(position)));
    }
  }
}

TEST(Advice, AnInterruptedJobClaimsNoProof) {
  const std::atomic<bool> stop{true};
  const Position start{{.pegs = 4, .colors = 6, .blanks = true}};  // It is not in the book.
  const Hint advice = hint(start, {.interrupt = &stop});
  EXPECT_TRUE(is_guess(start.rules, advice.guess.value()));
  EXPECT_FALSE(advice.optimal);
  const std::vector<Turn> turns = review({start.rules, {Row{}}}, {.interrupt = &stop});
  EXPECT_EQ(turns.at(0).after, 625);
  EXPECT_FALSE(turns.at(0).optimal);
}

TEST(Hint, SaysWhenNoBestGuessCanWin) {
  const json answer = ask("hint 4x6 1122=0/3");
  EXPECT_EQ(answer["remaining"], 16);
  EXPECT_EQ(answer["total"], 41);
  EXPECT_EQ(answer["optimal"], true);
  EXPECT_EQ(answer["could_win"], false);
  EXPECT_THAT(run("hint 4x6 '1 1 2 2 www' --time-limit 100").out,
              ::testing::AllOf(HasSubstr("1122=0/3"), HasSubstr("more than any code that could")));
}

TEST(Hint, ObeysTheRules) {
  const json answer = ask("hint 4x6 --repeats none 1234=0/2");
  EXPECT_EQ(answer["remaining"], 84);
  EXPECT_EQ(answer["candidates"][0], "2156");
  EXPECT_EQ(answer["candidates"].size(), 20U);
  EXPECT_NO_THROW(parse_guess({.repeats = Repeats::None}, answer["guess"].get<std::string>()));
}

TEST(Hint, ListsTheCodesLeft) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
      {"beginner 1234=WWB-", {"2135", "2531", "5132"}},
      {"3x10 682=1/0 614=0/1 206=0/2 738=0/0 780=0/1", {"042"}},
      {"3x10 682=1/0 614=0/1 206=0/2", {"042"}},
      {"4x6 --symbols rgbyop ppoo=1/1 pprg=0/1 pygo=0/1 ppyb=0/0 pgrr=1/1", {"roor", "oror"}},
      {"5x10 --feedback exact 90342=2 70794=0 39458=2 34109=1 51545=2 12531=1", {"39542"}},
  };
  for (const auto& [arguments, codes] : cases) {
    EXPECT_EQ(ask("hint " + arguments)["candidates"], json(codes));
  }
}

TEST(Hint, AWonGameNeedsNoGuess) {
  const json answer = ask("hint 4x6 1122=1/0 1344=4/0");
  EXPECT_EQ(answer["solved"], true);
  EXPECT_EQ(answer["total"], 0);
  EXPECT_EQ(answer["guess"], nullptr);
}

TEST(Hint, ReadsAHistoryBeforeTheOtherRows) {
  const Outcome outcome = run("hint 4x6 --json --history - '3526 1A2B'",
                              "Game\r\nGuess;White;Black\r\n1122;0;1\r\n1344;1;0");
  EXPECT_EQ(outcome.json()["rows"], ask("hint 4x6 1122=1/0 1344=0/1 3526=1/2")["rows"]);
  EXPECT_THAT(run("hint 4x6 --history -", "1122 1/0\n\n1344").err, HasSubstr("line 3"));
  EXPECT_THAT(run("hint 4x6 BBBB=0/0 RGKW=1/0").err, HasSubstr("--symbols RGBYKW"));
  EXPECT_EQ(run("hint 4x6 1234=3/2").status, 2);
}

TEST(Hint, SlowCoversBoardsThatTheExactSearchDoesNot) {
  for (const std::string board : {"6x4 --feedback positional", "8x8 11223345=1/2"}) {
    const json answer = run("hint " + board + " --json --time-limit 0.2").json();
    EXPECT_EQ(answer["optimal"], false);
    EXPECT_TRUE(answer["guess"].is_string());
  }
}

TEST(NoFit, AnImpossibleRowIsItsOwnConflict) {
  for (const std::string row : {"1111=0/2", "1234=3/1"}) {
    const json answer = ask("hint 4x6 5566=0/0 " + row, 1);
    EXPECT_EQ(answer["remaining"], 0);
    EXPECT_EQ(answer["conflict"], json::array({2}));
    EXPECT_THAT(run("hint 4x6 " + row).out, HasSubstr("Row 1 is impossible: "));
  }
}

TEST(NoFit, RepairsAndOtherRulesAreListed) {
  const json swapped = ask("hint bulls-and-cows 4321=2/1 1234=2/0", 1);
  for (const json& expected : {repair(2, "1/2", 24), repair(2, "0/3", 48), repair(1, "0/2", 180)}) {
    EXPECT_THAT(swapped["repairs"], Contains(expected));
  }
  const std::string game = "hint bulls-and-cows 1234=0/0 5678=0/1 7890=1/2";
  EXPECT_EQ(ask(game, 1)["conflict"], json::array({1, 2}));
  EXPECT_THAT(ask(game, 1)["other_rules"], Contains("--repeats all"));
  EXPECT_EQ(ask(game + " --repeats all")["remaining"], 20);

  const std::string start = "hint 4x6 1356=0/1 5426=0/2 6561=1/0 2442=1/1 ";
  EXPECT_THAT(ask(start + "5352=1/1", 1)["repairs"], Contains(repair(5, "0/1", 1)));
  EXPECT_EQ(ask(start + "5352=0/1")["guess"], "4544");
}

TEST(NoFit, ReviewAndVerifySayTheSame) {
  EXPECT_EQ(ask("review 4x6 1111=1/0 1111=2/0", 1)["conflict"], json::array({1, 2}));
  const Outcome outcome = run("verify - --board 4x6 1111=1/0 1111=2/0 --json", "AAAA");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["conflict"], json::array({1, 2}));
}

TEST(Review, SlowGoesOverAWholeGame) {
  const json turns = ask("review classic 1123=0/2 1344=0/1 1344=0/1 3632=4/0")["turns"];
  ASSERT_EQ(turns.size(), 4U);
  EXPECT_EQ(turns[0]["before"], 1296);
  EXPECT_EQ(turns[0]["loss"], 0);
  EXPECT_EQ(turns[0]["best_guess"], "1123");
  EXPECT_EQ(turns[2]["loss"], 1);
  EXPECT_EQ(turns[3]["after"], 1);
  for (const json& turn : turns) EXPECT_EQ(turn["optimal"], true);
}

TEST(Review, SlowEstimatesWhatItCannotProve) {
  const json turn = run("review 7x8 1111111=1/0 --time-limit 0.2 --json").json()["turns"][0];
  EXPECT_EQ(turn["before"], 2'097'152);
  EXPECT_EQ(turn["after"], 7 * 117'649);  // One hole for the 1, and seven colors in the other six.
  EXPECT_EQ(turn["optimal"], false);
  EXPECT_GE(turn["loss"], 0);
}

TEST(Review, NeedsAGameThatEndsAtItsWin) {
  EXPECT_EQ(run("review classic").status, 2);
  EXPECT_THAT(run("review classic 1234=4/0 1111=1/0").err, HasSubstr("row 1 won"));
}

}  // namespace
}  // namespace mastermind::testing
