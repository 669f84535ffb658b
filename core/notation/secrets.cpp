#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/csv.hpp"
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
    const bool fits = words.size() == 1 && std::ssize(word.text) == palette.rules().pegs;
    return fits || palette.is_peg(word) || is_digit(word.text[0]) ||
           2 * palette.count_symbols(word.text) > std::ssize(word.text);
  };
  if (palette.has_code(words)) return false;
  return is_column_name(words[0]) || std::ranges::none_of(words, is_near_code);
}

/// Where the codes stand under a header of several columns, such as `id,code`.
struct CodeColumn {
  char delimiter = ',';
  std::size_t index = 0;
  std::size_t width = 0;

  void read_header(std::string_view line) {
    const std::size_t at = line.find_first_of(",;\t");
    if (at == std::string_view::npos) return;
    const char separator = line[at];
    const std::vector<std::string> names = take_record(line, separator).cells;
    for (const auto means : {means_secret, means_code}) {
      const auto is_named = [&](const std::string& name) { return means(fold(name)); };
      if (std::ranges::count_if(names, is_named) != 1) continue;
      const std::size_t found = std::ranges::find_if(names, is_named) - names.begin();
      *this = {separator, found, names.size()};
      return;
    }
  }

  std::string cell_of(const std::string& line) const {
    std::string_view rest = line;
    if (width == 0) return line;
    const std::vector<std::string> cells = take_record(rest, delimiter).cells;
    if (cells.size() != width || split_words(line).empty()) return line;
    if (cells[index].empty()) throw Error("the code's cell is empty; fill it or drop the line");
    return cells[index];
  }
};

}  // namespace
}  // namespace notation

std::vector<Code> parse_secrets(const Rules& rules, std::string_view bytes) {
  using namespace notation;
  const Palette palette(rules);
  const std::string symbols = symbols_of(rules);
  const std::string decoded = text_of_file(bytes, max_secrets_bytes);
  std::string_view text = decoded;
  std::vector<Code> codes;
  CodeColumn column;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    try {
      // Millions of lines are as the program writes them, and need no splitting.
      if (std::ssize(line) == rules.pegs && has_only(line, symbols)) {
        codes.push_back(parse_secret(rules, line));
        continue;
      }
      check_for_error_cell(line);
      const std::string typed = simplify(line.substr(0, line.find('#')));
      const std::string cell = column.cell_of(typed);
      const std::vector<Word> words = palette.words_of(cell);
      if (words.empty()) continue;
      if (codes.empty() && number <= 100 && cell == typed && is_heading(palette, words)) {
        column.read_header(typed);
        continue;
      }
      if (!palette.spells_code(words)) {
        check_for_grouped_code(rules, cell);
        if (palette.has_code(words)) {
          throw Error("there is more than a code; write one on each line, with no other columns");
        }
      }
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
