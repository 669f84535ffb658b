#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>

#include <mastermind/error.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/verify.hpp>

#include "analysis/heuristics/measure.hpp"
#include "analysis/heuristics/one_step.hpp"
#include "analysis/runtime/limits.hpp"
#include "core/kernel/planes.hpp"
#include "tests/support/naive.hpp"

namespace mastermind {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr std::array classics{Builtin::Simple, Builtin::Knuth, Builtin::ExpectedSize,
                              Builtin::Entropy, Builtin::MostParts};

/// Plays a classic heuristic straight from its definition.
struct NaivePlayer {
  Rules rules;
  Builtin heuristic;
  bool consistent;
  std::vector<Code> guesses = testing::naive_guesses(rules);

  std::map<Reply, std::vector<Code>> split(Code guess, const std::vector<Code>& secrets) const {
    std::map<Reply, std::vector<Code>> classes;
    for (const Code secret : secrets) {
      classes[testing::naive_score(rules, guess, secret)].push_back(secret);
    }
    return classes;
  }

  double score_of(Code guess, const std::vector<Code>& secrets) const {
    double score = 0;
    for (const auto& [reply, members] : split(guess, secrets)) {
      const auto size = static_cast<double>(members.size());
      if (heuristic == Builtin::Knuth) score = std::max(score, size);
      if (heuristic == Builtin::ExpectedSize) score += size * size;
      if (heuristic == Builtin::Entropy) score += size * std::log(size);
      if (heuristic == Builtin::MostParts) score -= 1;
    }
    return score;
  }

  Strategy play(const std::vector<Code>& secrets) const {
    Strategy strategy{secrets.front()};
    double best = score_of(strategy.guess, secrets);
    // Members come first, and then the lowest code, so a later guess must be strictly better.
    for (const auto* const list :
         {&secrets, consistent || secrets.size() <= 2 ? &secrets : &guesses}) {
      for (const Code guess : *list) {
        const double score = score_of(guess, secrets);
        if (score > best - 1e-9) continue;
        best = score;
        strategy.guess = guess;
      }
    }
    for (const auto& [reply, members] : split(strategy.guess, secrets)) {
      if (members.front() != strategy.guess) strategy.branches.push_back({reply, play(members)});
    }
    return strategy;
  }
};

double sum_of_squares(std::span<const std::uint32_t> sizes, bool /*could_win*/) {
  double sum = 0;
  for (const double size : sizes) sum += size * size;
  return sum;
}

std::int64_t total_of(const char* board, const Heuristic& heuristic,
                      const EvaluateOptions& options = {}) {
  return evaluate({parse_board(board)}, heuristic, options).cost.total();
}

// 4x6 is from Kooi, "Yet another Mastermind strategy" (2005), by way of a second-hand copy. Both
// boards were also computed by an independent exhaustive program.
TEST(Evaluate, MatchesThePublishedTotals) {
  constexpr std::array on_4x6{7471, 5801, 5696, 5722, 5668};
  constexpr std::array on_4x8{29544, 21230, 20725, 20688, 20896};
  for (std::size_t i = 0; i < classics.size(); ++i) {
    EXPECT_EQ(total_of("4x6", classics[i]), on_4x6[i]) << to_string(classics[i]);
    EXPECT_EQ(total_of("4x8", classics[i]), on_4x8[i]) << to_string(classics[i]);
  }
}

// From the results of github.com/mikemag/Mastermind.
TEST(Evaluate, SlowMatchesPublishedTotalsOnLargerBoards) {
  const auto opening = [](const char* board, const char* guess) {
    return EvaluateOptions{.first = parse_guess(parse_board(board), guess)};
  };
  EXPECT_EQ(total_of("5x7", Builtin::Knuth, opening("5x7", "11223")), 87936);
  EXPECT_EQ(total_of("5x8", Builtin::MostParts), 181834);
}

TEST(Evaluate, SlowBuildsTheSameTreesAsANaivePlayerUnderAllRules) {
  std::mt19937_64 random(4);
  const std::vector<Kernel> kernels = available_kernels();
  for (std::size_t round = 0; round < 300; ++round) {
    const Rules rules = testing::random_rules(random, round % 40 < 10 ? 700 : 200);
    if (rules.feedback == Feedback::Positional && rules.pegs > 5) continue;
    const Position position = testing::random_position(random, rules, 2);
    const NaivePlayer naive{rules, classics[round % classics.size()], round % 3 == 0};
    SCOPED_TRACE(to_string(rules) + " " + to_string(naive.heuristic));
    const EvaluateOptions options{.consistent = naive.consistent, .keep_strategy = true};
    const Resources resources{.threads = 2, .kernel = kernels[round / 3 % kernels.size()]};
    const Evaluation result = evaluate(position, naive.heuristic, options, resources);
    EXPECT_TRUE(result.strategy == naive.play(testing::naive_secrets(position)));
    EXPECT_EQ(result.cost, verify(position, *result.strategy).cost);
    if (naive.heuristic == Builtin::ExpectedSize) {
      EXPECT_TRUE(evaluate(position, sum_of_squares, options).strategy == result.strategy);
    }
  }
}

// A custom score gets no bounds and no sifting, so it checks both on sets too large to play
// naively.
TEST(Evaluate, SlowBoundsChangeNoChoiceOnLargeSets) {
  for (const Rules& rules :
       {Rules{.pegs = 4, .colors = 5, .blanks = true},
        Rules{.pegs = 4, .colors = 6, .repeats = Repeats::None, .blanks = true},
        Rules{.pegs = 4, .colors = 5, .feedback = Feedback::Positional},
        Rules{.pegs = 6, .colors = 3, .feedback = Feedback::Exact}}) {
    const EvaluateOptions options{.keep_strategy = true};
    EXPECT_TRUE(evaluate({rules}, sum_of_squares, options).strategy ==
                evaluate({rules}, Builtin::ExpectedSize, options).strategy)
        << to_string(rules);
  }
}

TEST(Evaluate, SlowScansMoreSecretsThanSixteenBitsCount) {
  const Position start{parse_board("7x5")};
  const std::vector<Code> secrets = list_secrets(start);
  const Deadline deadline({});
  const heuristics::MakeChooser make = heuristics::one_step_choosers(
      {start.rules, kernel::kernels_for(Kernel::Auto), false, deadline}, Builtin::ExpectedSize,
      secrets.size());
  // Every guess is a relabeling of one of these, and no lower than it.
  std::pair<std::int64_t, Code> best{std::int64_t{1} << 60, {}};
  for (const char* text :
       {"1111111", "1111112", "1111122", "1111123", "1111222", "1111223", "1111234", "1112223",
        "1112233", "1112234", "1112345", "1122334", "1122345"}) {
    const Code guess = parse_guess(start.rules, text);
    std::array<std::int64_t, 64> sizes{};
    std::int64_t squares = 0;
    for (const Code secret : secrets) {
      const Reply reply = score(start.rules, guess, secret);
      squares += 2 * sizes[reply.black * 8 + reply.white]++ + 1;
    }
    best = std::min(best, {squares, guess});
  }
  EXPECT_EQ(make()(start, secrets), best.second);
}

TEST(Evaluate, EntropyTiesAreExact) {
  const heuristics::Measure entropy({}, kernel::kernels_for(Kernel::Auto), Builtin::Entropy,
                                    140'000);
  const auto score = [&](std::vector<std::uint32_t> sizes) { return entropy.score(sizes, false); };
  // 6^6 = 2^2 * 2^2 * 2^2 * 3^3 * 3^3 and 10^10 = 2^2 * 4^4 * 5^5 * 5^5.
  EXPECT_EQ(score({6}), score({2, 2, 2, 3, 3}));
  EXPECT_EQ(score({10}), score({2, 4, 5, 5}));
  EXPECT_EQ(score({70'000, 35'000}), score({35'000, 70'000}));
  EXPECT_LT(score({70'000, 70'000}), score({69'999, 70'001}));
}

TEST(Lookahead, SlowBeatsTheClassicHeuristics) {
  // The least of their totals on each board, with the best opening.
  EXPECT_LT(total_of("4x6", Builtin::Lookahead), 5668);
  EXPECT_LT(total_of("4x8", Builtin::Lookahead), 20688);
  EXPECT_LT(total_of("5x6", Builtin::Lookahead, {.effort = 2}), 37104);
  EXPECT_LT(total_of("5x8", Builtin::Lookahead, {.effort = 1}), 179751);
}

TEST(Lookahead, SlowIsValidAndRepeatableUnderAllRules) {
  std::mt19937_64 random(5);
  for (int round = 0; round < 60; ++round) {
    const Rules rules = testing::random_rules(random, 1000);
    if (rules.feedback == Feedback::Positional && rules.pegs > 5) continue;
    SCOPED_TRACE(to_string(rules));
    const Position position = testing::random_position(random, rules, 1);
    const EvaluateOptions options{.consistent = round % 4 == 0, .effort = 1, .keep_strategy = true};
    const Evaluation result = evaluate(position, Builtin::Lookahead, options, {.threads = 3});
    EXPECT_EQ(result.cost, verify(position, *result.strategy).cost);
    EXPECT_TRUE(result.strategy == evaluate(position, Builtin::Lookahead, options,
                                            {.threads = 1, .kernel = Kernel::Scalar})
                                       .strategy);
  }
}

TEST(Lookahead, PlaysOutInParallelWithTheSameResult) {
  const EvaluateOptions options{.effort = 1, .keep_strategy = true};
  EXPECT_TRUE(evaluate({}, Builtin::Lookahead, options, {.threads = 1}).strategy ==
              evaluate({}, Builtin::Lookahead, options, {.threads = 4}).strategy);
}

TEST(Lookahead, KeepsToConsistentGuesses) {
  const Evaluation result =
      evaluate({}, Builtin::Lookahead, {.consistent = true, .keep_strategy = true});
  const std::function<void(const Position&, const Strategy&)> check =
      [&](const Position& position, const Strategy& strategy) {
        EXPECT_TRUE(fits(position, strategy.guess));
        for (const Branch& branch : strategy.branches) {
          Position next = position;
          next.rows.push_back({strategy.guess, branch.reply});
          check(next, branch.next);
        }
      };
  check({}, *result.strategy);
  EXPECT_GE(result.cost.total(), 5660);  // The proven least.
}

TEST(PlugIn, AChooserSeesTheGameSoFar) {
  const ChooseGuess lowest = [](const Position& position, std::span<const Code> secrets) {
    EXPECT_TRUE(std::ranges::equal(secrets, list_secrets(position)));
    return secrets.front();
  };
  EXPECT_EQ(total_of("4x6", lowest), 7471);
}

TEST(PlugIn, AScoreThatPrefersToLearnNothingStillEnds) {
  const ScoreGuess fewest = [](std::span<const std::uint32_t> sizes, bool) {
    EXPECT_TRUE(std::ranges::is_sorted(sizes, std::greater()));
    return static_cast<double>(sizes.size());
  };
  EXPECT_EQ(evaluate({parse_board("3x3")}, fewest).cost.secrets(), 27);
}

TEST(PlugIn, FaultsAreErrors) {
  const auto fails = [](const Heuristic& heuristic, const char* message,
                        const EvaluateOptions& options = {}) {
    EXPECT_THAT([&] { total_of("3x4", heuristic, options); },
                ThrowsMessage<Error>(HasSubstr(message)));
  };
  const auto always = [](Code guess) {
    return ChooseGuess([=](const Position&, std::span<const Code>) { return guess; });
  };
  fails(always({}), "has not won");
  fails(always({}), "cannot be the secret", {.consistent = true});
  fails(always(Code{}.with(0, 9)), "breaks the rules");
  fails(ScoreGuess([](auto, bool) { return std::nan(""); }), "NaN");
  fails(ScoreGuess([](auto, bool) -> double { throw Error("mine"); }), "mine");
  fails(ChooseGuess(), "empty");
  fails(Builtin::Lookahead, "effort", {.effort = 0});
}

TEST(Evaluate, GivesNoTotalWhenStopped) {
  const std::atomic<bool> stop{true};
  for (const Builtin heuristic : {Builtin::Simple, Builtin::Knuth, Builtin::Lookahead}) {
    EXPECT_THAT([&] { evaluate({}, heuristic, {}, {.interrupt = &stop}); },
                ThrowsMessage<Error>(HasSubstr("stopped")));
  }
}

TEST(Evaluate, RefusesWorkThatCannotFitInMemory) {
  EXPECT_THAT([] { evaluate({parse_board("8x8")}, Builtin::Simple, {}, {.memory = 50 << 20}); },
              ThrowsMessage<Error>(HasSubstr("MiB")));
}

}  // namespace
}  // namespace mastermind
