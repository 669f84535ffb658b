#pragma once

#include <gtest/gtest.h>

#include <mastermind/notation.hpp>

#include "tests/support/naive.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {

/// A small problem under any rules. Every third has a random codebook.
struct Study {
  explicit Study(int seed, std::size_t most_secrets = 20) : random(seed) {
    const Trial trial = random_trial(random, 130, 2, most_secrets);
    position = trial.position;
    options = trial.options;
    secrets = naive_secrets(position);
    if (seed % 3 != 0) return;
    std::erase_if(secrets, [&, keep = secrets[0]](Code code) {
      return code != keep && code != options.first && random() % 4 == 0;
    });
    std::vector<Code> codes = naive_secrets({position.rules});
    std::erase_if(codes, [&](Code code) { return fits(position, code) || random() % 2 == 0; });
    codes.insert(codes.end(), secrets.begin(), secrets.end());
    position.codebook = Codebook(codes);
  }

  int cap() const { return options.max_guesses.value_or(NaiveSolver::no_cap); }

  std::mt19937_64 random;
  Position position;
  SolveOptions options;
  std::vector<Code> secrets;
};

}  // namespace mastermind::testing
