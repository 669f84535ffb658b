#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include <mastermind/notation.hpp>

#include "analysis/exact/bounds/candidates.hpp"
#include "analysis/solve/solve.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {
namespace {

using testing::NaiveSolver;

Rules exact_rules(int pegs, int colors) {
  return {.pegs = pegs, .colors = colors, .feedback = Feedback::Exact};
}

std::vector<Id> random_set(std::mt19937_64& random, const Game& game, std::size_t size) {
  std::set<Id> ids;
  while (ids.size() < size) ids.insert(random() % game.all().size());
  return {ids.begin(), ids.end()};
}

std::vector<Code> codes_of(const Game& game, const std::vector<Id>& set) {
  std::vector<Code> codes(set.size());
  std::ranges::transform(set, codes.begin(), [&](Id id) { return game.secret(id); });
  return codes;
}

TEST(Pegwise, SharesAKeyOnlyAmongSetsThatItsGuessesCostTheSameOn) {
  const Rules rules = exact_rules(3, 3);
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  NaiveSolver naive(rules, false);
  const Code guess = parse_guess(rules, "123");
  std::map<std::uint64_t, std::pair<Total, std::multiset<Total>>> known;
  std::mt19937_64 random(1);
  for (int i = 0; i < 600; ++i) {
    const std::vector<Id> set = random_set(random, game, 3 + i % 3);
    const Address address = address_of(game, {.ids = set});
    const Code own = address.from_image(guess, rules.pegs);
    ASSERT_EQ(address.to_image(own, rules.pegs), guess);
    std::pair<Total, std::multiset<Total>> costs{naive.total(codes_of(game, set)), {}};
    for (const auto& part : naive.classes(own, codes_of(game, set)))
      costs.second.insert(naive.total(part));
    ASSERT_EQ(known.try_emplace(address.key.low, costs).first->second, costs) << i;
  }
  EXPECT_LT(known.size(), 150);
}

TEST(Pegwise, LeavesOneOpening) {
  const Rules rules = exact_rules(4, 6);
  const PegColors needless = needless_colors(kernel::board_of(rules), list_secrets({rules}));
  for (int peg = 0; peg < rules.pegs; ++peg) EXPECT_EQ(needless.at(peg), 0b111110);
}

TEST(Pegwise, ChangesNoAnswer) {
  Internals without;
  without.pruning.pegwise = false;
  for (const Repeats repeats : {Repeats::All, Repeats::Guesses, Repeats::None}) {
    for (const bool blanks : {false, true}) {
      Position position{exact_rules(3, 4)};
      position.rules.repeats = repeats;
      position.rules.blanks = blanks;
      for (const SolveOptions& options :
           {SolveOptions{}, {.consistent = true}, {.max_guesses = 6}}) {
        const Solution with = mastermind::solve(position, options, {});
        const Solution plain = solve(position, options, {}, without);
        EXPECT_EQ(with.status, plain.status);
        EXPECT_EQ(with.cost.total(), plain.cost.total()) << to_string(position.rules);
      }
    }
  }
}

}  // namespace
}  // namespace mastermind::exact
