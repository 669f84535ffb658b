#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/rules.hpp>

#include "core/notation/text.hpp"

namespace mastermind::notation {

/// The color that a character stands for, which is `blank` for `_`. Letter case matters only if the
/// symbols use both.
std::optional<int> color_of(std::string_view symbols, char typed);

/// Whether each character stands for a color or a blank.
bool spells(std::string_view symbols, std::string_view typed);

/// Throws Error unless the code, which is shown as typed, has as many pegs as the board.
void check_length(const Rules& rules, std::string_view typed, std::size_t pegs);

/// The symbols under which all these codes could be read, if there are any.
std::vector<Mend> symbols_mends(const Rules& rules, std::string_view codes);

/// The symbols and names that a board's colors go by.
class Palette {
 public:
  explicit Palette(const Rules& rules);

  const Rules& rules() const { return rules_; }
  /// The rules' names, or else the usual ones, or else none.
  const std::vector<std::string>& names() const { return names_; }

  /// The words of simplified text. A name of several words is one, and a row number such as `3.`
  /// before a guess is left out.
  std::vector<Word> words_of(std::string_view text) const;

  bool is_peg(const Word& word) const;
  /// Whether the one word is a whole guess, as `1122`, `1-1-2-2` and `赤赤青青` are.
  bool is_code(const Word& word) const;
  /// Whether one of the words is such a guess.
  bool has_code(Words words) const;
  /// How many of the characters stand for a color or a blank.
  std::ptrdiff_t count_symbols(std::string_view text) const;
  /// Whether the words have a known color for each peg.
  bool spells_code(Words words) const;
  /// Whether there is a name among the words of a guess.
  bool uses_names(Words guess) const;

  /// The symbols of a code of the right length, in one word or in one for each peg. Throws Error.
  std::string symbols_in(Words code) const;

  /// The names or symbols under which all these guesses could be read, if there are any.
  std::vector<Mend> mends_for(const std::vector<Words>& guesses) const;

 private:
  std::optional<int> named(std::string_view key) const;
  std::vector<std::string> pegs_in(Words code) const;
  std::optional<int> color_for(const std::string& peg) const;

  const Rules& rules_;
  std::string symbols_;
  std::vector<std::string> names_;
  std::vector<std::string> keys_;  ///< Of the names, as those of their words with spaces between.
  std::size_t longest_ = 1;        ///< The most words in a name.
};

}  // namespace mastermind::notation
