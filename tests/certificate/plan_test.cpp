#include "analysis/certificate/plan.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "tests/support/naive.hpp"
#include "tests/support/program.hpp"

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

// The estimate of one piece is too high, and a run is killed and resumed along the way.
TEST(Plan, ProvesALargePieceGuessByGuessAndEachOnlyOnce) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<Opening> openings(1);
    Piece& piece = openings[0].pieces.emplace_back(Piece{{}, 5000, 0, 20'100});
    piece.guesses.resize(20);
    std::vector<Total> truth(20);
    for (Total& total : truth) total = 20'000 + static_cast<Total>(random() % 1000);
    Total target = 20'050;
    std::vector<int> questions(20);
    const Total expected = std::min(target, std::ranges::min(truth));
    for (int step = 0; Piece* const guess = ask_next(openings, target); ++step) {
      ASSERT_NE(guess, &piece);
      const auto index = guess - piece.guesses.data();
      ASSERT_EQ(++questions[index], 1);
      if (guess->asked > truth[index]) guess->upper = truth[index];
      guess->lower = std::min(std::exchange(guess->asked, 0), guess->upper);
      if (step == 10) piece.asked = 0;
      piece.gather();
      target = std::min(target, best_upper(openings));
    }
    EXPECT_EQ(piece.lower, expected);
  }
}

// The checker can reach so high a bound only by finding each guess among the assumed ones.
TEST(Plan, ListsEveryFamilyOfGuessesThatTheCheckerKnows) {
  constexpr Total high = 1'000'000;
  int divided = 0;
  for (int seed = 0; seed < 150; ++seed) {
    std::mt19937_64 random(seed);
    const checkpoint::Problem problem{.position = {testing::random_rules(random, 1300)},
                                      .consistent = random() % 4 == 0};
    std::vector<Claim> assumed;
    for (const Opening& opening : list_openings(problem, {}, 20)) {
      const Piece& piece = opening.pieces.at(0);
      if (piece.guesses.empty()) assumed.push_back({piece.problem, high});
      for (const Piece& guess : piece.guesses) assumed.push_back({guess.problem, high});
      divided += piece.guesses.empty() ? 0 : 1;
    }
    if (assumed.empty()) continue;
    const testing::Outcome outcome =
        testing::shell("mastermind-check -", to_bytes({problem, high}, assumed, {}));
    EXPECT_EQ(outcome.status, 3) << outcome.out << outcome.err;
  }
  EXPECT_GT(divided, 50);
}

}  // namespace
}  // namespace mastermind::certificate
