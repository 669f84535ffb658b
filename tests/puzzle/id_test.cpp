#include <gmock/gmock.h>

#include <mastermind/error.hpp>
#include <mastermind/puzzle.hpp>

#include "tests/puzzle/positions.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

constexpr std::string_view sample_id = "p1-6r1278eh2ge92880j80ps5";

// Every later version must read these as it does today.
TEST(PuzzleId, ReadsVersionOne) {
  EXPECT_EQ(parse_puzzle_id(sample_id), position_of({}, "1546=0/3 3216=0/1 5553=2/0 1122=1/0"));
  EXPECT_EQ(parse_puzzle_id("p1-6p5a243jmc70ddh"),
            position_of(parse_board("beginner"), "3521=WW-B 2354=-WWW"));
  EXPECT_EQ(
      parse_puzzle_id(
          "p1-99vgwb3s6bkcz8tcnj0js240g8cr2acvq0t8gk1hhgmk92hjh860p6wcp6hgs80gh2d1m78x7a444d4gphn"),
      position_of({5, 10, Repeats::Guesses, true, Feedback::Exact, "abcdefghiJ"},
                  "JacfJ=0 babae=1 dacfd=1 hhagJ=0 aJigd=0 ifcgJ=0 egfbe=0 ibgdh=0 Jgdeg=0 Jeacb=0 "
                  "bdede=1 _d_hf=0 aiegJ=1"));
}

TEST(PuzzleId, HoldsAnyRulesAndRows) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 200; ++round) {
    const Position position = random_position(random, random_rules(random, 100), 6);
    EXPECT_EQ(parse_puzzle_id(puzzle_id(position)), position);
  }
  Position largest =
      position_of({16, 15, Repeats::All, true, Feedback::Positional, "abcdefghijklmnO"},
                  "abcdefghijklmnO_=BWBWBWBWBWBWBWB-");
  largest.rows.resize(max_puzzle_rows, largest.rows[0]);
  EXPECT_EQ(parse_puzzle_id(puzzle_id(largest)), largest);
}

TEST(PuzzleId, ForgivesCaseAndLookAlikes) {
  EXPECT_EQ(parse_puzzle_id(" PI-6RL278-EH2GE9288OJ8OPS5"), parse_puzzle_id(sample_id));
}

TEST(PuzzleId, CatchesEveryWrongSwappedOrMissingCharacter) {
  for (std::size_t at = 0; at < sample_id.size(); ++at) {
    std::vector<std::string> slips{std::string(sample_id.substr(0, at)),
                                   std::string(sample_id).erase(at, 1)};
    for (const char other : std::string_view("0123456789abcdefghjkmnpqrstuvwxyz")) {
      slips.emplace_back(sample_id)[at] = other;
    }
    if (at > 0) {
      std::string& swapped = slips.emplace_back(sample_id);
      std::swap(swapped[at - 1], swapped[at]);
    }
    std::erase(slips, sample_id);
    for (const std::string& slip : slips) EXPECT_THROW(parse_puzzle_id(slip), Error) << slip;
  }
  EXPECT_THROW(parse_puzzle_id("p1-" + std::string(1'000'000, '0')), Error);
}

}  // namespace
}  // namespace mastermind::testing
