#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/history.hpp"

namespace mastermind {
namespace notation {
namespace {

/// Whether a line above the first code is a header or a title, and not a code with a slip in it.
bool is_heading(const Palette& palette, Words words) {
  const auto is_column_name = [](const Word& word) {
    return means_guess(word.key) || is_one_of(word.key, "secret secrets codes sep");
  };
  const auto is_near_code = [&](const Word& word) {
    const std::string symbols = symbols_of(palette.rules());
    const auto is_symbol = [&](char c) { return color_of(symbols, c).has_value(); };
    const bool fits = words.size() == 1 && std::ssize(word.text) == palette.rules().pegs;
    return fits || palette.is_peg(word) || is_digit(word.text[0]) ||
           2 * std::ranges::count_if(word.text, is_symbol) > std::ssize(word.text);
  };
  if (std::ranges::any_of(words, [&](const Word& word) { return palette.is_code(word); })) {
    return false;
  }
  return is_column_name(words[0]) || std::ranges::none_of(words, is_near_code);
}

}  // namespace
}  // namespace notation

std::vector<Code> parse_secrets(const Rules& rules, std::string_view bytes) {
  using namespace notation;
  if (bytes.size() > max_secrets_bytes) {
    throw Error("it is over the limit of 16 MiB; check that it is the right file");
  }
  const Palette palette(rules);
  const std::string symbols = symbols_of(rules);
  const std::string decoded = text_of_file(bytes);
  std::string_view text = decoded;
  std::vector<Code> codes;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    try {
      // Millions of lines are as the program writes them, and need no splitting.
      if (std::ssize(line) == rules.pegs && line.find_first_not_of(symbols) == std::string::npos) {
        codes.push_back(parse_secret(rules, line));
        continue;
      }
      check_for_error_cell(line);
      const std::vector<Word> words = palette.words_of(simplify(line.substr(0, line.find('#'))));
      if (words.empty() || (codes.empty() && number <= 100 && is_heading(palette, words))) continue;
      codes.push_back(parse_secret(rules, checked_symbols(palette, words)));
    } catch (const Error& error) {
      throw Error(fmt::format("line {}: {}{}", number, error.what(), encoding_advice(bytes)),
                  error.mends());
    }
  }
  if (codes.empty()) throw Error("it lists no code; write one on each line");
  return codes;
}

}  // namespace mastermind
