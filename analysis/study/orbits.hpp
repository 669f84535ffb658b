#pragma once

#include <vector>

#include <mastermind/rank.hpp>

#include "analysis/exact/game.hpp"

namespace mastermind::study {

/// A line for each group of legal guesses that the symmetries of the secrets, or colors that none
/// of them has, make equivalent. The lines come in ascending order, and have no totals yet.
std::vector<RankedGuess> list_orbits(const Rules& rules, const exact::Game& game,
                                     std::span<const Code> secrets);

}  // namespace mastermind::study
