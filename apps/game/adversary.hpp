#pragma once

#include <cstdint>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

namespace mastermind::game {

/// A secret that fits the position, and whose reply to the guess leaves the hardest game: the one
/// that needs most guesses in the worst case where that is quick to prove, and else the one with
/// most codes. The seed chooses among the secrets with that reply. The board must be listable.
Code hardest_secret(const Position& position, Code guess, std::uint64_t seed, Resources resources);

}  // namespace mastermind::game
