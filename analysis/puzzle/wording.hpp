#pragma once

#include <string>
#include <vector>

#include <mastermind/notation.hpp>

#include "analysis/puzzle/ladder.hpp"

// Deductions as English. Counts are in words, so that a digit is always a row, a hole or a color.
namespace mastermind::puzzle {

/// As in `no blacks`, `one black` or `two blacks`.
std::string spelled(int count, const std::string& noun);

/// What the claim adds to the notes, as a clause.
std::string claim_text(const Rules& rules, Claim claim, const Notes& notes);

/// What tidying these notes would show, as sentences that each start with a space.
std::string tidying_text(const Rules& rules, const Notes& notes);

/// The reason for a move and what it changed, as sentences. Without notes `after`, the move failed.
std::string move_text(const Ladder& ladder, Move move, const Notes& notes,
                      const std::optional<Notes>& after);

}  // namespace mastermind::puzzle
