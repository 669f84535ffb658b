#include <set>

#include <mastermind/presets.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/advice/adviser.hpp"
#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

TEST(Book, AdvisesOnTheHardBoardUnderAnyNames) {
  const auto answer = run("hint 5x8 11234=0/2 --json").json();
  const StrategyFile stored = load_strategy(source_path("results/strategies/5x8-average.json.gz"));
  const Rules& rules = stored.position.rules;
  const auto branch =
      std::ranges::find(stored.strategy.branches, parse_reply(rules, "0/2"), &Branch::reply);
  EXPECT_EQ(answer["guess"], to_string(rules, branch->next.guess));
  EXPECT_EQ(answer["total"],
            verify({rules, {{stored.strategy.guess, branch->reply}}}, branch->next).cost.total());
  const auto renamed = run("hint 5x8 56788=0/2 --json").json();
  EXPECT_EQ(renamed["total"], answer["total"]);
  EXPECT_EQ(renamed["source"], "book");
  EXPECT_EQ(renamed["optimal"], true);
  EXPECT_EQ(run("review 5x8 56788=0/2 --json").json()["turns"][0]["optimal"], true);
  EXPECT_EQ(run("hint 5x8 11111=0/0 --time-limit 0.01 --json").json()["optimal"], false);
}

// Where a proof is quick, the renamed guess must reach the book's total, and nothing do better.
TEST(Book, SlowHasASecondGuessForEveryOpeningAndReplyOfThePresets) {
  std::mt19937_64 random(1);
  int proofs = 0;
  for (const Preset& preset : presets) {
    const Rules rules = preset.rules();
    const std::vector<Code> codes = list_secrets({rules});
    std::map<std::multiset<int>, Code> openings;
    for (const Code code : codes) {
      std::array<int, 16> copies{};
      for (int peg = 0; peg < rules.pegs; ++peg) ++copies.at(code[peg]);
      Code& opening = openings.try_emplace({copies.begin(), copies.end()}, code).first->second;
      if (random() % 3 == 0) opening = code;
    }
    for (const auto& [pattern, opening] : openings) {
      EXPECT_TRUE(advice::book_line({rules}, opening));
      std::map<Reply, std::size_t> sizes;
      for (const Code secret : codes)
        sizes[score(rules, opening, secret)] += secret != opening ? 1 : 0;
      for (const auto& [reply, size] : sizes) {
        if (size == 0) continue;
        const Position position{rules, {{opening, reply}}};
        SCOPED_TRACE(to_string(rules) + ' ' + to_string(rules, position.rows[0]));
        const std::optional<advice::Line> line = advice::book_line(position);
        ASSERT_TRUE(line);
        if (size * codes.size() > 1'500'000) continue;
        EXPECT_TRUE(line->proven);
        EXPECT_EQ(solve(position).cost.total(), line->total);
        EXPECT_EQ(solve(position, {.first = line->guess}).cost.total(), line->total);
        ++proofs;
      }
    }
  }
  EXPECT_GT(proofs, 100);
}

TEST(Book, IsNotUsedUnderOtherRules) {
  for (const std::string flags : {"--blanks", "--repeats guesses", "--feedback positional"}) {
    EXPECT_NE(run("hint 4x6 --time-limit 0.05 --json " + flags).json()["source"], "book") << flags;
  }
}

}  // namespace
}  // namespace mastermind::testing
