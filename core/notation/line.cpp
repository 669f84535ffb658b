#include "core/notation/line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "core/notation/finder.hpp"
#include "core/notation/remark.hpp"

namespace mastermind::notation {
namespace {

void check_spreadsheet_code(const Rules& rules, std::string_view word) {
  if (is_number(word) && std::ssize(word) < rules.pegs && has_any(symbols_of(rules), "0")) {
    throw Error(
        fmt::format("{} is short of {} pegs; if a spreadsheet dropped its leading zeros, "
                    "format the column as text and write {:0>{}}",
                    quote(word), rules.pegs, word, rules.pegs));
  }
  if (is_decimal(word)) {
    throw Error("a spreadsheet has made the code a decimal; format the column as text");
  }
}

class LineReader {
 public:
  LineReader(const Palette& palette, std::string_view text)
      : palette_(palette), text_(trimmed(text)), line_(palette, text) {}

  std::vector<TypedRow> read() const {
    std::vector<TypedRow> rows;
    std::size_t at = 0;
    // Rows after a bad guess are read only for their colors, and each may cost a scan of the line.
    int strays = 0;
    do {
      at = read_row(at, rows.emplace_back());
      strays += !rows.back().fault && !palette_.spells_code(rows.back().guess) ? 1 : 0;
    } while (at < words_.size() && !rows.back().fault && rows.size() <= max_rows && strays < 12);
    return rows;
  }

 private:
  /// Reads the row that starts at `at`, and returns where the next one does.
  std::size_t read_row(std::size_t at, TypedRow& row) const {
    const auto found = line_.find_guess(at);
    // A damaged row before a good one must not pass for its label.
    auto guess = found && found->begin <= at + 1 ? found : line_.find_stray(at, found);
    if (!guess) guess = found ? found : line_.first_words(at);
    const Words typed = line_.between(guess->begin, guess->end);
    row.guess.assign(typed.begin(), typed.end());
    const Words label = line_.between(at, guess->begin);
    row.label = text_of(label);
    try {
      if (typed.empty()) throw Error("there is no guess; write a row as GUESS=REPLY");
      if (!has_any(typed[0].gap, ":") && holds_pair(rules_, label)) {
        throw Error(quote(row.label) + " has a reply and no guess; write a row as GUESS=REPLY");
      }
      if (!label.empty() && means_secret(label.back().key) && palette_.has_code(label)) {
        throw Error("the secret stands between the guess and its reply; leave it out");
      }
      return read_reply(*guess, row);
    } catch (const Error& error) {
      row.fault = error;
      row.reply.reset();
      return words_.size();
    }
  }

  std::size_t read_reply(Span guess, TypedRow& row) const {
    if (guess.end == words_.size()) {
      // Three cells that begin with one digit are a whole row, whose guess has lost its zeros.
      if (words_.size() == 3 && has_any(words_[1].gap, ",;\t")) {
        check_spreadsheet_code(rules_, words_[0].text);
      }
      row.is_cut_off = true;
      throw Error(fmt::format("{} has no reply; write a row as GUESS=REPLY, such as {}",
                              quote(text_of(row.guess)), to_string(rules_, Row{})));
    }
    const std::vector<Spelling> replies = line_.replies_after(guess);
    for (const Spelling& reply : replies) {
      const std::size_t end = guess.end + reply.size;
      const auto next = line_.find_guess(end, true);
      const std::size_t stop =
          next ? label_start(line_.between(end, next->begin + 1)) + end : words_.size();
      const Words remark = line_.between(end, stop);
      const bool is_guess = !remark.empty() && !has_any(remark[0].gap, "(") &&
                            line_.guess_end(end, true) > end && rules_.pegs > 1;
      if (is_guess || (next && !remark.empty() && !remark.back().text.ends_with('.'))) continue;
      if (!is_remark(rules_, reply, words_[end - 1], remark, row.restated)) continue;
      row.reply = reply;
      if (!row.restated) row.remark = text_of(remark);
      if (reply.text == "0" && rules_.feedback != Feedback::Exact) check_lone_zero(guess, row);
      return stop;
    }
    if (!replies.empty() && !replies[0].is_weak() && guess.end + replies[0].size < words_.size()) {
      // If what follows is a damaged row, its own fault is the one to name.
      const std::size_t end = guess.end + replies[0].size;
      const auto stray = line_.find_stray(end);
      if (line_.guess_end(end, true) > end || (stray && !has_any(words_[end].gap, "("))) {
        row.reply = replies[0];
        return end;
      }
      if (replies[0].is_whole() && !is_digit(words_[end].text[0])) {
        throw Error(
            fmt::format("{} may change the reply before it; give a row a line of its own, "
                        "and start a remark with #",
                        quote(text_of(line_.from(end)))));
      }
    }
    refuse_reply(rules_, line_.from(guess.end));
  }

  /// A lone 0 is no marks, unless it is the half of a reply that is left.
  void check_lone_zero(Span guess, TypedRow& row) const {
    const std::string& gap = words_[guess.end].gap;
    const Word& last = row.guess.back();
    const bool may_be_count = row.guess.size() > 1 && is_number(last.text) && last.gap == gap;
    const auto is_delimiter = [](char c) { return c == ',' || c == ';' || c == '\t'; };
    const auto delimiters = std::ranges::count_if(gap, is_delimiter);
    const bool ends_in_empty_cell = text_.ends_with(',') || text_.ends_with(';');
    if (delimiters > (may_be_count ? 0 : 1) ||
        (delimiters > 0 && ends_in_empty_cell && guess.end + 1 == words_.size())) {
      throw Error("the reply '0' is one number, and a cell seems to be missing; write 0/0");
    }
    if (may_be_count) row.doubt = fmt::format("{} was read as a peg, and not a count", last.text);
  }

  const Palette& palette_;
  const Rules& rules_ = palette_.rules();
  std::string_view text_;
  GuessFinder line_;
  Words words_ = line_.from(0);
};

}  // namespace

std::vector<TypedRow> rows_in(const Palette& palette, std::string_view text) {
  std::vector<TypedRow> rows = LineReader(palette, text).read();
  try {
    if (!palette.spells_code(rows[0].guess)) check_for_grouped_code(palette.rules(), text);
  } catch (const Error& error) {
    return {{.fault = error}};
  }
  return rows;
}

void check_for_grouped_code(const Rules& rules, std::string_view text) {
  const std::size_t size = rules.pegs + (rules.pegs - 1) / 3;
  text = text.substr(0, 200);
  for (std::size_t at = 0; rules.pegs > 3 && at + size <= text.size(); ++at) {
    const auto has_digit = [&](std::size_t i) { return i < text.size() && is_digit(text[i]); };
    bool is_grouped = !has_digit(at - 1) && !has_digit(at + size);
    for (std::size_t i = 0; i < size; ++i) {
      is_grouped &=
          (size - i) % 4 == 0 ? has_any(text.substr(at + i, 1), ",.'") : has_digit(at + i);
    }
    if (!is_grouped) continue;
    throw Error(fmt::format(
        "{} seems to be a code with a spreadsheet's thousands separator; format the column as text",
        quote(text.substr(at, size))));
  }
}

bool has_row(const Palette& palette, std::string_view text) {
  return GuessFinder(palette, text).find_guess(0, true).has_value();
}

bool looks_like_row(const Palette& palette, std::string_view text) {
  const GuessFinder line(palette, text);
  return line.find_guess(0) || line.find_stray(0) || line.has_row_shape();
}

bool starts_as_row(const Palette& palette, std::string_view text) {
  const GuessFinder line(palette, text);
  auto guess = line.find_guess(0);
  if (!guess || guess->begin > 0) guess = line.find_stray(0, guess);
  return guess && guess->begin == 0;
}

std::string checked_symbols(const Palette& palette, Words code) {
  if (code.size() == 1 && !palette.is_code(code[0])) {
    check_spreadsheet_code(palette.rules(), code[0].text);
  }
  return palette.symbols_in(code);
}

}  // namespace mastermind::notation
