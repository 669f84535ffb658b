// The guesses that are listed, skipped and screened, against the naive solver.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "analysis/exact/bounds/screen.hpp"
#include "analysis/solve/solve.hpp"
#include "tests/exact/sample.hpp"

namespace mastermind::exact {
namespace {

void ignore_proof(const Subset& /*set*/, const Layout& /*layout*/) {}

Screened screened_alone(const Screen& screen, const Candidate& candidate) {
  Screened found;
  screen.sift({&candidate, 1}, infinite, &found);
  return found;
}

/// Every cost below the limit must have a candidate, whose floor and fanouts must hold.
void check_candidates(Sample& sample, std::size_t allowance = 0) {
  const Subset set = root_of(sample.game, sample.left);
  if (set.size() < 3) return;
  const Total best = sample.naive.total(sample.secrets, sample.left);
  const Total asked = std::min(infinite, best + static_cast<Total>(sample.random() % 4));
  Layout layout;
  layout.assign(sample.game, set.ids);
  Candidates candidates;
  candidates.list(sample.game, set, layout, {.limit = asked, .most = allowance},
                  std::atomic<bool>(false));
  const Total limit = candidates.limit();
  ASSERT_TRUE(limit == asked ||
              (limit < asked && allowance > 0 && candidates.effort() >= allowance));
  std::optional<Screen> screen;
  if (candidates.size() > 0 && Screen::serves(sample.game, set)) {
    screen.emplace(sample.game, set, layout, candidates, ignore_proof);
  }
  std::set<Total> costs;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Candidate& candidate = candidates[i];
    const Total cost = sample.naive.total_after(candidate.guess, sample.secrets, sample.left);
    ASSERT_LE(candidate.floor, cost);
    ASSERT_LE(screen ? screened_alone(*screen, candidate).floor : 0, cost);
    costs.insert(cost);
    for (const auto& part : sample.naive.classes(candidate.guess, sample.secrets)) {
      if (i > 3) break;
      const Reply reply = testing::naive_score(sample.rules, candidate.guess, part[0]);
      const Fanout claimed = candidates.fanouts(
          candidate)[sample.game.board.exact ? sample.rules.pegs : reply.black + reply.white];
      ASSERT_GE(claimed.member, true_fanout(sample.naive, part).member);
      ASSERT_GE(claimed.any, true_fanout(sample.naive, part).any);
    }
  }
  for (const Code guess : sample.naive.guesses_for(sample.secrets)) {
    if (sample.naive.classes(guess, sample.secrets)[0].size() == sample.secrets.size()) continue;
    const Total cost = sample.naive.total_after(guess, sample.secrets, sample.left);
    ASSERT_TRUE(costs.contains(cost) || (cost >= limit && cost >= candidates.floor_of_rest()));
  }
}

TEST(CandidateBounds, DropOnlyGuessesThatCostTooMuchOrHaveAnEquivalent) {
  for (int seed = 400; seed < 520; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed);
    check_candidates(sample);
    check_candidates(sample, 1 + seed % 20);
  }
}

TEST(CandidateBounds, SlowHoldOnSetsLargeEnoughForGroupFanouts) {
  int large = 0;
  for (int seed = 600; large < 2; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed, 42);
    if (sample.secrets.size() < 41 || sample.rules.pegs < 3 || sample.rules.colors > 4 ||
        sample.game.runs() == 0)
      continue;
    ++large;
    check_candidates(sample);
  }
}

TEST(CandidateBounds, ComeInHasteWithoutLosingAGuess) {
  int hastened = 0;
  for (int seed = 400; seed < 600; ++seed) {
    Sample sample(seed);
    const Subset set = root_of(sample.game, sample.left);
    if (set.size() < 3) continue;
    Layout layout;
    layout.assign(sample.game, set.ids);
    const Total limit = 2 * set.size() + seed % 6;
    const std::atomic<bool> stop = false;
    std::array<std::set<Code>, 2> listed;
    for (const bool is_hasty : {false, true}) {
      Candidates candidates;
      candidates.list(sample.game, set, layout, {.limit = limit, .is_hasty = is_hasty}, stop);
      int batches = 0;
      do {
        for (const Candidate& one : candidates.all()) listed.at(is_hasty).insert(one.guess);
        ++batches;
      } while (candidates.list_more(limit));
      hastened += batches > 1 ? 1 : 0;
      const Total best = sample.naive.total(sample.secrets, sample.left);
      ASSERT_TRUE(best < limit || !listed.at(is_hasty).empty() ||
                  candidates.floor_of_rest() <= best)
          << seed;
    }
    ASSERT_EQ(listed[0], listed[1]) << seed;
  }
  EXPECT_GT(hastened, 25);
}

std::map<Code, std::uint32_t> estimates_of(const Game& game, Candidates::Request request,
                                           int* batches = nullptr) {
  const Subset set = root_of(game, uncapped);
  Layout layout;
  layout.assign(game, set.ids);
  const std::atomic<bool> stop = false;
  Candidates candidates;
  candidates.list(game, set, layout, request, stop);
  std::map<Code, std::uint32_t> estimates;
  do {
    for (const Candidate& one : candidates.all()) estimates[one.guess] = one.estimate;
    if (batches != nullptr) ++*batches;
  } while (candidates.list_more(request.limit));
  return estimates;
}

Game game_after(std::string_view first, std::string_view second) {
  const Rules rules{.colors = 7};
  const Position position{rules, {parse_row(rules, first), parse_row(rules, second)}};
  return {rules, list_secrets(position), false, Kernel::Auto};
}

TEST(CandidateBounds, OfAMiddlingSetComeInTwoBatchesWithoutLosingAGuess) {
  const Game game = game_after("1123=0/1", "2456=1/1");
  const Total limit = 3 * std::ssize(game.all()) + 10;
  const auto plain = estimates_of(game, {.limit = limit});
  ASSERT_GT(plain.size(), 200);
  for (const std::size_t most : {0, 5000}) {
    int batches = 0;
    const auto hasty =
        estimates_of(game, {.limit = limit, .most = most, .is_hasty = true}, &batches);
    EXPECT_EQ(batches, 2);
    EXPECT_EQ(hasty.size(), plain.size());
    for (const auto& [guess, estimate] : plain) EXPECT_TRUE(hasty.contains(guess));
  }
}

TEST(CandidateBounds, LeaveOutJustThoseAboveTheWorstEstimate) {
  const Game game = game_after("1123=0/1", "2456=1/1");
  const auto all = estimates_of(game, {});
  for (const int place : {0, 100, 500}) {
    const std::uint32_t worst = std::next(all.begin(), place)->second;
    auto expected = all;
    std::erase_if(expected, [&](const auto& entry) { return entry.second > worst; });
    EXPECT_EQ(estimates_of(game, {.worst_estimate = worst}), expected);
  }
}

TEST(Symmetry, SkipsAGuessOnlyIfOneThatIsKeptCostsTheSame) {
  int skipped = 0;
  for (int seed = 800; seed < 860; ++seed) {
    Sample sample(seed);
    Symmetry symmetry;
    Layout layout;
    layout.assign(sample.game, sample.game.all());
    find_symmetry(sample.game, layout, symmetry);
    // A guess is known by the size and total of each of its classes.
    std::array<std::set<std::multiset<std::pair<std::size_t, Total>>>, 2> kinds;
    for (const Code guess : sample.naive.guesses_for(sample.secrets)) {
      std::multiset<std::pair<std::size_t, Total>> kind;
      for (const auto& set : sample.naive.classes(guess, sample.secrets)) {
        kind.emplace(set.size(), sample.naive.total(set));
      }
      const bool skips = symmetry.skips_multiset(kernel::color_counts(guess, sample.rules.pegs)) ||
                         symmetry.skips_guess(guess);
      kinds.at(skips ? 1 : 0).insert(kind);
      skipped += skips ? 1 : 0;
    }
    ASSERT_TRUE(std::ranges::includes(kinds[0], kinds[1])) << seed;
  }
  EXPECT_GT(skipped, 1000);
}

TEST(Symmetry, LeavesOneOpeningForEachPartitionOfThePegs) {
  for (const auto& [board, partitions] : {std::pair("4x6", 5), {"5x6", 7}, {"7x3", 8}}) {
    const Position start{parse_board(board)};
    const std::vector<Code> codes = list_secrets(start);
    Symmetry symmetry;
    symmetry.find(kernel::kernels_for(Kernel::Auto), kernel::board_of(start.rules), codes,
                  DeadColors::TheLowest);
    const auto kept = [&](Code guess) {
      return !symmetry.skips_multiset(kernel::color_counts(guess, start.rules.pegs)) &&
             !symmetry.skips_guess(guess);
    };
    EXPECT_EQ(std::ranges::count_if(codes, kept), partitions) << board;
  }
}

}  // namespace
}  // namespace mastermind::exact
