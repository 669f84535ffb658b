#include <gtest/gtest.h>

#include <mastermind/notation.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/search/shares.hpp"
#include "analysis/solve/solve.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::exact {
namespace {

/// A class that follows no model: its total, and the effort that its last step takes, are random.
struct Stubborn {
  Total total;
  std::size_t effort;

  void answer(const Question& question) const {
    Subset& set = *question.set;
    const bool gives_up = question.most_guesses > 0 && question.most_guesses < effort;
    set.bounds.lower = std::max(set.bounds.lower, std::min(question.limit, total - gives_up));
    if (!gives_up && question.limit > total) set.bounds.upper = total;
    if (gives_up) set.effort = std::max<std::size_t>(set.effort, question.most_guesses);
  }
};

TEST(Allowances, DecideAGuessInFewQuestionsHoweverWrongTheirModel) {
  const Game game({}, list_secrets({}), false, Kernel::Auto);
  Allowances allowances;  // Reused, as in a search.
  for (int seed = 0; seed < 2000; ++seed) {
    std::mt19937_64 random(seed);
    std::vector<Subset> classes(1 + random() % 13);
    std::vector<Stubborn> truths;
    Total size = 28 + static_cast<Total>(random() % 1000);
    Total all = 0;
    for (Subset& set : classes) {
      const Total total = 2 * size - 1 + (size > 2 ? random() % (3 * size) : 0);
      set = {.ids = game.all().first(size), .bounds = {2 * size - 1, size > 2 ? infinite : total}};
      truths.push_back({total, random() % (std::size_t{1} << random() % 20)});
      all += total;
      size = 1 + static_cast<Total>(random() % size);
    }
    const auto sum = [&](Total Bounds::*bound) {
      Total result = 0;
      for (const Subset& set : classes) result += set.bounds.*bound;
      return result;
    };
    const Total limit = all + 1 - static_cast<Total>(random() % (1 << random() % 10));
    allowances.restart();
    for (std::size_t asked = 0; sum(&Bounds::lower) < limit && sum(&Bounds::upper) >= limit;
         ++asked) {
      ASSERT_LT(asked, 40 * classes.size()) << seed;
      const Question question = allowances.next(game, classes, limit - sum(&Bounds::lower));
      ASSERT_GT(question.limit, question.set->bounds.lower) << seed;
      ASSERT_LE(question.limit, question.set->bounds.upper) << seed;
      truths[question.set - classes.data()].answer(question);
    }
  }
}

// A narrow search misses these caps on the largest classes, which leaves them no upper bound.
TEST(Shares, SlowTakeLittleMoreWorkUnderATightCap) {
  const Rules rules = parse_board("5x7");
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  const auto sets_bounded = [&](const char* guess, int left) {
    Hints hints;
    Recorder recorder(game, {.hints = &hints});
    Memo memo(1 << 26);
    const std::atomic<bool> stop = false;
    const Search search(game, memo, {.observer = &recorder}, stop);
    EXPECT_GE(search.search_guess(root_of(game, left), parse_guess(rules, guess), 85'600).lower,
              85'600);
    return hints.from(0).size();
  };
  for (const char* const guess : {"12345", "11123"})
    EXPECT_LT(sets_bounded(guess, 6), 3 * sets_bounded(guess, uncapped)) << guess;
}

// Allowances start where a class has 28 secrets, which is mostly beyond the naive solver.
TEST(Allowances, SlowLeaveTheTotalsOfASearchThatAsksEachClassForAll) {
  for (int seed = 0, solved = 0; solved < 40; ++seed) {
    std::mt19937_64 random(seed);
    Rules rules = testing::random_rules(random, 4000);
    rules.feedback = Feedback::Counts;
    const Position position = testing::random_position(random, rules, 1);
    const std::size_t secrets = list_secrets(position).size();
    if (secrets < 150 || secrets > 800) continue;
    ++solved;
    SolveOptions options{.consistent = seed % 4 == 0};
    if (seed % 3 == 0) options.max_guesses = 5;
    const Solution plain = solve(position, options, {}, {.pruning = {.shares = false}});
    const Solution shared = mastermind::solve(position, options);
    ASSERT_EQ(shared.status, plain.status) << seed;
    ASSERT_EQ(shared.lower_bound, plain.lower_bound) << seed;
    ASSERT_TRUE(shared.strategy == plain.strategy) << seed;
  }
}

}  // namespace
}  // namespace mastermind::exact
