#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include <mastermind/puzzle.hpp>

#include "tests/puzzle/positions.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

std::vector<Step> deduce(const Position& position) {
  return solve_puzzle(position, {.explain = true}).steps;
}

std::vector<std::uint16_t> colors_of(const Rules& rules, const std::vector<Code>& codes) {
  std::vector<std::uint16_t> colors(rules.pegs);
  for (const Code code : codes) {
    for (int hole = 0; hole < rules.pegs; ++hole) colors[hole] |= 1U << code[hole];
  }
  return colors;
}

void expect_sound(const Position& position, const std::vector<Step>& steps,
                  const std::vector<Code>& solutions) {
  SCOPED_TRACE(puzzle_id(position));
  const auto needed = colors_of(position.rules, solutions);
  for (const Step& step : steps) {
    for (int hole = 0; hole < position.rules.pegs; ++hole) {
      EXPECT_EQ(needed[hole] & ~step.colors[hole], 0) << step.text;
    }
    // A list that came out empty would leave one of these.
    for (const char* gap : {"  ", " .", " ,"}) {
      EXPECT_THAT(step.text, ::testing::Not(::testing::HasSubstr(gap)));
    }
    EXPECT_THAT(step.text, ::testing::EndsWith("."));
  }
  if (!steps.empty()) {
    EXPECT_EQ(steps.back().colors, needed);
  }
}

TEST(Ladder, NoStepRulesOutASolutionUnderAnyRules) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300; ++round) {
    const Position position = random_position(random, random_rules(random, 400), 5);
    expect_sound(position, deduce(position), naive_secrets(position));
  }
}

TEST(Ladder, TheHardestStepIsTheGrade) {
  for (const Puzzle& puzzle : generate_puzzles({.rules = parse_board("hard"), .count = 60})) {
    const std::vector<Step> steps = deduce(puzzle.position);
    ASSERT_FALSE(steps.empty());
    expect_sound(puzzle.position, steps, {puzzle.solution});
    EXPECT_EQ(std::ranges::max(steps, {}, &Step::difficulty).difficulty, puzzle.difficulty);
  }
}

TEST(Ladder, RenamingKeepsTheGrade) {
  Random random(1);
  std::vector<int> holes{0, 1, 2, 3, 4};
  std::vector<int> colors{0, 1, 2, 3, 4, 5};
  for (Puzzle& puzzle : generate_puzzles({.rules = parse_board("advanced"), .count = 60})) {
    random.shuffle(holes);
    random.shuffle(colors);
    random.shuffle(puzzle.position.rows);
    for (Row& row : puzzle.position.rows) row.guess = renamed(row.guess, holes, colors);
    EXPECT_EQ(solve_puzzle(puzzle.position).difficulty, puzzle.difficulty);
  }
}

TEST(Ladder, SpeaksPlainly) {
  const auto steps = deduce(position_of({}, "5556=0/2 2141=0/0 6621=2/0 4243=0/1"));
  ASSERT_FALSE(steps.empty());
  EXPECT_EQ(steps.front().text, "Row 2 has no marks, so colors 1, 2 and 4 are absent.");
  EXPECT_EQ(steps.back().text, "Color 3 must appear once and fits only hole 3, so hole 3 is 3.");
}

TEST(Ladder, DrawsNothingFromRowsThatConflict) {
  EXPECT_TRUE(deduce(position_of({}, "1122=0/0 1111=1/0")).empty());
}

TEST(Audit, MatchesANaiveCount) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 100; ++round) {
    const Position position = random_position(random, random_rules(random, 200), 5);
    const std::size_t count = naive_secrets(position).size();
    std::vector<int> spare;
    for (int row = 0; row < std::ssize(position.rows); ++row) {
      Position rest = position;
      rest.rows.erase(rest.rows.begin() + row);
      if (naive_secrets(rest).size() == count) spare.push_back(row);
    }
    const PuzzleAnswer answer = solve_puzzle(position, {.audit = true}, {.threads = 1});
    EXPECT_EQ(answer.count, count);
    EXPECT_EQ(answer.spare_rows, spare);
  }
}

TEST(Audit, SettlesRowsThatTooManyCodesFitToVisit) {
  const Position position =
      position_of({.pegs = 12, .colors = 9}, "111111222222=0/0 111111111111=0/0 333333333333=2/0");
  EXPECT_EQ(solve_puzzle(position, {.audit = true}).spare_rows, std::vector{1});
}

TEST(Audit, FindsTheOneNeededRowAtEitherEndOfALongList) {
  for (const int needed : {0, 299}) {
    Position position = position_of({}, "1122=0/3");
    position.rows.resize(300, position.rows[0]);
    position.rows[needed] = parse_row({}, "3333=1/0");
    std::vector<int> spare(299);
    std::iota(spare.begin(), spare.end(), needed == 0 ? 1 : 0);
    EXPECT_EQ(solve_puzzle(position, {.audit = true}).spare_rows, spare);
  }
}

}  // namespace
}  // namespace mastermind::testing
