#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/alphabet.hpp"
#include "core/notation/typed.hpp"
#include "core/notation/typed_input.hpp"

namespace mastermind {
namespace notation {
namespace {

using Words = std::vector<Word>;

Words words_of_row(std::string_view text) {
  const std::size_t start = std::min(text.size(), text.find_first_not_of(" \t\"'|"));
  const std::size_t end = text.find_first_not_of("0123456789", start);
  const bool numbered =
      end != std::string_view::npos && end > start && (text[end] == '.' || text[end] == ')');
  const bool decimal = numbered && end - start > 2 && text.substr(end, 2) == ".0";
  return split_words(numbered && !decimal ? text.substr(end + 1) : text);
}

std::optional<int> named_color(std::string_view word) {
  const std::string name = lowercase(word);
  for (int color = 0; !color_name(color).empty(); ++color) {
    if (color_name(color) == name) return color;
  }
  return {};
}

bool is_peg(const Word& word) {
  return word.text.size() == 1 || named_color(word.text);
}

/// How many words the guess takes: one, or one for each peg that is written on its own.
std::size_t guess_length(const Rules& rules, const Words& words) {
  const auto pegs = static_cast<std::size_t>(rules.pegs);
  const auto run =
      static_cast<std::size_t>(std::ranges::find_if_not(words, is_peg) - words.begin());
  // Where a break marks the end of the guess, a peg too many or too few must not shift the reply.
  for (std::size_t i = 1; i <= run && i < words.size(); ++i) {
    if (words[i].after_break && i > 1 && pegs > 1) return i;
    if (words[i].after_break) break;
  }
  return std::clamp<std::size_t>(run, 1, pegs);
}

char symbol_for_name(const Rules& rules, const std::string& name) {
  const std::string symbols = symbols_of(rules);
  if (symbols != symbols_of({.colors = rules.colors})) {
    throw Error(fmt::format("color names such as {} need the default symbols; write {} instead",
                            quote(name), symbols));
  }
  const int color = *named_color(name);
  if (color >= rules.colors) {
    throw Error(fmt::format("{} is not on this board, whose {} colors end with {}; check the board",
                            quote(name), rules.colors, color_name(rules.colors - 1)));
  }
  return symbols[color];
}

Code read_guess(const Rules& rules, std::span<const Word> words, std::string_view other_codes) {
  std::string code;
  for (const Word& word : words) {
    const bool spells_a_code = words.size() == 1 && rules.pegs > 1;
    if (spells_a_code || word.text.size() == 1) {
      code += word.text;
    } else if (named_color(word.text)) {
      code += symbol_for_name(rules, word.text);
    } else {
      throw Error(quote(word.text) + " is not one peg; write a symbol or a color's name for each");
    }
  }
  check_alphabet(rules, code, other_codes);
  return parse_guess(rules, code);
}

/// As in `1122.0` or `1.12E+03`, of which words_of_row() leaves `12E+03`.
bool is_decimal(const std::string& word) {
  return is_digit(word[0]) && (word.ends_with(".0") || word.find("E+") != std::string::npos);
}

/// Throws Error if the guess is a number that a spreadsheet has rewritten.
void check_spreadsheet_guess(const Rules& rules, const Words& words) {
  const std::string& first = words.front().text;
  const bool shortened = is_number(first) && std::ssize(first) < rules.pegs &&
                         symbols_of(rules).find('0') != std::string::npos;
  // Three words or fewer that begin with one digit can only be a whole row on one or two pegs.
  const bool alone = first.size() > 1 || (words.size() <= 3 && std::ssize(words) <= rules.pegs);
  if (shortened && alone) {
    throw Error(
        fmt::format("{} is short of {} pegs; if a spreadsheet dropped its leading zeros, "
                    "format the column as text and write {}",
                    quote(first), rules.pegs, std::string(rules.pegs - first.size(), '0') + first));
  }
  if (is_decimal(first)) {
    throw Error("a spreadsheet has made the guess a decimal; format the column as text");
  }
}

bool starts_with_guess(const Rules& rules, const Words& words) {
  const std::string symbols = symbols_of(rules);
  const auto is_symbol = [&](char c) { return color_of(symbols, c).has_value(); };
  const std::string& first = words.front().text;
  if (std::ssize(first) == rules.pegs && std::ranges::all_of(first, is_symbol)) return true;
  return std::ssize(words) >= rules.pegs &&
         std::all_of(words.begin(), words.begin() + rules.pegs, [&](const Word& word) {
           return word.text.size() == 1 ? is_symbol(word.text[0]) : is_peg(word);
         });
}

bool ends_with_reply(const Rules& rules, const Words& words) {
  const Word& last = words.back();
  if (last.text.size() == 3 && is_digit(last.text[0]) && last.text[1] == '/') return true;
  const bool time_of_day = words.size() > 2 && last.after_break && last.text.size() == 2 &&
                           words[words.size() - 2].text.size() >= 2;
  if (time_of_day && is_number(last.text) && is_digit(words[words.size() - 2].text.back())) {
    return false;
  }
  for (std::size_t count = 1; count <= std::min<std::size_t>(words.size(), max_pegs); ++count) {
    try {
      read_reply(rules, std::span(words).last(count), false);
      return true;
    } catch (const Error&) {
      continue;  // A longer ending may still be one.
    }
  }
  return false;
}

/// A number about as long as a guess, and then more digits: a row with both halves damaged.
bool starts_with_two_numbers(const Rules& rules, const Words& words) {
  const std::string& first = words[0].text;
  return (words.size() == 2 || words.size() == 3) && std::ranges::any_of(words[1].text, is_digit) &&
         (is_decimal(first) || (is_number(first) && std::ssize(first) <= rules.pegs + 1));
}

}  // namespace

Row read_row(const Rules& rules, std::string_view text, const Dialect& dialect) {
  const Words words = words_of_row(text);
  if (words.empty()) throw Error(quote(text) + " has no guess; write a row as GUESS=REPLY");
  check_spreadsheet_guess(rules, words);
  if (words.size() > 2 && rules.pegs > 2 && is_number(words[0].text) && words[0].text.size() <= 2 &&
      std::ssize(words[1].text) == rules.pegs && !is_peg(words[1]) &&
      starts_with_guess(rules, {words[1]})) {
    throw Error(fmt::format("if {0} is a row number, write {0}. or name its column in a header",
                            words[0].text));
  }
  const std::size_t length = guess_length(rules, words);
  const Code guess = read_guess(rules, std::span(words).first(length), dialect.other_codes);
  if (length == words.size()) {
    throw Error(fmt::format("{} has no reply; write a row as one word, such as {}={}", quote(text),
                            to_string(rules, guess), to_string(rules, Reply{})));
  }
  return {guess, read_reply(rules, std::span(words).subspan(length), dialect.white_first)};
}

bool looks_like_row(const Rules& rules, std::string_view text) {
  const Words words = words_of_row(text);
  return !words.empty() && (starts_with_guess(rules, words) || ends_with_reply(rules, words) ||
                            starts_with_two_numbers(rules, words));
}

std::string spelled_guess(const Rules& rules, std::string_view text) {
  const Words words = words_of_row(text);
  if (words.empty()) return {};
  std::string code;
  for (const Word& word : std::span(words).first(guess_length(rules, words))) code += word.text;
  return std::ssize(code) == rules.pegs ? code : "";
}

std::vector<Row> parse_rows(const Rules& rules, std::span<const std::string> texts,
                            std::size_t first_number) {
  check_row_count(first_number - 1 + texts.size());
  Dialect dialect;
  for (const std::string& text : texts) {
    dialect.other_codes += spelled_guess(rules, simplify(text));
  }
  std::vector<Row> rows;
  for (const std::string& text : texts) {
    try {
      rows.push_back(read_row(rules, simplify(text), dialect));
    } catch (const Error& error) {
      throw Error(fmt::format("row {}: {}", first_number + rows.size(), error.what()));
    }
  }
  return rows;
}

}  // namespace notation

Code parse_typed_guess(const Rules& rules, std::string_view text) {
  using namespace notation;
  return read_guess(rules, split_words(simplify(text)), {});
}

Reply parse_typed_reply(const Rules& rules, std::string_view text) {
  using namespace notation;
  return read_reply(rules, split_words(simplify(text)), false);
}

void notation::check_row_count(std::size_t rows) {
  if (rows > max_rows) throw Error("there are more than 10,000 rows; check that it is one game");
}

Row parse_row(const Rules& rules, std::string_view text) {
  return notation::read_row(rules, notation::simplify(text), {});
}

}  // namespace mastermind
