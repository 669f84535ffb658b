#include "core/notation/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "core/notation/csv.hpp"

namespace mastermind::notation {
namespace {

constexpr std::size_t max_title_lines = 100;

/// Where a line's comment starts. In `Guess #1: 1122 1/0`, none does.
std::size_t comment_start(const Palette& palette, std::string_view line) {
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return hash;
  const std::string_view label = trimmed(line.substr(0, hash));
  const std::string_view rest = line.substr(hash + 1);
  const std::size_t end = rest.find_first_not_of("0123456789", rest.starts_with(' ') ? 1 : 0);
  const bool numbered = rest.starts_with(' ') ? end > 1 && end < rest.size() && rest[end] == ':'
                                              : !rest.empty() && end > 0;
  const bool labeled = !label.empty() && (is_letter(label.back()) || !is_ascii(label));
  return numbered && labeled && !looks_like_row(palette, label) ? line.find('#', hash + 1) : hash;
}

class HistoryReader {
 public:
  HistoryReader(const Palette& palette, std::string_view text) : palette_(palette), text_(text) {}

  Transcript read() {
    while (!text_.empty()) {
      place_ = fmt::format("line {}", number_);
      const std::string_view start = text_;
      try {
        if (starts_with_json(text_)) {
          transcribe_json(palette_, text_, place_, out_);
          is_settled_ = true;
          std::string_view taken = start.substr(0, start.size() - text_.size());
          for (take_line(taken); !taken.empty(); take_line(taken)) ++number_;
        } else {
          read_line(next_line());
        }
      } catch (const Error& error) {
        out_.entries.push_back({{.fault = error}, place_});
        break;
      }
    }
    if (out_.entries.empty() && titles_ > 0 && !columns_ && !is_settled_) {
      throw Error("no line is a row; write one GUESS=REPLY on each line");
    }
    note_comments();
    if (out_.entries.empty()) note("the history has no rows");
    return std::move(out_);
  }

 private:
  /// Takes a line, and any more that a quoted cell in it runs on to.
  std::string next_line() {
    std::string_view after_record = text_;
    const std::string_view start = text_;
    std::string line = simplify(take_line(text_));
    ++number_;
    const std::size_t delimiter = line.find_first_of(",;\t");
    if (std::ranges::count(line, '"') % 2 == 0 || delimiter == std::string::npos ||
        trimmed(line).starts_with('#') || has_stray_quote_) {
      return line;
    }
    const Record record =
        take_record(after_record, columns_ ? columns_->delimiter : line[delimiter]);
    std::string_view whole = start.substr(0, start.size() - after_record.size());
    has_stray_quote_ = !record.is_closed;
    if (has_stray_quote_ || std::ranges::count(whole, '"') % 2 != 0) return line;
    for (take_line(whole); !whole.empty(); ++number_) {
      const std::string more = simplify(take_line(whole));
      if (has_row(palette_, more)) {
        note(fmt::format("line {} looks like a row, and was skipped as part of a quoted cell",
                         number_));
      }
      line += ' ' + more;
    }
    text_ = after_record;
    return line;
  }

  void read_line(const std::string& line) {
    check_for_error_cell(line);
    if (line.starts_with("```") || is_one_of(line, "sep=; sep=, sep=| sep=\t")) return;
    if (read_header(line)) return;
    const std::size_t hash = comment_start(palette_, line);
    const std::string_view text = std::string_view(line).substr(0, hash);
    if (hash != std::string::npos) read_comment(std::string_view(line).substr(hash + 1));
    if (split_words(text).empty()) return;
    const bool has_rows = !out_.entries.empty();
    if (has_only(text, " \t-=+|:,;\"_*")) {
      if (has_rows) skip("rule", text);
    } else if (has_rows &&
               is_one_of(fold(trimmed(text, " \t:")), "answer answers solution solutions")) {
      in_answers_ = true;
      skip("heading", text);
    } else if (in_answers_ && !has_row(palette_, text)) {
      skip("answer", text);
    } else if (looks_like_row(palette_, text) || is_table_row(line)) {
      read_rows(line, text);
    } else if (has_rows && trimmed(text).ends_with('?')) {
      skip("question", text);
    } else if (has_rows) {
      const Error fault(quote(trimmed(text)) +
                        " is not a row; write GUESS=REPLY, or start it with #");
      out_.add({{.fault = fault}}, place_);
      doubtful_.emplace_back(place_, text);
    } else {
      skip("title", text);
    }
  }

  bool is_table_row(std::string_view line) const {
    if (!columns_) return false;
    if (std::ranges::any_of(line, is_digit)) return true;
    try {
      return looks_like_row(palette_, columns_->row_text(line));
    } catch (const Error&) {
      return false;
    }
  }

  void read_rows(const std::string& line, std::string_view text) {
    if (columns_) columns_->settle_guess(palette_, line, out_.notes);
    std::string cut = columns_ ? columns_->row_text(line) : std::string(text);
    cut.resize(std::min(cut.size(), comment_start(palette_, cut)));
    std::vector<TypedRow> rows = rows_in(palette_, cut);
    if (rows.back().is_cut_off) take_reply_line(cut, rows);
    TypedRow& first = rows.front();
    const bool is_plain = first.label.empty() || first.remark.empty();
    is_settled_ |= first.reply && !first.reply->is_weak() && is_plain;
    if (!is_settled_) doubtful_.emplace_back(place_, text);
    first.may_be_title = out_.entries.empty() && !columns_ && !is_settled_ && is_letter(line[0]);
    read_skipped(first.label);
    out_.add(std::move(rows), place_, columns_);
  }

  /// A reply may have the next line to itself, as under `Guess: 1122`.
  void take_reply_line(const std::string& guess, std::vector<TypedRow>& rows) {
    std::string_view rest = text_;
    std::string line = simplify(take_line(rest));
    line.resize(std::min(line.size(), line.find('#')));
    if (starts_as_row(palette_, line) || has_row(palette_, line)) return;
    std::vector<TypedRow> joined = rows_in(palette_, guess + " = " + line);
    const auto& reply = joined.back().reply;
    if (!reply || (reply->form == Spelling::Form::Number && !has_any(line, ":"))) return;
    rows = std::move(joined);
    text_ = rest;
    ++number_;
  }

  /// Takes note of the line if it is a header, which may be written as a comment or have one.
  bool read_header(const std::string& line) {
    const bool is_comment =
        line.starts_with("# ") || (line.size() > 1 && line[0] == '#' && is_letter(line[1]));
    if (is_settled_ && columns_ && line == header_) {
      skip("second header", line);
      return true;
    }
    if (is_settled_ || (is_comment && !out_.entries.empty())) return false;
    const std::string_view text = std::string_view(line).substr(0, comment_start(palette_, line));
    auto header = is_comment ? std::nullopt : Columns::from_header(rules_, line);
    if (!header) {  // Bare names, whatever stands between them, as in `Guess (white, black)`.
      std::string names;
      for (const Word& word : split_words(is_comment ? line.substr(1) : text)) {
        names += word.text + ' ';
      }
      header = Columns::from_header(rules_, names);
    }
    // A comment may say anything about guesses and replies, so it counts only where ignoring it
    // would misread the counts.
    if (!header || (is_comment && (!header->order || header->order->counts[0] == Count::Black))) {
      return false;
    }
    // `red,red,black,white,BW` is a row, though it names the counts. `Guess,B,W` is not, though
    // it ends as a reply does.
    if (!is_comment && looks_like_row(palette_, text)) {
      const std::string first = split_pieces(split_words(text).front().text).front();
      const bool names_column = means_guess(first) || means_turn(first) || first == "p";
      const auto reply = rows_in(palette_, text).front().reply;
      const bool has_counts =
          reply && !reply->is_weak() && std::ranges::any_of(reply->text, is_digit);
      if (!names_column || has_counts || (rules_.pegs > 1 && has_row(palette_, text))) return false;
    }
    out_.entries.clear();
    if (columns_) note(fmt::format("{}: the title {} was skipped", header_place_, quote(header_)));
    for (const auto& [place, title] : std::exchange(doubtful_, {})) {
      note(fmt::format("{}: the title {} was skipped", place, quote(trimmed(title))));
    }
    columns_ = std::make_shared<Columns>(*std::move(header));
    header_ = line;
    header_place_ = place_;
    return true;
  }

  void read_comment(std::string_view comment) {
    if (has_row(palette_, comment)) {
      row_comments_.push_back(place_.substr(place_.find(' ') + 1));
    } else if (out_.entries.empty()) {
      read_skipped(comment);
    }
  }

  /// Skipped text may speak of the order of the counts, or of the rules.
  void read_skipped(std::string_view text) {
    const std::string words = fold(text);
    const std::size_t white = words.find("white");
    out_.doubts_order |= white != std::string::npos && white < words.find("black");
    const std::size_t slash = words.find('/', 1);  // As in `W/B` or `total/exact`.
    out_.doubts_order |= slash != std::string::npos && is_letter(words[slash - 1]) &&
                         is_letter(words[slash + 1]) && white == std::string::npos;
    if (rules_.repeats == Repeats::All && contains(words, "no symbol appears twice")) {
      out_.notes.push_back(
          {place_ + ": it says that no symbol appears twice, and these rules let one",
           {{"repeats", "guesses"}}});
    }
  }

  void skip(const char* kind, std::string_view text) {
    if (out_.entries.empty() && ++titles_ > max_title_lines) {
      throw Error("no row has come in 100 lines of text; check that it is the right file");
    }
    read_skipped(text);
    note(fmt::format("{}: the {} {} was skipped", place_, kind, quote(trimmed(text))));
  }

  void note_comments() {
    const std::size_t count = row_comments_.size();
    if (count == 0) return;
    if (count > 10) {
      row_comments_.resize(10);
      row_comments_.emplace_back("others");
    }
    note(count == 1
             ? fmt::format("line {}: a comment that looks like a row was skipped", row_comments_[0])
             : fmt::format("{} comments that look like rows were skipped, on lines {}", count,
                           listed(row_comments_)));
  }

  void note(std::string text) { out_.notes.push_back({std::move(text)}); }

  const Palette& palette_;
  const Rules& rules_ = palette_.rules();
  std::string_view text_;
  Transcript out_;
  int number_ = 1;  ///< Of the next line.
  std::string place_;
  std::shared_ptr<Columns> columns_;
  std::string header_;
  std::string header_place_;
  /// Whether a line has come that can only be a row. Until one does, a header may still follow, and
  /// make titles of the doubtful lines above it.
  bool is_settled_ = false;
  std::vector<std::pair<std::string, std::string>> doubtful_;
  std::vector<std::string> row_comments_;
  std::size_t titles_ = 0;
  bool in_answers_ = false;
  bool has_stray_quote_ = false;  ///< One is never closed, so the quotes after it do not pair up.
};

}  // namespace

void Transcript::add(std::vector<TypedRow> rows, const std::string& place,
                     const std::shared_ptr<const Columns>& columns) {
  check_row_count(entries.size() + rows.size());
  for (TypedRow& row : rows) entries.push_back({std::move(row), place, columns});
}

void check_for_error_cell(std::string_view line) {
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return;
  const std::string_view cell = line.substr(hash, line.find_first_of(" \t,;\"", hash) - hash);
  if (is_one_of(cell, "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #ERROR!")) {
    throw Error(fmt::format("{} is a spreadsheet's error; type that cell again", cell));
  }
}

std::string text_of_file(std::string_view bytes, std::size_t most_bytes) {
  if (bytes.size() > most_bytes) {
    throw Error(fmt::format("it is over the limit of {} MiB; check that it is the right file",
                            most_bytes >> 20));
  }
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw Error("this is a workbook or an archive; save it as CSV or plain text");
  }
  std::string text = decode_text(bytes);
  if (text.empty() && bytes.size() > 4) throw Error("this is not text; save it as UTF-8");
  return text;
}

std::string encoding_advice(std::string_view bytes) {
  const bool is_damaged =
      has_any(Decoder().decode(bytes, true), {"\0", 1}) || contains(decode_text(bytes), "\ufffd");
  return is_damaged ? " (some of the file is not readable text; save it as UTF-8)" : "";
}

Transcript transcribe_history(const Palette& palette, std::string_view bytes) {
  return HistoryReader(palette, text_of_file(bytes, max_history_bytes)).read();
}

}  // namespace mastermind::notation
