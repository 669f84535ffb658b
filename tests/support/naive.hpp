#pragma once

#include <random>
#include <vector>

#include <mastermind/position.hpp>

// Slow, plain answers to check the real ones against. They share no code with the library.
namespace mastermind::testing {

Reply naive_score(const Rules& rules, Code guess, Code secret);
std::vector<Code> naive_guesses(const Rules& rules);
std::vector<Code> naive_secrets(const Position& position);

/// Rules of any variant, with at most this many guesses.
Rules random_rules(std::mt19937_64& random, int most_guesses);
/// Random guesses with the replies of one random secret, none of them winning.
Position random_position(std::mt19937_64& random, const Rules& rules, int most_rows);

}  // namespace mastermind::testing
