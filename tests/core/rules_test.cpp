#include <gmock/gmock.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

std::string reply_to(const Rules& rules, const char* guess, const char* secret) {
  return to_string(rules, score(rules, parse_guess(rules, guess), parse_secret(rules, secret)));
}

TEST(Score, AvoidsTheUsualMistakes) {
  EXPECT_EQ(reply_to({}, "1555", "1231"), "1/0");
  EXPECT_EQ(reply_to({.pegs = 3}, "432", "224"), "0/2");
  EXPECT_EQ(reply_to({}, "1111", "1234"), "1/0");
  EXPECT_EQ(reply_to({.blanks = true}, "1__1", "1123"), "1/1");
  EXPECT_EQ(reply_to({.feedback = Feedback::Positional}, "3111", "1213"), "WWB-");
}

TEST(Score, AgreesWithTheNaiveScorerOnEveryBoardSize) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    const Rules rules{.pegs = 1 + trial % 16,
                      .colors = 2 + static_cast<int>(random() % 14),
                      .blanks = true,
                      .feedback = static_cast<Feedback>(trial % 3)};
    Code guess;
    Code secret;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      guess =
          guess.with(peg, random() % 8 == 0 ? blank : static_cast<int>(random() % rules.colors));
      secret = secret.with(peg, static_cast<int>(random() % rules.colors));
    }
    const Reply reply = score(rules, guess, secret);
    ASSERT_EQ(reply, naive_score(rules, guess, secret));
    ASSERT_EQ(parse_reply(rules, to_string(rules, reply)), reply);
    ASSERT_EQ(parse_guess(rules, to_string(rules, guess)), guess);
  }
}

TEST(Position, ListsTheCodesThatANaiveFilterKeeps) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Rules rules = random_rules(random, 1300);
    const Position position = random_position(random, rules, 3);
    ASSERT_EQ(list_secrets(position), naive_secrets(position)) << to_string(rules);
    ASSERT_EQ(list_guesses(rules), naive_guesses(rules)) << to_string(rules);
    ASSERT_EQ(count_guesses(rules), naive_guesses(rules).size());
    ASSERT_EQ(count_secrets(rules), naive_secrets({.rules = rules}).size());
  }
}

TEST(Board, ReadsSizesAndPresetsInAnyCase) {
  EXPECT_EQ(to_string(parse_board("5X7")), "5x7");
  EXPECT_EQ(to_string(parse_board("Classic")), "4x6");
  EXPECT_EQ(to_string(parse_board("advance")), "5x6");
  EXPECT_EQ(to_string(parse_board("extended")), "4x8");
  EXPECT_EQ(to_string(parse_board("HARD")), "5x8");
  EXPECT_EQ(to_string(parse_board("beginner")), "4x5 --repeats none --feedback positional");
  EXPECT_EQ(symbols_of(parse_board("bulls-and-cows")), "0123456789");
  for (const char* bad :
       {"", "x", "4x", "x6", "0x0", "4x1", "17x2", "4x16", "-4x6", "4x6x2", "99999999999x2"}) {
    EXPECT_THROW(parse_board(bad), Error) << bad;
  }
}

TEST(Board, HasItsLimits) {
  EXPECT_NO_THROW(check_searchable({.pegs = 8, .colors = 8, .blanks = true}));
  EXPECT_THROW(check_listable({.pegs = 8, .colors = 9}), Error);
  EXPECT_THROW(check_listable({.pegs = 11, .colors = 2}), Error);
  EXPECT_THROW(check_listable({.pegs = 16, .colors = 15, .blanks = true}), Error);
  EXPECT_THROW(check_searchable({.pegs = 6, .feedback = Feedback::Positional}), Error);
  EXPECT_THROW(check_rules({.pegs = 7, .repeats = Repeats::Guesses}), Error);
  for (const char* bad : {"abcde", "abcdea", "abcde_"}) {
    EXPECT_THROW(check_rules({.symbols = bad}), Error) << bad;
  }
}

TEST(Guess, NamesTheSettingThatWouldAllowIt) {
  const auto offers = [](const Mend& mend) {
    return ::testing::Throws<Error>(::testing::Property(&Error::mends, ::testing::Contains(mend)));
  };
  EXPECT_THAT([] { parse_guess({}, "1_23"); }, offers({"blanks", ""}));
  EXPECT_THAT([] { parse_guess({.repeats = Repeats::None}, "1123"); },
              offers({"repeats", "guesses"}));
}

TEST(Guess, MatchesEitherCaseUnlessTheSymbolsUseBoth) {
  EXPECT_EQ(parse_guess({.symbols = "rgbyop"}, "RGby"), parse_guess({}, "1234"));
  EXPECT_EQ(parse_guess({.symbols = "aAbBcC"}, "aAbB"), parse_guess({}, "1234"));
}

TEST(Quote, EscapesWhatATerminalWouldActOn) {
  EXPECT_EQ(quote("a\x1b[2J\xc2\x9b\xff●"), "'a\\x1b[2J\\xc2\\x9b\\xff●'");
  EXPECT_LT(quote(std::string(100000, 'x')).size(), 300U);
}

}  // namespace
}  // namespace mastermind::testing
