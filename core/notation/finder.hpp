#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/notation/palette.hpp"
#include "core/notation/spelling.hpp"

namespace mastermind::notation {

/// Where a guess stands among the words of a line.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// As in `1122.0` or `1.12E+03`, of which the `1.` may have gone as a row number.
bool is_decimal(std::string_view word);

/// Finds the guesses in a line of simplified text, which tells a row from a title.
class GuessFinder {
 public:
  GuessFinder(const Palette& palette, std::string_view text)
      : palette_(palette), words_(palette.words_of(text)) {}

  Words from(std::size_t begin) const { return Words(words_).subspan(begin); }
  Words between(std::size_t begin, std::size_t end) const { return from(begin).first(end - begin); }

  /// The first guess from `at` on that makes a row. Before a `later` row, only a reply makes one.
  std::optional<Span> find_guess(std::size_t at, bool later = false) const;
  /// Words before a reply that were meant as a guess, though they are none on this board. They
  /// end before the `next` guess.
  std::optional<Span> find_stray(std::size_t at, std::optional<Span> next = {}) const;
  /// What to blame when nothing has the shape of a guess: the first word, or its run of pegs.
  Span first_words(std::size_t at) const;
  /// Whether it ends as a row does, or is a number and more digits: a row with both halves damaged.
  bool has_row_shape() const;
  /// The end of the guess that starts at `i`, or `i` if none does.
  std::size_t guess_end(std::size_t i, bool may_spread) const;
  std::vector<Spelling> replies_after(Span guess) const;

 private:
  bool may_be_peg(const Word& word) const;
  bool is_anchor(std::size_t at, std::size_t i) const;
  /// As the first 1 of `Round 1: 1 1 2 2` is: the pegs after it are spaced another way.
  bool is_row_number(std::size_t i) const;
  /// How many words list the board's colors, as in `chosen from 1, 2, 3, 4, 5 and 6`, if any do.
  std::size_t legend_size(std::size_t begin) const;
  bool is_valid(const Spelling& reply) const;
  /// Whether it is a valid reply of a kind that titles do not end with.
  bool is_terse(const Spelling& reply) const;
  /// Whether what follows was meant as a reply, valid or not, and is not a time or a page number.
  bool has_reply(Span guess, bool or_weak = false) const;
  bool starts_another(Words rest) const;
  bool is_stray(Span span, bool anchored) const;

  const Palette& palette_;
  const Rules& rules_ = palette_.rules();
  std::size_t pegs_ = rules_.pegs;
  std::vector<Word> words_;
};

}  // namespace mastermind::notation
