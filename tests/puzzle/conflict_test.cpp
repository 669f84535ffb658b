#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <map>

#include <mastermind/conflict.hpp>

#include "analysis/fit/solver.hpp"
#include "api/answer.hpp"
#include "cli/text.hpp"
#include "tests/puzzle/positions.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Rows whose replies come from other guesses, so that they often conflict or are impossible.
Position garbled_position(std::mt19937_64& random) {
  const Rules rules = random_rules(random, 130);
  const std::vector<Code> guesses = naive_guesses(rules);
  const std::vector<Code> secrets = naive_secrets({rules});
  Position position = random_position(random, rules, 5);
  for (Row& row : position.rows) {
    if (random() % 3 != 0) continue;
    const Code guess = random() % 4 == 0 ? guesses[random() % guesses.size()] : row.guess;
    row.reply = naive_score(rules, guess, secrets[random() % secrets.size()]);
  }
  return position;
}

std::vector<int> naive_conflict(const Position& position) {
  std::vector<std::pair<int, std::vector<int>>> conflicts;
  for (unsigned set = 1; set < 1U << position.rows.size(); ++set) {
    Position part{position.rules};
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(position.rows); ++row) {
      if ((set >> row & 1) == 0) continue;
      rows.push_back(row);
      part.rows.push_back(position.rows[row]);
    }
    if (naive_secrets(part).empty()) conflicts.emplace_back(std::popcount(set), rows);
  }
  return std::ranges::min(conflicts).second;
}

std::vector<Repair> naive_repairs(const Position& position) {
  std::vector<Repair> repairs;
  for (int row = 0; row < std::ssize(position.rows); ++row) {
    Position rest = position;
    rest.rows.erase(rest.rows.begin() + row);
    std::map<Reply, std::int64_t> counts;
    for (const Code secret : naive_secrets(rest)) {
      ++counts[naive_score(position.rules, position.rows[row].guess, secret)];
    }
    for (const auto& [reply, count] : counts) repairs.push_back({row, reply, count});
  }
  return repairs;
}

TEST(RowSolver, FindsWhatANaiveListingDoes) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 400; ++round) {
    const Position position = garbled_position(random);
    std::vector<Code> found;
    EXPECT_TRUE(fit::for_each_secret(position.rules, position.rows, Deadline({}), [&](Code code) {
      found.push_back(code);
      return true;
    }));
    std::ranges::sort(found);
    ASSERT_EQ(found, naive_secrets(position)) << "round " << round;
  }
}

TEST(Conflict, MatchesANaiveSearch) {
  std::mt19937_64 random(2);
  for (int tested = 0; tested < 100;) {
    const Position position = garbled_position(random);
    if (!naive_secrets(position).empty()) continue;
    ++tested;
    const Diagnosis diagnosis = diagnose(position);
    ASSERT_TRUE(diagnosis.is_smallest && diagnosis.is_complete);
    ASSERT_EQ(diagnosis.conflict, naive_conflict(position));
    ASSERT_EQ(diagnosis.repairs, naive_repairs(position));
  }
}

TEST(Conflict, SaysWhyOneRowIsImpossible) {
  const Rules marks{.blanks = true, .feedback = Feedback::Positional};
  const std::vector<std::pair<Position, std::string>> cases{
      {position_of({}, "1111=0/2"), "same color"},
      {position_of({}, "1234=3/1"), "nowhere else"},
      {position_of({}, "1112=0/4"), "cannot all move"},
      {position_of({.colors = 4}, "1234=0/0"), "every color"},
      {position_of({.blanks = true}, "1__2=1/2"), "empty hole"},
      {position_of({.repeats = Repeats::None}, "1234=0/1"), "too few colors"},
      {position_of({.repeats = Repeats::Guesses}, "1122=1/2"), "no color twice"},
      {position_of(marks, "1_23=-W--"), "hole 2 is empty"},
      {position_of(marks, "1123=-W--"), "left to right"},
      {position_of({.pegs = 16, .colors = 15}, "0123456789ABCDE0=15/1"), "nowhere else"}};
  for (const auto& [position, words] : cases) {
    const Diagnosis diagnosis = diagnose(position, {.seconds = 0.1});
    EXPECT_THAT(diagnosis.conflict, ElementsAre(0));
    EXPECT_THAT(diagnosis.reason, HasSubstr(words));
  }
}

TEST(Conflict, ListsRepairs) {
  const Diagnosis cows = diagnose(position_of(parse_board("bulls-and-cows"), "4321=2/1 1234=2/0"));
  EXPECT_THAT(cows.repairs,
              ElementsAre(Repair{0, {0, 2}, 180}, Repair{1, {0, 3}, 48}, Repair{1, {1, 2}, 24}));

  Position position = position_of({}, "1356=0/1 5426=0/2 6561=1/0 2442=1/1 5352=1/1");
  EXPECT_THAT(diagnose(position).repairs, Contains(Repair{4, {0, 1}, 1}));
  position.rows[4].reply = {0, 1};
  EXPECT_TRUE(fits(position, parse_secret({}, "4544")));
}

TEST(Conflict, NamesOtherRules) {
  const Position position =
      position_of(parse_board("bulls-and-cows"), "1234=0/0 5678=0/1 7890=1/2");
  const std::string text = cli::no_fit_text(position, diagnose(position));
  EXPECT_THAT(text, HasSubstr("Rows 1 and 2 cannot both hold."));
  EXPECT_THAT(text, HasSubstr("with --repeats all, 20 codes fit"));

  const Position marks = position_of(parse_board("beginner"), "1234=BBW- 1234=WBB-");
  EXPECT_THAT(cli::no_fit_text(marks, diagnose(marks)), HasSubstr("with --feedback counts"));
}

TEST(Conflict, ReportsInJson) {
  const Position position =
      position_of(parse_board("bulls-and-cows"), "1234=0/0 5678=0/1 7890=1/2");
  api::Answer answer{position};
  answer.diagnose({});
  EXPECT_TRUE(answer.is_no);
  const auto report = nlohmann::json::parse(api::dump(answer.json_with({{"count", 0}})));
  EXPECT_EQ(report["count"], 0);
  EXPECT_EQ(report["conflict"], nlohmann::json({1, 2}));
  EXPECT_EQ(report["other_rules"], nlohmann::json({"--repeats all"}));
}

TEST(Conflict, FindsOneWrongReplyAmongTenThousandSlow) {
  Random random(3);
  Position position{{.pegs = 5, .colors = 8}};
  const Code secret = any_code(random, position.rules);
  while (position.rows.size() < 9'999) {
    const Code guess = any_code(random, position.rules);
    position.rows.push_back({guess, naive_score(position.rules, guess, secret)});
  }
  position.rows.push_back({secret, {.black = 3}});
  const Diagnosis diagnosis = diagnose(position);
  EXPECT_THAT(diagnosis.conflict, ElementsAre(::testing::_, 9'999));
  EXPECT_THAT(diagnosis.repairs, ElementsAre(Repair{9'999, {.black = 5}, 1}));
}

TEST(Conflict, ClaimsNothingWhenCutShort) {
  const std::atomic<bool> stop = true;
  const Position position = position_of({}, "1122=1/0 3456=0/1 1122=2/0");
  const Diagnosis diagnosis = diagnose(position, {.interrupt = &stop});
  EXPECT_THAT(diagnosis.conflict, ElementsAre(0, 1, 2));
  EXPECT_FALSE(diagnosis.is_smallest || diagnosis.is_complete);
  EXPECT_THAT(cli::no_fit_text(position, diagnosis), HasSubstr("cut short"));
}

}  // namespace
}  // namespace mastermind::testing
