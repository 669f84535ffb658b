#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/error.hpp>

#include "core/notation/palette.hpp"
#include "core/notation/spelling.hpp"

// A row is a label, a guess, a reply and a remark, of which the first and last may be missing.
namespace mastermind::notation {

/// A row as it was typed, whose guess and reply have not been checked against the rules.
struct TypedRow {
  std::vector<Word> guess;
  std::optional<Spelling> reply;
  std::optional<Spelling> restated;  ///< The reply again, as in `BBW (2 black, 1 white)`.
  std::optional<Error> fault;        ///< Why there is no reply, if there is none.
  std::string label;
  std::string remark;
  std::string doubt;        ///< What had to be assumed about its shape.
  bool is_cut_off = false;  ///< The text ends after the guess.
  bool may_be_title = false;
};

/// The rows in simplified text, which must be meant as rows. Only the last can have a fault.
std::vector<TypedRow> rows_in(const Palette& palette, std::string_view text);

/// Whether a reply follows a guess of this board.
bool has_row(const Palette& palette, std::string_view text);

/// Whether the text, valid or not, was meant as a row and so cannot be a title.
bool looks_like_row(const Palette& palette, std::string_view text);

/// Whether such a row has no label.
bool starts_as_row(const Palette& palette, std::string_view text);

/// Throws Error if the text has a code with its digits in groups, as in `1,122`.
void check_for_grouped_code(const Rules& rules, std::string_view text);

/// As Palette::symbols_in(), and the error says if a spreadsheet has rewritten the code.
std::string checked_symbols(const Palette& palette, Words code);

}  // namespace mastermind::notation
