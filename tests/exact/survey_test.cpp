#include <gtest/gtest.h>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "analysis/exact/run/progress.hpp"
#include "analysis/solve/solve.hpp"

namespace mastermind::exact {
namespace {

std::map<Code, double> weights_for(const Position& position, bool consistent = false) {
  Survey survey;
  survey.take({position.rules, list_secrets(position), consistent, Kernel::Auto}, false);
  return survey.weights(Code{~0ULL}, 30);
}

// Koyama and Lai's optimal strategy opens with 1123, and a proof must solve that opening exactly.
TEST(Survey, ExpectsMostOfTheBestOpeningAndLeastOfTheWorst) {
  const auto weights = weights_for({});
  ASSERT_EQ(weights.size(), 5);  // The partitions of four pegs.
  const auto [least, most] =
      std::ranges::minmax_element(weights, {}, [](const auto& entry) { return entry.second; });
  EXPECT_EQ(most->first, parse_guess({}, "1123"));
  EXPECT_EQ(least->first, parse_guess({}, "1111"));
}

// On a square board, the opening of all colors is poor, and its largest class hides its symmetry.
TEST(Survey, ExpectsLittleOfAnOpeningWhoseLargestClassHasEvenCounts) {
  for (const auto& [best, even] : {std::pair{"1123", "1234"}, {"11223", "12345"}}) {
    const auto size = static_cast<int>(std::string_view(best).size());
    const Rules rules{.pegs = size, .colors = size};
    const auto weights = weights_for({rules});
    EXPECT_LT(weights.at(parse_guess(rules, even)), weights.at(parse_guess(rules, best)) / 15);
  }
}

// Measured: 11123 takes 7% of the 7 s for 5x7, and 0.2% of the half hour for 5x8.
TEST(Survey, ExpectsLessOfAPoorOpeningTheLongerTheProofAndMoreOfTheFirst) {
  Survey survey;
  survey.take({{}, list_secrets({}), false, Kernel::Auto}, false);
  const Code best = parse_guess({}, "1123");
  const Code poor = parse_guess({}, "1112");
  const auto share_of_poor = [&](Code first, double seconds) {
    const auto weights = survey.weights(first, seconds);
    return weights.at(poor) / weights.at(best);
  };
  EXPECT_LT(share_of_poor(best, 1800), share_of_poor(best, 7) / 10);
  EXPECT_LT(share_of_poor(best, 7), share_of_poor(poor, 7));
  for (const double seconds : {0.0, 1e12}) {
    EXPECT_GT(share_of_poor(best, seconds), 0);
    EXPECT_LT(share_of_poor(best, seconds), 1);
  }
}

TEST(Work, AClassWithADearStrategyGetsMoreOfItAndNoneIsLost) {
  const Game game({}, list_secrets({}), false, Kernel::Auto);
  const Subset root = root_of(game, uncapped);
  const auto work_of_largest = [&](Total guesses_each) {
    Split split;
    split.assign(game, root, parse_guess({}, "1123"));
    hand_out(game, 1, split);
    for (Subset& set : split.classes()) set.bounds.upper = 4 * set.size();
    split.classes()[0].bounds.upper = guesses_each * split.classes()[0].size();
    hand_out_again(game, split, infinite);
    double all = 0;
    for (const Subset& set : split.classes()) all += set.work;
    EXPECT_NEAR(all, 1, 1e-5);
    return split.classes()[0].work;
  };
  EXPECT_GT(work_of_largest(5), 2 * work_of_largest(4));
}

TEST(Survey, GivesNothingWhenStoppedAndTheSameWhenItGoesOn) {
  const Game game({}, list_secrets({}), false, Kernel::Auto);
  Survey survey;
  survey.take(game, true);
  EXPECT_TRUE(survey.weights({}, 30).empty());
  survey.take(game, false);
  EXPECT_EQ(survey.weights(Code{~0ULL}, 30), weights_for({}));
}

TEST(Survey, LeavesAPositionWithManyGuessesAlone) {
  EXPECT_TRUE(weights_for({{}, {parse_row({}, "1123=0/1")}}).empty());
}

TEST(Survey, WeighsEveryOpeningOfASmallBoardUnderAnyRules) {
  for (const Feedback feedback : {Feedback::Counts, Feedback::Positional, Feedback::Exact}) {
    for (int size = 0; size < 18; ++size) {
      const Rules rules{.pegs = 1 + size % 3, .colors = 2 + size / 3 % 3, .feedback = feedback};
      const auto weights = weights_for({rules}, size >= 9);
      EXPECT_FALSE(weights.empty()) << size;
      for (const auto& [guess, weight] : weights) EXPECT_GT(weight, 0) << size;
    }
  }
}

}  // namespace
}  // namespace mastermind::exact
