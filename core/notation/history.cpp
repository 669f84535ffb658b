#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/columns.hpp"
#include "core/notation/typed.hpp"
#include "core/notation/typed_input.hpp"

namespace mastermind {
namespace notation {
namespace {

constexpr int max_title_lines = 100;

std::string_view without_comment(std::string_view line) {
  return line.substr(0, line.find('#'));
}

/// A spreadsheet's errors start as comments do, and would hide the row that they spoil.
void check_for_error_cell(std::string_view line) {
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return;
  const std::string_view cell = line.substr(hash, line.find_first_of(" \t,;\"", hash) - hash);
  if (is_one_of(cell, "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #ERROR!")) {
    throw Error(fmt::format("{} is a spreadsheet's error; type that cell again", cell));
  }
}

/// A header of bare names, whatever stands between them, as in `Guess (white, black)`.
std::optional<Columns> header_of_words(std::string_view line) {
  std::string names;
  for (const Word& word : split_words(line)) names += word.text + ' ';
  return Columns::from_header(names);
}

/// The columns that a line names. A header may be written as a comment, or have one after it.
std::optional<Columns> header_in(std::string_view line) {
  if (line.starts_with("# ") || (line.size() > 1 && line[0] == '#' && is_letter(line[1]))) {
    // A comment may say anything about guesses and replies, so it counts only where ignoring it
    // would swap the counts.
    auto columns = header_of_words(line.substr(1));
    return columns && columns->white_first() ? columns : std::nullopt;
  }
  auto columns = Columns::from_header(line);
  return columns ? columns : header_of_words(without_comment(line));
}

bool starts_with_column_name(std::string_view line) {
  const std::string first = lowercase(split_words(line).front().text);
  return is_one_of(first, "guess code peg peg1 p1 round row turn move attempt no no.");
}

class HistoryReader {
 public:
  explicit HistoryReader(const Rules& rules) : rules_(rules) {}

  std::vector<Row> read(std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
      const std::string_view line = take_line(text);
      try {
        check_for_error_cell(line);
        if (line.starts_with("```")) continue;  // The fence around rows pasted from Markdown.
        if (rows_.empty() && skip_preamble(line)) continue;
        if (split_words(without_comment(line)).empty()) continue;
        if (rows_.empty()) note_codes(text);
        check_row_count(rows_.size() + 1);
        rows_.push_back(read_row(rules_, row_text(line), dialect_));
      } catch (const Error& error) {
        const bool may_be_title = rows_.empty() && !columns_ && is_letter(line.front());
        throw Error(fmt::format("line {}: {}{}", number, error.what(),
                                may_be_title ? " (if it is a title, start it with #)" : ""));
      }
    }
    if (rows_.empty() && titles_ > 0 && !columns_) {
      throw Error("no line is a row; write one GUESS=REPLY on each line");
    }
    return rows_;
  }

 private:
  /// Whether a line above the first row is a rule, a title or a header, and takes note of it.
  bool skip_preamble(std::string_view line) {
    if (line.find_first_not_of(" \t-=+|:,;\"") == std::string_view::npos) return true;
    const std::string_view text = without_comment(line);
    auto header = header_in(line);
    // `red,red,black,white,BW` is a row, though it names the counts. `Guess,B,W` is not, though
    // it ends as a reply does.
    if (header && (!looks_like_row(rules_, text) || starts_with_column_name(text))) {
      columns_ = std::move(header);
      dialect_.white_first = columns_->white_first();
      return true;
    }
    if (split_words(text).empty()) return true;
    if (looks_like_row(rules_, text) || (columns_ && is_table_row(line))) return false;
    if (++titles_ > max_title_lines) {
      throw Error("no row has come in 100 lines of text; check that it is the right file");
    }
    return true;
  }

  bool is_table_row(std::string_view line) const {
    return std::ranges::any_of(line, is_digit) || looks_like_row(rules_, row_text(line));
  }

  std::string row_text(std::string_view line) const {
    return columns_ ? columns_->row_text(line) : std::string(without_comment(line));
  }

  void note_codes(std::string_view text) {
    for (std::size_t lines = 0; !text.empty() && lines < max_rows; ++lines) {
      dialect_.other_codes += spelled_guess(rules_, without_comment(take_line(text)));
    }
  }

  const Rules& rules_;
  std::optional<Columns> columns_;
  Dialect dialect_;
  std::vector<Row> rows_;
  int titles_ = 0;
};

}  // namespace
}  // namespace notation

std::vector<Row> parse_history(const Rules& rules, std::string_view bytes) {
  if (bytes.size() > notation::max_history_bytes) {
    throw Error("it is over the limit of 1 MiB; check that it is the right file");
  }
  return notation::HistoryReader(rules).read(notation::simplify(notation::decode_text(bytes)));
}

std::vector<Code> parse_secrets(const Rules& rules, std::string_view bytes) {
  using namespace notation;
  if (bytes.size() > max_secrets_bytes) throw Error("it is over the limit of 16 MiB");
  const std::string decoded = simplify(decode_text(bytes));
  std::string_view text = decoded;
  std::vector<Code> codes;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = without_comment(take_line(text));
    if (split_words(line).empty()) continue;
    if (codes.empty() && is_one_of(lowercase(line), "code codes secret secrets")) continue;
    try {
      codes.push_back(parse_secret(rules, to_string(rules, parse_typed_guess(rules, line))));
    } catch (const Error& error) {
      throw error.at(fmt::format("line {}: ", number));
    }
  }
  if (codes.empty()) throw Error("it lists no code; write one on each line");
  return codes;
}

}  // namespace mastermind
