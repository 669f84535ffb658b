#include <gmock/gmock.h>

#include <algorithm>
#include <bit>

#include <mastermind/puzzle.hpp>

#include "tests/puzzle/positions.hpp"
#include "tests/puzzle/replayer.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

std::vector<std::string> step_texts(const Position& position) {
  std::vector<std::string> texts;
  for (const Step& step : solve_puzzle(position, {.explain = true}, {.threads = 1}).steps) {
    texts.push_back(step.text);
  }
  return texts;
}

void expect_followable(const Position& position) {
  SCOPED_TRACE(puzzle_id(position));
  std::vector<std::uint16_t> needed(position.rules.pegs);
  for (const Code code : naive_secrets(position)) {
    for (int hole = 0; hole < position.rules.pegs; ++hole) needed[hole] |= 1U << code[hole];
  }
  std::vector<std::uint16_t> left;
  ASSERT_EQ(replay_steps(position, step_texts(position), left), "");
  EXPECT_EQ(left, needed);
}

TEST(Explanation, CanBeFollowedAtEveryGradeSlow) {
  using enum Difficulty;
  for (const Rules& rules : {Rules{}, Rules{.pegs = 4, .colors = 7, .repeats = Repeats::None}}) {
    const auto puzzles = generate_puzzles(
        {.rules = rules, .count = 12, .difficulties = {Easy, Medium, Hard, Expert}});
    EXPECT_EQ(puzzles.size(), 12);
    for (const Puzzle& puzzle : puzzles) expect_followable(puzzle.position);
  }
}

TEST(Explanation, CanBeFollowedUnderAnyRules) {
  std::mt19937_64 random(3);
  for (int round = 0; round < 150; ++round) {
    const Position position = random_position(random, random_rules(random, 300), 5);
    // The replayer reads a hole's number as one digit.
    if (position.rules.pegs <= 8) expect_followable(position);
  }
}

TEST(Explanation, CanBeFollowedThroughCasesSlow) {
  for (const char* id :
       {"p1-ag90pacs4pjas0m0gb9gcg043dmg585jv4dry", "p1-ec19a92barm2d50am7h631cfmk"}) {
    const Position position = parse_puzzle_id(id);
    EXPECT_THAT(step_texts(position),
                ::testing::Contains(::testing::HasSubstr("Every case fails")));
    expect_followable(position);
  }
}

TEST(Explanation, SaysWhatItCrossesOutAndWhichPegsItCompares) {
  const Position leap = parse_puzzle_id("p1-6r19g02xd0chc1s4a20s93");
  const Position comparison = parse_puzzle_id("p1-6r1c6h6v2m6094ahr1037v");
  expect_followable(leap);
  expect_followable(comparison);
  EXPECT_THAT(step_texts(leap),
              ::testing::Contains("Row 4 has no blacks, so hole 2 is not 2 and hole 4 is not 6."));
  EXPECT_THAT(step_texts(comparison),
              ::testing::Contains(::testing::HasSubstr("row 1 has 3, while row 2 has 6")));
}

TEST(Explanation, TheReplayerRefusesAGap) {
  const Position position = parse_puzzle_id("p1-6r19g02xd0chc1s4a20s93");
  const std::vector<std::string> steps = step_texts(position);
  std::vector<std::uint16_t> left;
  for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
    std::vector<std::string> gapped = steps;
    gapped.erase(gapped.begin() + static_cast<int>(i));
    const bool is_followed = replay_steps(position, gapped, left).empty();
    EXPECT_FALSE(is_followed && std::ranges::all_of(left, std::has_single_bit<std::uint16_t>))
        << "without " << steps[i];
  }
  for (const char* step : {"Row 4 has no blacks, so hole 2 is 5 and hole 4 is 2.",
                           "Row 2 has no blacks, so hole 1 is not 6.",
                           "Suppose that hole 1 is 5. That cannot be, so hole 1 is not 5."}) {
    EXPECT_NE(replay_steps(position, {steps[0], steps[1], steps[2], step}, left), "") << step;
  }
}

TEST(Explanation, FindsCommonLockPuzzlesEasy) {
  for (const char* rows :
       {"291=1/0 245=0/1 463=0/2 578=0/0 569=0/1", "682=1/0 614=0/1 206=0/2 738=0/0 780=0/1",
        "147=0/1 189=1/0 964=0/2 523=0/0 286=0/1"}) {
    const Position position = position_of({.pegs = 3, .colors = 10}, rows);
    EXPECT_EQ(solve_puzzle(position).difficulty, Difficulty::Easy) << rows;
    expect_followable(position);
  }
}

TEST(Explanation, UsesNamesAndKeepsSymbolsBeside) {
  Position position = parse_puzzle_id("p1-6r19g02xd0chc1s4a20s93");
  const std::vector<std::string> plain = step_texts(position);
  position.rules.names = {"red", "Dr. No", "青", "pink", "tan", "gold"};
  const std::vector<Step> steps = solve_puzzle(position, {.explain = true}).steps;
  ASSERT_EQ(steps.size(), plain.size());
  EXPECT_EQ(steps[0].text, "Row 1 has no marks, so red, 青 and pink are absent.");
  EXPECT_THAT(steps[3].sentences,
              ::testing::ElementsAre(
                  "Row 4 has no blacks, so hole 2 is not Dr. No and hole 4 is not gold."));
  for (std::size_t i = 0; i < steps.size(); ++i) EXPECT_EQ(steps[i].text_in_symbols, plain[i]);
}

}  // namespace
}  // namespace mastermind::testing
