#include <gmock/gmock.h>

#include <algorithm>

#include <mastermind/conflict.hpp>
#include <mastermind/puzzle.hpp>

#include "analysis/fit/weighted_sum.hpp"
#include "tests/puzzle/positions.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

Position rows_for(const Rules& rules, Code secret, int rows, Random& random, int least_black = 0,
                  int most_black = max_pegs) {
  Position position{rules};
  while (std::ssize(position.rows) < rows) {
    const Code guess = any_code(random, rules);
    const Reply reply = naive_score(rules, guess, secret);
    if (reply.black >= least_black && reply.black <= most_black)
      position.rows.push_back({guess, reply});
  }
  return position;
}

TEST(WeightedSum, NeverRemovesAColorOfTheSecret) {
  Random random(1);
  const Rules rules{.pegs = 12, .colors = 8, .feedback = Feedback::Exact};
  int narrowed = 0;
  for (int round = 0; round < 100; ++round) {
    const Code secret = any_code(random, rules);
    const Position position = rows_for(rules, secret, 20, random, 1);
    fit::PegColors colors{};
    for (int peg = 0; peg < rules.pegs; ++peg) colors[peg] = random.below(256) | 1 << secret[peg];
    const fit::PegColors before = colors;
    fit::WeightedSum sum(rules.pegs, position.rows);
    for (int call = 0; call < 5; ++call) ASSERT_TRUE(sum.narrow(colors));
    for (int peg = 0; peg < rules.pegs; ++peg) ASSERT_EQ(colors[peg] >> secret[peg] & 1, 1);
    if (colors != before) ++narrowed;
  }
  EXPECT_GT(narrowed, 10);
}

TEST(LargeBoard, CountsAsAListingDoesSlow) {
  Random random(2);
  for (int round = 0; round < 8; ++round) {
    const bool exact = round % 2 == 0;
    const Rules rules{10, 5, Repeats::All, false, exact ? Feedback::Exact : Feedback::Counts};
    const Position position = rows_for(rules, any_code(random, rules), exact ? 9 : 7, random, 1);
    EXPECT_EQ(solve_puzzle(position, {.limit = 1'000'000}).count, list_secrets(position).size());
  }
}

TEST(LargeBoard, ProvesSixteenPegsUniqueFromTwentyTwoExactRowsSlow) {
  Random random(3);
  const Rules rules{.pegs = 16, .colors = 10, .feedback = Feedback::Exact};
  const Code secret = any_code(random, rules);
  const PuzzleAnswer answer = solve_puzzle(rows_for(rules, secret, 22, random, 3, 3));
  EXPECT_TRUE(answer.is_unique());
  EXPECT_THAT(answer.solutions, ::testing::ElementsAre(secret));
}

TEST(LargeBoard, SolvesTheLargestUnderEachFeedback) {
  Random random(4);
  for (const Feedback feedback : {Feedback::Counts, Feedback::Positional, Feedback::Exact}) {
    const Rules rules{.pegs = 16, .colors = 15, .feedback = feedback};
    const Code secret = any_code(random, rules);
    const Position few = rows_for(rules, secret, 5, random);
    const PuzzleAnswer answer = solve_puzzle(few, {.limit = 20});
    EXPECT_EQ(answer.solutions.size(), 20);
    for (const Code code : answer.solutions) EXPECT_TRUE(fits(few, code));
    EXPECT_THAT(solve_puzzle(rows_for(rules, secret, 80, random)).solutions,
                ::testing::ElementsAre(secret));
  }
}

TEST(LargeBoard, FindsACodeForAnyOneRow) {
  Random random(5);
  const Rules rules{.pegs = 16, .colors = 15};
  for (int round = 0; round < 100; ++round) {
    const Position position = rows_for(rules, any_code(random, rules), 1, random);
    ASSERT_TRUE(solve_puzzle(position, {.limit = 1}, {.seconds = 20}).has_more);
  }
}

TEST(LargeBoard, FindsOneGuessWithTwoReplies) {
  const Position position = position_of(
      {.pegs = 16, .colors = 15}, "0123456701234567=2/6 89ABCDE89ABCDE00=1/5 0123456701234567=3/5");
  EXPECT_TRUE(solve_puzzle(position, {}, {.seconds = 20}).is_complete);
  EXPECT_THAT(diagnose(position, {.seconds = 0.4}).conflict, ::testing::IsSupersetOf({0, 2}));
}

}  // namespace
}  // namespace mastermind::testing
