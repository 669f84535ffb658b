// The two rules that work only under a cap: hard subsets, and reach.
#include "analysis/exact/bounds/anagrams.hpp"

#include <gtest/gtest.h>

#include <mastermind/notation.hpp>

#include "analysis/exact/bounds/reach.hpp"
#include "analysis/exact/search/search.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {
namespace {

using testing::NaiveSolver;

Total most_found(const NaiveSolver& naive, const std::vector<Code>& secrets, int guesses) {
  if (guesses == 1 || secrets.size() == 1) return 1;
  Total most = 0;
  for (const Code guess : naive.guesses_for(secrets)) {
    Total found = std::ranges::count(secrets, guess);
    for (const auto& part : naive.classes(guess, secrets))
      found += most_found(naive, part, guesses - 1);
    most = std::max(most, found);
  }
  return most;
}

bool meets_cap(const Rules& rules, const std::vector<Code>& secrets, bool consistent, int cap,
               const Pruning& pruning) {
  const Game game(rules, secrets, consistent, Kernel::Auto, pruning);
  Memo memo(1 << 24);
  const std::atomic<bool> stop = false;
  Subset root = root_of(game, cap);
  Search(game, memo, {.satisfice = true}, stop).search(root, infinite);
  return root.bounds.upper < infinite;
}

TEST(Reach, IsExactForTwoGuessesAndNeverTooLowForThree) {
  int tight = 0;
  for (int seed = 0; seed < 60; ++seed) {
    std::mt19937_64 random(seed);
    const Rules rules = testing::random_rules(random, 90);
    if (rules.feedback == Feedback::Positional) continue;
    std::vector<Code> secrets = testing::naive_secrets({rules});
    std::erase_if(secrets, [&](Code code) { return code != secrets[0] && random() % 3 == 0; });
    const Game game(rules, secrets, false, Kernel::Auto);
    Layout layout;
    layout.assign(game, game.all());
    Bundles bundles;
    bundles.assign(game, game.all(), layout);
    Symmetry symmetry;
    find_symmetry(game, layout, symmetry);
    const auto reach = [&](int guesses) {
      return reach_of(game, root_of(game, 4), guesses, bundles, symmetry, std::atomic<bool>(false));
    };
    const NaiveSolver naive(rules, false);
    ASSERT_EQ(reach(2), most_found(naive, secrets, 2)) << seed;
    const Total found = most_found(naive, secrets, 3);
    ASSERT_GE(reach(3), found) << seed;
    tight += reach(3) == found && found < std::ssize(secrets) ? 1 : 0;
  }
  EXPECT_GT(tight, 0);
}

TEST(Anagrams, AreTheLargestGroupsThatShareTheirColors) {
  const Position start{parse_board("6x3")};
  const Game game(start.rules, list_secrets(start), false, Kernel::Auto);
  Subset root = root_of(game, 3);
  const auto [first, second] = find_suspects(game, {&root, 1}).groups;
  EXPECT_EQ(first.ids.size(), 90U);   // 6! / (2! 2! 2!)
  EXPECT_EQ(second.ids.size(), 60U);  // 6! / (3! 2! 1!)
  EXPECT_TRUE(are_anagrams(game, first.ids) && are_anagrams(game, second.ids));
}

TEST(Anagrams, SayNothingUnderConsistentGuesses) {
  const Rules rules = parse_board("4x4");
  const std::vector<Code> all = testing::naive_secrets({rules});
  std::vector<Code> anagrams = all;
  std::erase_if(anagrams, [](Code code) { return kernel::color_counts(code, 4) != 0x1111; });
  EXPECT_EQ(NaiveSolver(rules, true).total(anagrams, 5), NaiveSolver::impossible);
  EXPECT_TRUE(meets_cap(rules, all, true, 5, {.easy_anagrams = 0}));
}

// Sets that are about as large as four guesses can find, made mostly or wholly of anagrams.
TEST(Anagrams, SlowChangeNoAnswerNearTheCap) {
  std::array<int, 2> outcomes{};
  for (int seed = 0; seed < 40; ++seed) {
    std::mt19937_64 random(seed);
    const Rules rules = parse_board(seed % 4 < 2 ? "5x5" : "7x3");
    const kernel::ColorCounts counts = seed % 4 < 2 ? 0x11111 : 0x223;
    const std::uint64_t percent = 45 + random() % 45;
    std::vector<Code> secrets = testing::naive_secrets({rules});
    std::erase_if(secrets, [&](Code code) {
      const bool is_anagram = kernel::color_counts(code, rules.pegs) == counts;
      return random() % 100 >= (is_anagram ? percent : seed % 2);
    });
    const bool meets = meets_cap(rules, secrets, false, 4, {.reach = false, .anagrams = false});
    ASSERT_EQ(meets_cap(rules, secrets, false, 4, {.easy_anagrams = 0}), meets) << seed;
    ++outcomes.at(meets ? 1 : 0);
  }
  EXPECT_GE(std::ranges::min(outcomes), 8);
}

}  // namespace
}  // namespace mastermind::exact
