#include "analysis/certificate/plan.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace mastermind::certificate {
namespace {

using exact::Total;

// Every question costs a search and a check from the start, however little more it asks.
TEST(Plan, AsksForNoPieceMoreThanTwiceThoughEstimatesAreTooHigh) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<Opening> openings(1);
    std::vector<Piece>& pieces = openings[0].pieces;
    for (Total size = 4000; size > 2; size = size * 3 / 4) {
      pieces.push_back({{}, size});
      pieces.back().upper = 4 * size;
    }
    std::map<const Piece*, Total> truth;
    Total target = 0;
    for (const Piece& piece : pieces) {
      truth[&piece] = piece.upper - static_cast<Total>(random() % (piece.secrets / 2));
      target += truth[&piece];
    }
    target -= static_cast<Total>(random() % 3000);

    std::map<const Piece*, int> questions;
    while (Piece* const piece = ask_next(openings, target)) {
      ASSERT_LE(++questions[piece], 2);
      if (piece->asked > truth[piece]) piece->upper = truth[piece];
      piece->lower = std::min(std::exchange(piece->asked, 0), piece->upper);
    }
    EXPECT_GE(openings[0].sum(&Piece::lower), target);
  }
}

TEST(Plan, MakesUpAShortfallWithTheSmallestPiecesThatCan) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<Opening> openings(1);
    std::vector<Piece>& pieces = openings[0].pieces;
    for (Total size = 4000; size > 2; size = size * 3 / 4) {
      pieces.push_back({{}, size, 4 * size - static_cast<Total>(random() % size), 4 * size});
    }
    const std::size_t first_needed = random() % pieces.size();
    Total target = openings[0].sum(&Piece::lower);
    for (std::size_t i = first_needed; i < pieces.size(); ++i)
      target += pieces[i].upper - pieces[i].lower;

    while (Piece* const piece = ask_next(openings, target)) {
      ASSERT_LE(piece->secrets, pieces[first_needed].secrets);
      piece->lower = std::exchange(piece->asked, 0);
    }
    EXPECT_GE(openings[0].sum(&Piece::lower), target);
  }
}

}  // namespace
}  // namespace mastermind::certificate
