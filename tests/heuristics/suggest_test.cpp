#include <gmock/gmock.h>

#include <map>

#include <mastermind/notation.hpp>

#include "analysis/heuristics/model.hpp"
#include "analysis/heuristics/planner.hpp"
#include "analysis/runtime/random.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::heuristics {
namespace {

std::size_t naive_classes(const Rules& rules, Code guess, const std::vector<Code>& secrets) {
  std::map<Reply, int> sizes;
  for (const Code secret : secrets) ++sizes[testing::naive_score(rules, guess, secret)];
  return sizes.size();
}

TEST(Suggest, GivesOneLegalSplittingGuessOnEveryKernel) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 40; ++round) {
    const Position position =
        testing::random_position(random, testing::random_rules(random, 300), 2);
    const Rules& rules = position.rules;
    SCOPED_TRACE(to_string(rules));
    const std::vector<Code> secrets = testing::naive_secrets(position);
    const Code guess = suggest(rules, secrets, Deadline({}));
    EXPECT_TRUE(is_guess(rules, guess));
    EXPECT_GE(naive_classes(rules, guess, secrets), std::min<std::size_t>(2, secrets.size()));
    EXPECT_GE(estimate_total(rules, secrets, guess), 2.0 * secrets.size() - 1);
    EXPECT_EQ(suggest(rules, secrets, Deadline({}), Kernel::Scalar), guess);
  }
}

TEST(Suggest, SeparatesAFewSecretsOnTheLargestBoards) {
  for (const Rules& rules : {Rules{.pegs = 8, .colors = 8, .blanks = true},
                             Rules{.pegs = 10, .colors = 5, .feedback = Feedback::Positional}}) {
    // Each secret gives a hidden guess another reply, so some guess tells them all apart.
    Random random(2);
    const Code hidden = random.secret(rules);
    std::map<Reply, Code> by_reply;
    while (by_reply.size() < 16) {
      const Code secret = random.secret(rules);
      by_reply[testing::naive_score(rules, hidden, secret)] = secret;
    }
    std::vector<Code> secrets;
    secrets.reserve(by_reply.size());
    for (const auto& [reply, secret] : by_reply) secrets.push_back(secret);
    std::ranges::sort(secrets);
    EXPECT_LE(estimate_total(rules, secrets, suggest(rules, secrets, Deadline({}))), 2 * 16);
  }
}

TEST(Suggest, StillAnswersWhenTheTimeIsUp) {
  const Rules rules{.pegs = 6, .colors = 6};
  const Position position{rules, {{parse_guess(rules, "112233"), {.black = 1, .white = 2}}}};
  const std::vector<Code> secrets = list_secrets(position);
  EXPECT_GT(naive_classes(rules, suggest(rules, secrets, Deadline({.seconds = 0})), secrets), 10U);
}

}  // namespace
}  // namespace mastermind::heuristics
