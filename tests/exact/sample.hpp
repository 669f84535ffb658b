#pragma once

#include "analysis/exact/game.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {

using testing::NaiveSolver;

inline Fanout true_fanout(const NaiveSolver& naive, const std::vector<Code>& set) {
  Fanout fanout{};
  for (const Code guess : naive.guesses_for(set)) {
    const auto classes = static_cast<std::uint8_t>(naive.classes(guess, set).size());
    fanout.any = std::max(fanout.any, classes);
    if (std::ranges::count(set, guess) > 0) fanout.member = std::max(fanout.member, classes);
  }
  return fanout;
}

/// Random rules and a random set of secrets, which half the time has the symmetry of a position.
struct Sample {
  explicit Sample(std::uint64_t seed, std::size_t most_secrets = 12)
      : random(seed),
        rules(testing::random_rules(random, 260)),
        secrets(pick(most_secrets)),
        consistent(random() % 5 == 0),
        left(random() % 3 == 0 ? 2 + static_cast<int>(random() % 3) : uncapped),
        game(rules, secrets, consistent, Kernel::Auto),
        naive(rules, consistent) {}

  std::vector<Code> pick(std::size_t most) {
    const bool whole = random() % 2 == 0;
    for (int tries = 0;; ++tries) {
      auto codes = testing::naive_secrets(testing::random_position(random, rules, whole ? 3 : 1));
      if (whole && tries < 20 && (codes.size() > most || codes.size() < 3)) continue;
      const std::size_t size = whole ? most : 3 + random() % (most - 2);
      while (codes.size() > size) codes.erase(codes.begin() + random() % codes.size());
      return codes;
    }
  }

  std::mt19937_64 random;
  Rules rules;
  std::vector<Code> secrets;
  bool consistent;
  int left;
  Game game;
  NaiveSolver naive;
};

}  // namespace mastermind::exact
