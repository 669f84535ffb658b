#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include <mastermind/error.hpp>
#include <mastermind/puzzle.hpp>

#include "tests/puzzle/positions.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

using Lister = std::vector<Code> (*)(const Position&);

void expect_proper(const Puzzle& puzzle, int rows, Lister list) {
  const Position& position = puzzle.position;
  SCOPED_TRACE(puzzle_id(position));
  ASSERT_EQ(std::ssize(position.rows), rows);
  EXPECT_THAT(list(position), ::testing::ElementsAre(puzzle.solution));
  for (int row = 0; row < rows; ++row) {
    EXPECT_TRUE(is_guess(position.rules, position.rows[row].guess));
    EXPECT_NE(position.rows[row].guess, puzzle.solution);
    Position rest = position;
    rest.rows.erase(rest.rows.begin() + row);
    EXPECT_GT(list(rest).size(), 1) << "row " << row << " is spare";
  }
}

/// The least form of the rows over every renaming of holes, colors and rows.
std::vector<Row> least_form(const Position& position) {
  std::vector<int> holes(position.rules.pegs);
  std::vector<int> colors(position.rules.colors);
  std::iota(holes.begin(), holes.end(), 0);
  std::iota(colors.begin(), colors.end(), 0);
  std::set<std::vector<Row>> forms;
  do {
    do {
      std::vector<Row> rows = position.rows;
      for (Row& row : rows) row.guess = renamed(row.guess, holes, colors);
      std::ranges::sort(rows);
      forms.insert(rows);
    } while (std::ranges::next_permutation(colors).found);
  } while (std::ranges::next_permutation(holes).found);
  return *forms.begin();
}

TEST(Generate, MakesProperPuzzlesUnderAnyRulesSlow) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 40; ++round) {
    const PuzzleRequest request{
        .rules = random_rules(random, 300), .seed = random(), .giveaways = true};
    const auto puzzles = generate_puzzles(request, {.threads = 1});
    ASSERT_EQ(puzzles.size(), 1) << to_string(request.rules);
    expect_proper(puzzles[0], std::ssize(puzzles[0].position.rows), naive_secrets);
  }
}

TEST(Generate, MakesThreeToFiveRowsOnEveryPreset) {
  for (const char* board : {"classic", "advanced", "extended", "hard"}) {
    for (const int rows : {3, 4, 5}) {
      const auto puzzles = generate_puzzles({parse_board(board), rows, 3});
      EXPECT_EQ(puzzles.size(), 3);
      for (const Puzzle& puzzle : puzzles) expect_proper(puzzle, rows, list_secrets);
    }
  }
}

TEST(Generate, MakesEveryGradeOnClassicAndHardSlow) {
  for (const char* board : {"classic", "hard"}) {
    for (const int rows : {3, 4, 5}) {
      for (const int rung : {0, 1, 2, 3}) {
        const auto grade = static_cast<Difficulty>(rung);
        const auto puzzles = generate_puzzles({parse_board(board), rows, 1, 0, grade});
        ASSERT_EQ(puzzles.size(), 1);
        EXPECT_EQ(solve_puzzle(puzzles[0].position).difficulty, grade);
      }
    }
  }
}

TEST(Generate, ReachesEightByEightSlow) {
  const auto puzzles = generate_puzzles({{.pegs = 8, .colors = 8}});
  ASSERT_EQ(puzzles.size(), 1);
  expect_proper(puzzles[0], 7, list_secrets);
}

TEST(Generate, LeavesOutGiveawaysUnlessAsked) {
  const auto count_giveaways = [](bool allowed) {
    int count = 0;
    for (const Puzzle& puzzle : generate_puzzles({.rows = 3, .count = 50, .giveaways = allowed})) {
      for (const auto& [guess, reply] : puzzle.position.rows) {
        const bool plain = guess[0] == guess[1] && guess[1] == guess[2] && guess[2] == guess[3];
        if (plain || reply.black == 3 || reply.black + reply.white == 4) ++count;
      }
    }
    return count;
  };
  EXPECT_EQ(count_giveaways(false), 0);
  EXPECT_GT(count_giveaways(true), 0);
}

TEST(Generate, RunsOutRatherThanRepeatAPuzzle) {
  const auto puzzles = generate_puzzles({{.pegs = 3, .colors = 3}, 2, 1000});
  std::set<std::vector<Row>> forms;
  for (const Puzzle& puzzle : puzzles) forms.insert(least_form(puzzle.position));
  EXPECT_EQ(forms.size(), puzzles.size());
  EXPECT_THAT(puzzles.size(), ::testing::AllOf(::testing::Gt(10), ::testing::Lt(1000)));
}

TEST(Generate, TellsPuzzlesApartWhenEveryCodeIsAPermutation) {
  EXPECT_EQ(generate_puzzles({.rules = {6, 6, Repeats::None}, .count = 50}).size(), 50);
}

TEST(Generate, GivesTheSameBatchForAnyThreadsAndCount) {
  auto puzzles = generate_puzzles({.count = 100, .seed = 7}, {.threads = 1});
  EXPECT_EQ(generate_puzzles({.count = 100, .seed = 7}, {.threads = 3}), puzzles);
  puzzles.resize(5);
  EXPECT_EQ(generate_puzzles({.count = 5, .seed = 7}, {.threads = 8}), puzzles);
  EXPECT_NE(generate_puzzles({.count = 5, .seed = 8}), puzzles);
}

TEST(Generate, TakesAListOfGradesInTurnAndSharesNoRowsBetweenThem) {
  const std::vector grades{Difficulty::Hard, Difficulty::Easy, Difficulty::Medium};
  const auto puzzles = generate_puzzles({.count = 8, .difficulties = grades});
  ASSERT_EQ(puzzles.size(), 8);
  std::set<Row> rows;
  for (int i = 0; i < 8; ++i) {
    EXPECT_EQ(solve_puzzle(puzzles[i].position).difficulty, grades[i % 3]);
    rows.insert(puzzles[i].position.rows.begin(), puzzles[i].position.rows.end());
  }
  EXPECT_GE(rows.size(), 8 * 4 - 1);
}

TEST(Random, GivesThePublishedSequence) {
  Random random(1234567);  // SplitMix64's outputs for this seed.
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

}  // namespace
}  // namespace mastermind::testing
