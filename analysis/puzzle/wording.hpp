#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/notation.hpp>

#include "analysis/puzzle/ladder.hpp"

// Deductions as English. Counts are in words, so that a digit is always a row, a hole or a color.
// No sentence starts with a color's name, whose letter case is the user's.
namespace mastermind::puzzle {

using Words = std::vector<std::string>;

/// `no`, `one`, `two` and so on.
std::string number_word(int count);
/// As in `no blacks`, `one black` or `two blacks`.
std::string spelled(int count, const std::string& noun);
/// `once`, `twice`, `three times` and so on.
std::string times_text(int count);
/// As in `no hole`, `hole 2` or `holes 1 and 3`.
std::string holes_text(Values holes);
/// As in `no hole` or `only hole 2`.
std::string only_holes(Values holes);

Words color_words(const Rules& rules, Values colors);
/// The start of a sentence, as in `Color 3` or `The colors red and pink`.
std::string colors_subject(const Rules& rules, Values colors);

/// What `after` knows that `before` does not, as a clause. It says what the affirmed holes are, and
/// what the others are not.
std::string changes_text(const Rules& rules, const Notes& before, const Notes& after,
                         Values affirmed);

/// The reason for a move, a sentence a line, with the last left open for its conclusion. Without
/// notes `after`, the move failed and the reason says why. The rules only spell the colors.
std::string premise_text(const Rules& rules, const Ladder& ladder, Move move, const Notes& notes,
                         const std::optional<Notes>& after);

}  // namespace mastermind::puzzle
