#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/history.hpp"

namespace mastermind {
namespace notation {
namespace {

constexpr std::size_t most_notes = 120;

/// Whether it is too long for a label, or holds a number that could be a damaged guess.
bool is_odd_label(const std::string& label) {
  const auto is_long_number = [](const auto& piece) {
    return piece.size() > 2 && is_number(piece);
  };
  return std::ranges::count(label, ' ') > 4 ||
         std::ranges::any_of(split_pieces(label), is_long_number);
}

/// A row may be one argument, or be spread over several, as when it was not quoted.
void transcribe_arguments(const Palette& palette, const std::vector<std::string>& arguments,
                          Transcript& transcript) {
  const auto add = [&](std::vector<TypedRow> rows) {
    for (TypedRow& row : rows) {
      transcript.add({std::move(row)}, fmt::format("row {}", transcript.entries.size() + 1));
    }
  };
  std::string loose;
  const auto add_loose = [&] {
    if (!loose.empty()) add(rows_in(palette, std::exchange(loose, {})));
  };
  for (const std::string& argument : arguments) {
    const std::string text = simplify(argument);
    if (std::string_view rest = text; starts_with_json(rest)) {
      add_loose();
      const std::string place = fmt::format("row {}", transcript.entries.size() + 1);
      transcribe_json(palette, rest, place, transcript);
      loose = trimmed(rest, " \t\r\n");
      continue;
    }
    std::vector<TypedRow> rows = rows_in(palette, text);
    const bool follows_label = loose.ends_with(": ");
    if (!rows[0].reply || follows_label ||
        (rows[0].reply->is_weak() && !has_any(trimmed(text), " \t") && !loose.empty())) {
      loose += text + ' ';
      continue;
    }
    add_loose();
    add(std::move(rows));
  }
  add_loose();
}

/// Gives the rows of a transcript their meaning, which may depend on all of them.
class GameReader {
 public:
  GameReader(const Rules& rules, const TypedGame& game) : rules_(rules), game_(game) {}

  Reading read() {
    try {
      if (game_.history) transcript_ = transcribe_history(palette_, *game_.history);
    } catch (const Error& error) {
      throw Error(game_.history_name + error.what() + encoding_advice(*game_.history));
    }
    const std::size_t from_file = transcript_.entries.size();
    transcribe_arguments(palette_, game_.rows, transcript_);
    for (Note& note : transcript_.notes) add_note(std::move(note));
    settle_dialect();
    for (const Entry& entry : transcript_.entries) {
      try {
        reading_.rows.push_back(read_row(entry));
      } catch (const Error& error) {
        const bool in_file = reading_.rows.size() < from_file;
        throw Error(
            fmt::format("{}{}: {}{}{}", in_file ? game_.history_name : "", entry.place,
                        error.what(),
                        entry.row.may_be_title ? " (if it is a title, start it with #)" : "",
                        in_file ? encoding_advice(*game_.history) : ""),
            for_every_row(error.mends()));
      }
    }
    note_second_game();
    if (said_.size() > most_notes) {
      reading_.notes.push_back(
          {fmt::format("{} more notes are left out", said_.size() - most_notes)});
    }
    return std::move(reading_);
  }

 private:
  void settle_dialect() {
    dialect_ = {.replies = game_.replies, .doubts_slash = transcript_.doubts_order};
    dialect_.wordle_squares = dialect_.wordle_letters = game_.replies == Replies::Wordle;
    for (const auto& [row, place, columns] : transcript_.entries) {
      if (!row.reply) continue;
      if (row.reply->is_wordle()) {
        const bool letters = has_any(row.reply->marks, "gy");
        (letters ? dialect_.wordle_letters : dialect_.wordle_squares) = true;
        dialect_.wordle_dots |= has_any(row.reply->marks, "BW");
      }
      if (!columns || !columns->order || row.reply->form != Spelling::Form::Pair) continue;
      const bool right_first = columns->order->counts[0] == Count::Right;
      const int right = row.reply->counts[right_first ? 0 : 1].second;
      const int black = row.reply->counts[right_first ? 1 : 0].second;
      if (right < black) shown_ = shown_.value_or(Count::White);
      if (right + black > rules_.pegs) shown_ = shown_.value_or(Count::Total);
    }
  }

  /// What two numbers under the header count, with a note if a name left that open.
  std::array<Count, 2> order_under(const CountOrder& header) {
    auto order = header.counts;
    if (header.unsure_name.empty()) return order;
    Note note{fmt::format("the column {} was taken to hold the ", quote(header.unsure_name))};
    if (header.likely == Count::Black) {
      note.text += "blacks";
    } else {
      const bool is_told = dialect_.sets_order();
      const bool is_total = is_told ? game_.replies == Replies::TotalBlack
                                    : shown_.value_or(header.likely) == Count::Total;
      std::ranges::replace(order, Count::Right, is_total ? Count::Total : Count::White);
      if (is_told) return order;
      note.text += is_total ? "right colors, those in place included" : "whites";
      if (!shown_) note.mends = {{"replies", is_total ? "black-white" : "total-black"}};
    }
    add_note(note);
    return order;
  }

  Row read_row(const Entry& entry) {
    const TypedRow& row = entry.row;
    const Code guess =
        row.guess.empty() ? Code{} : parse_guess(rules_, checked_symbols(palette_, row.guess));
    if (row.fault) throw Error(*row.fault);
    if (palette_.uses_names(row.guess)) reading_.rules.names = palette_.names();
    Dialect dialect = dialect_;
    if (entry.columns) {
      if (entry.columns->order) dialect.order = order_under(*entry.columns->order);
      dialect.has_count_columns = entry.columns->has_counts;
      dialect.doubts_slash |= entry.columns->doubts_order;
    }
    if (has_any(row.reply->marks, "gy") && game_.replies != Replies::Wordle &&
        palette_.is_code({row.reply->text, fold(row.reply->text)})) {
      throw Error(quote(row.reply->text) + " may be a second guess, or Wordle's marks",
                  {{"replies", "wordle"}});
    }
    std::vector<Note> notes;
    const Reply reply = meaning_of(rules_, *row.reply, dialect, &notes);
    if (row.restated && meaning_of(rules_, *row.restated, dialect) != reply) {
      throw Error(fmt::format("the replies {} and {} differ; keep one", quote(row.reply->text),
                              quote(row.restated->text)));
    }
    if (is_odd_label(row.label)) {
      notes.insert(notes.begin(), {fmt::format("the text {} was skipped", quote(row.label))});
    }
    if (!row.remark.empty()) notes.push_back({"the remark " + quote(row.remark) + " was skipped"});
    if (!row.doubt.empty()) notes.push_back({row.doubt});
    for (Note& note : notes) {
      // A note with a mend is about the input as a whole, and is given once.
      if (note.mends.empty()) note.text = entry.place + ": " + note.text;
      add_note(std::move(note));
    }
    return {guess, reply};
  }

  void note_second_game() {
    const std::vector<Row>& rows = reading_.rows;
    const auto win = std::ranges::find_if(rows, [&](Row row) { return is_win(rules_, row.reply); });
    if (win == rows.end() || !is_secret(rules_, win->guess)) return;
    const auto differs = [&](Row row) { return score(rules_, row.guess, win->guess) != row.reply; };
    if (std::none_of(win, rows.end(), differs)) return;
    add_note(
        {fmt::format("row {} had already won, so these may be two games", win - rows.begin() + 1)});
  }

  void add_note(Note note) {
    if (said_.insert(note.text).second && said_.size() <= most_notes) {
      reading_.notes.push_back(std::move(note));
    }
  }

  /// Names or symbols that would fit one guess become those that fit them all.
  std::vector<Mend> for_every_row(const std::vector<Mend>& mends) const {
    if (mends.empty() || !is_one_of(mends[0].setting, "names symbols")) return mends;
    std::vector<Words> guesses;
    guesses.reserve(transcript_.entries.size());
    for (const Entry& entry : transcript_.entries) guesses.emplace_back(entry.row.guess);
    return palette_.mends_for(guesses);
  }

  const Rules& rules_;
  const TypedGame& game_;
  Palette palette_{rules_};
  Transcript transcript_;
  Dialect dialect_;
  std::optional<Count> shown_;  ///< What the rows prove a column of unsure meaning to count.
  Reading reading_{.rules = rules_};
  std::set<std::string> said_;
};

/// Whether the game can be read after the mend, and at most `further` more that are then advised.
bool is_mended_by(Rules rules, TypedGame game, const Mend& mend, int further) {
  const auto& [setting, value] = mend;
  try {
    if (setting == "replies") game.replies = parse_replies(*value);
    if (setting == "repeats") rules.repeats = parse_repeats(*value);
    if (setting == "feedback") rules.feedback = parse_feedback(*value);
    if (setting == "blanks") rules.blanks = true;
    if (setting == "symbols") rules.symbols = *value;
    if (setting == "names") rules.names = parse_names(rules, *value);
    check_rules(rules);
    GameReader(rules, game).read();
    return true;
  } catch (const Error& error) {
    return further > 0 && std::ranges::any_of(error.mends(), [&](const Mend& next) {
             return next.setting != mend.setting && is_mended_by(rules, game, next, further - 1);
           });
  }
}

}  // namespace
}  // namespace notation

Reading read_game(const Rules& rules, const TypedGame& game) {
  const auto fails = [&](const Mend& mend) {
    return !notation::is_mended_by(rules, game, mend, 1);
  };
  try {
    Reading reading = notation::GameReader(rules, game).read();
    for (Note& note : reading.notes) std::erase_if(note.mends, fails);
    return reading;
  } catch (const Error& error) {
    std::vector<Mend> mends = error.mends();
    std::erase_if(mends, fails);
    throw Error(error.what(), mends);
  }
}

bool starts_with_row(const Rules& rules, std::string_view text) {
  return notation::starts_as_row(notation::Palette(rules), notation::simplify(text));
}

void check_row_count(std::size_t rows) {
  if (rows > max_rows) throw Error("there are more than 10,000 rows; check that it is one game");
}

std::vector<Row> parse_history(const Rules& rules, std::string_view bytes) {
  return read_game(rules, {.history = std::string(bytes)}).rows;
}

Row parse_row(const Rules& rules, std::string_view text) {
  try {
    const TypedGame game{.rows = {std::string(text)}};
    const std::vector<Row> rows = notation::GameReader(rules, game).read().rows;
    if (rows.size() != 1) throw Error(quote(text) + " is not one row; write GUESS=REPLY");
    return rows[0];
  } catch (const Error& error) {
    const std::string_view cause = error.what();
    throw Error(std::string(cause.substr(cause.starts_with("row 1: ") ? 7 : 0)), error.mends());
  }
}

Code parse_typed_guess(const Rules& rules, std::string_view text) {
  const notation::Palette palette(rules);
  return parse_guess(rules, palette.symbols_in(palette.words_of(notation::simplify(text))));
}

Reply parse_typed_reply(const Rules& rules, std::string_view text) {
  using namespace notation;
  const std::vector<Word> words = split_words(simplify(text));
  const auto reply = whole_spelling(rules, words);
  if (!reply) refuse_reply(rules, words);
  return meaning_of(rules, *reply);
}

}  // namespace mastermind
