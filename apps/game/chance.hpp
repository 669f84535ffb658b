#pragma once

#include "analysis/runtime/random.hpp"
#include "game/game.hpp"

namespace mastermind::game {

std::uint64_t seed_from_entropy();

/// A guess of the colors that are switched on, unlike every row so far. Throws Error if there is
/// none.
Code random_guess(const Game& game, Random& random);

}  // namespace mastermind::game
