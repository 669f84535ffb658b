#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/rows.hpp>

#include "core/notation/text.hpp"
#include "core/notation/vocabulary.hpp"

// A reply is read in two steps, because what it means may depend on the header and the other rows.
namespace mastermind::notation {

/// A reply as it was typed.
struct Spelling {
  enum class Form { Nothing, Number, Pair, Marks, Labeled, Sentence };

  Form form = Form::Nothing;
  std::size_t size = 0;  ///< In words.
  std::string text;
  /// Of a Number or Pair, as typed. Otherwise each has what it counts, in the order typed.
  std::vector<std::pair<Count, int>> counts;
  /// A letter for each mark: as typed, or B, W, R, G and Y for dots and words of those colors, K
  /// and L for black and white squares, and F and P for Fermi and Pico.
  std::string marks;
  bool has_slash = false;  ///< It is a Pair in the project's own spelling.
  bool in_words = false;   ///< Its marks or numbers are words.
  bool has_part = false;   ///< A later count is "of them".
  bool has_verb = false;   ///< It is more than counts and their names.
  bool b_may_be_cows = false;

  /// Whether it is so short that any title might hold it.
  bool is_weak() const { return form == Form::Nothing || form == Form::Number; }
  /// Whether it gives both counts, so that nothing after it can add to it.
  bool is_whole() const { return counts.size() > 1 && form != Form::Sentence; }
  /// Whether these marks can only be Wordle's.
  bool is_wordle() const { return form == Form::Marks && has_any(marks, "gyGY"); }
};

/// Every reply that the words start with, longest first. `after_pegs` says that they follow a guess
/// of several words, so that a color's name among them could be one peg too many.
std::vector<Spelling> spellings_of(const Rules& rules, Words words, bool after_pegs = false);

/// The reply that takes up all the words, if one does.
std::optional<Spelling> whole_spelling(const Rules& rules, Words words);

/// Says why words that are no reply are none.
[[noreturn]] void refuse_reply(const Rules& rules, Words words);

/// What the rest of the input says about a reply that does not say itself.
struct Dialect {
  std::optional<Replies> replies;
  /// What two bare numbers count, if a header tells.
  std::optional<std::array<Count, 2>> order;
  bool has_count_columns = false;  ///< A lone 0 then means that a cell is empty.
  bool wordle_squares = false;     ///< Black and white squares are absent colors.
  bool wordle_letters = false;     ///< So are B and X.
  bool wordle_dots = false;        ///< So are black and white dots.
  bool doubts_slash = false;       ///< Some skipped text may say that whites come first.

  /// Whether the setting says what two bare numbers count.
  bool sets_order() const { return replies && replies != Replies::Wordle; }
};

/// Adds to `notes` what it assumed. Throws Error if the reply is ambiguous or breaks the rules.
Reply meaning_of(const Rules& rules, const Spelling& spelling, const Dialect& dialect = {},
                 std::vector<Note>* notes = nullptr);

}  // namespace mastermind::notation
