#pragma once

#include <optional>

#include <mastermind/puzzle.hpp>

#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind::puzzle {

/// Whether the row tells so much, or so plainly, that it spoils a puzzle.
bool is_giveaway(const Rules& rules, Row row);

/// One bounded try at a puzzle with this many rows.
std::optional<Puzzle> build_puzzle(const PuzzleRequest& request, int rows, Random random,
                                   const Deadline& deadline);

}  // namespace mastermind::puzzle
