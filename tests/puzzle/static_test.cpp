#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle.hpp>

#include "analysis/puzzle/static_list.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

/// The secrets, by their replies to the list.
auto classes_of(const Rules& rules, const std::vector<Code>& secrets,
                const std::vector<Code>& list) {
  std::map<std::vector<Reply>, std::vector<Code>> classes;
  for (const Code secret : secrets) {
    std::vector<Reply> replies;
    replies.reserve(list.size());
    for (const Code guess : list) replies.push_back(naive_score(rules, guess, secret));
    classes[replies].push_back(secret);
  }
  return classes;
}

bool tells_apart(const Rules& rules, const std::vector<Code>& secrets,
                 const std::vector<Code>& list) {
  return classes_of(rules, secrets, list).size() == secrets.size();
}

bool some_list_works(const Rules& rules, const std::vector<Code>& secrets,
                     std::span<const Code> guesses, std::vector<Code> list, std::size_t length) {
  if (list.size() == length) return tells_apart(rules, secrets, list);
  list.emplace_back();
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    list.back() = guesses[i];
    if (some_list_works(rules, secrets, guesses.subspan(i + 1), list, length)) return true;
  }
  return false;
}

TEST(StaticGuesses, AreTheFewestWhereTheySaySoSlow) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 40; ++round) {
    const Rules rules = random_rules(random, 16);
    SCOPED_TRACE(to_string(rules));
    const std::vector<Code> secrets = naive_secrets({rules});
    const StaticGuesses found = find_static_guesses(rules, {.threads = 1});
    const int length = static_cast<int>(found.guesses.size());
    EXPECT_TRUE(tells_apart(rules, secrets, found.guesses));
    EXPECT_TRUE(found.optimal);
    EXPECT_FALSE(some_list_works(rules, secrets, naive_guesses(rules), {}, length - 1));

    // The proof must not refute a length that works.
    const puzzle::Partition all{secrets, {static_cast<std::uint32_t>(secrets.size())}};
    const auto again = puzzle::try_every_list(rules, all, length, 1 << 30, Deadline({}));
    EXPECT_TRUE(again.guesses && tells_apart(rules, secrets, *again.guesses));
  }
}

TEST(StaticGuesses, WorkEvenWithNoTimeToSearch) {
  const std::atomic<bool> stop = true;
  std::mt19937_64 random(2);
  for (int round = 0; round < 40; ++round) {
    const Rules rules = random_rules(random, 300);
    const StaticGuesses found = find_static_guesses(rules, {.threads = 1, .interrupt = &stop});
    EXPECT_TRUE(tells_apart(rules, naive_secrets({rules}), found.guesses)) << to_string(rules);
    for (const Code guess : found.guesses) EXPECT_TRUE(is_guess(rules, guess));
    EXPECT_FALSE(found.optimal);
  }
}

TEST(StaticGuesses, DoNotDependOnThreadsOrKernel) {
  const Rules rules{.pegs = 3, .colors = 4};
  EXPECT_EQ(find_static_guesses(rules, {.threads = 1, .kernel = Kernel::Scalar}).guesses,
            find_static_guesses(rules, {.threads = 3}).guesses);
}

TEST(StaticGuesses, SiftingLosesNoSecretThatSplittingKeeps) {
  std::mt19937_64 random(3);
  for (int round = 0; round < 60; ++round) {
    const Rules rules = random_rules(random, 300);
    SCOPED_TRACE(to_string(rules));
    const std::vector<Code> secrets = naive_secrets({rules});
    const std::vector<Code> guesses = naive_guesses(rules);
    std::vector<Code> list(2 + round % 4);
    for (Code& guess : list) guess = guesses[random() % guesses.size()];
    puzzle::Refiner refiner(rules, Kernel::Auto);
    puzzle::Partition left =
        refiner.split({secrets, {static_cast<std::uint32_t>(secrets.size())}}, list[0]);
    left = refiner.sift(left, std::span(list).subspan(1));
    for (const Code guess : list) left = refiner.split(left, guess);

    std::vector<Code> confused;
    for (const auto& [replies, codes] : classes_of(rules, secrets, list)) {
      if (codes.size() > 1) confused.insert(confused.end(), codes.begin(), codes.end());
    }
    std::ranges::sort(confused);
    std::ranges::sort(left.codes);
    EXPECT_EQ(left.codes, confused);
  }
}

TEST(StaticGuesses, AreFewOnABoardThatIsSiftedSlow) {
  const Rules rules{.pegs = 7, .colors = 8};
  const std::vector<Code> guesses = find_static_guesses(rules).guesses;
  ASSERT_LE(guesses.size(), 16);
  std::unordered_set<std::string> seen;
  for (const Code secret : list_secrets({rules})) {
    std::string replies;
    for (const Code guess : guesses) {
      const Reply reply = score(rules, guess, secret);
      replies += static_cast<char>(8 * reply.black + reply.white);
    }
    seen.insert(std::move(replies));
  }
  EXPECT_EQ(seen.size(), 1 << 21);
}

TEST(PuzzleStaticCommand, SaysWhenTimeRanOut) {
  EXPECT_THAT(run("puzzle static hard --time-limit 1e-9").out, ::testing::HasSubstr("cut short"));
  EXPECT_THAT(run("puzzle static 2x2").out, ::testing::Not(::testing::HasSubstr("cut short")));
}

TEST(PuzzleStaticCommand, FindsSixOnClassicSlow) {
  const Outcome outcome = run("puzzle static classic --time-limit 2 --json");
  const nlohmann::json answer = outcome.json();
  std::vector<Code> guesses;
  for (const auto& guess : answer["guesses"])
    guesses.push_back(parse_guess({}, guess.get<std::string>()));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(guesses.size(), 6);
  EXPECT_TRUE(tells_apart({}, naive_secrets({}), guesses));
  EXPECT_EQ(answer["optimal"], false);
}

}  // namespace
}  // namespace mastermind::testing
