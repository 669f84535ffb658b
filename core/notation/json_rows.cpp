#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include <mastermind/notation.hpp>

#include "core/notation/history.hpp"

// An object is a line of a table whose header is its keys. An array of anything else is a line of
// text, since brackets and quotes only separate words.
namespace mastermind::notation {
namespace {

using Value = nlohmann::ordered_json;

class JsonReader {
 public:
  JsonReader(const Palette& palette, std::string place, Transcript& transcript)
      : palette_(palette), place_(std::move(place)), transcript_(transcript) {}

  void read(const Value& value, const std::string& item = "") {
    const std::string place = place_ + item;
    if (value.is_array() && std::ranges::any_of(value, holds_rows)) {
      for (int number = 0; const Value& each : value) {
        read(each, fmt::format(", item {}", ++number));
      }
    } else if (!value.is_object()) {
      if (!value.empty()) transcript_.add(rows_in(palette_, cell_of(value)), place);
    } else if (const Value* const rows = list_in(value)) {
      read_game(value, *rows);
    } else {
      read_object(value, place);
    }
  }

 private:
  static bool holds_rows(const Value& value) {
    return value.is_object() || (value.is_array() && std::ranges::any_of(value, holds_rows));
  }

  static std::string cell_of(const Value& value) {
    return value.is_null() ? ""
                           : simplify(value.is_string() ? value.get<std::string>() : value.dump());
  }

  /// The member that holds the rows of an object which is not a row itself.
  static const Value* list_in(const Value& object) {
    for (const char* key : {"rows", "turns", "history", "guesses", "attempts", "moves", "rounds",
                            "clues", "hints", "puzzles", "answer", "game"}) {
      const auto found = object.find(key);
      if (found == object.end() || !found->is_structured()) continue;
      const bool is_cell = object.contains("guess") && !object.contains("rules");
      if (!is_cell) return &*found;
    }
    return nullptr;
  }

  void read_game(const Value& game, const Value& rows) {
    const Rules& rules = palette_.rules();
    if (game.contains("rows") && std::exchange(transcript_.has_game, true)) {
      throw Error("this is a second game; give one at a time");
    }
    const Value stated = game.value("rules", Value());
    const Value ours{{"pegs", rules.pegs},
                     {"colors", rules.colors},
                     {"repeats", to_string(rules.repeats)},
                     {"feedback", to_string(rules.feedback)},
                     {"symbols", symbols_of(rules)}};
    for (const auto& [key, value] : ours.items()) {
      if (!stated.contains(key) || stated[key] == value) continue;
      Note note{fmt::format("{}: its rules give {} as {}, and {} was used", place_, key,
                            quote(cell_of(stated[key])), quote(cell_of(value)))};
      if (is_one_of(cell_of(stated[key]), "all guesses none counts positional exact")) {
        note.mends = {{key, cell_of(stated[key])}};
      }
      transcript_.notes.push_back(note);
    }
    read(rows);
  }

  void read_object(const Value& object, const std::string& place) {
    Cells names;
    Cells cells;
    for (const auto& [key, value] : object.items()) {
      const Value members = value.is_object() ? value : Value{{key, value}};
      for (const auto& [name, cell] : members.items()) {
        names.push_back(simplify(name));
        cells.push_back(cell_of(cell));
      }
    }
    if (names != names_) {
      const auto columns = Columns::from_names(palette_.rules(), names);
      columns_ = columns ? std::make_shared<Columns>(*columns) : nullptr;
      names_ = names;
    }
    if (columns_) {
      columns_->settle_guess(palette_, cells, transcript_.notes);
      return transcript_.add(rows_in(palette_, columns_->row_text(cells)), place, columns_);
    }
    // The keys may be the guesses, as in {"1122": "1/0"}.
    if (!looks_like_row(palette_, cell_of(object))) {
      throw Error(quote(cell_of(object)) + R"( is no row; give it a "guess" and a "reply")");
    }
    transcript_.add(rows_in(palette_, cell_of(object)), place);
  }

  const Palette& palette_;
  std::string place_;
  Transcript& transcript_;
  Cells names_;
  std::shared_ptr<Columns> columns_;
};

}  // namespace

bool starts_with_json(std::string_view text) {
  text = text.substr(0, 200);
  if (!has_any(trimmed(text).substr(0, 1), "[{")) return false;
  const std::string_view inside = trimmed(text, "[ \t\r\n");
  return trimmed(take_line(text)) == "[" ||
         (inside.starts_with('{') && trimmed(inside.substr(1), " \t\r\n").starts_with('"'));
}

void transcribe_json(const Palette& palette, std::string_view& text, const std::string& place,
                     Transcript& transcript) {
  // The value ends where its brackets close. Finding that first also bounds its depth and width.
  std::size_t end = 0;
  bool quoted = false;
  std::array<std::size_t, 34> keys{};
  for (int depth = 0, opened = 0; end < text.size() && (depth > 0 || opened == 0); ++end) {
    const char c = text[end];
    if (c == '\\') ++end;
    if (c == '"') quoted = !quoted;
    if (!quoted && (c == '[' || c == '{')) keys.at(opened = ++depth) = 0;
    if (!quoted && c == ':' && ++keys.at(depth) > max_rows)
      throw Error("an object has over 10,000 keys");
    if (!quoted && (c == ']' || c == '}')) --depth;
    if (depth > 32) throw Error("the JSON is nested over the limit of 32 levels");
  }
  const Value value = Value::parse(text.substr(0, end), nullptr, false);
  if (value.is_discarded()) throw Error("the JSON that starts here is malformed or cut short");
  text.remove_prefix(std::min(end, text.size()));
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(", \t")));
  JsonReader(palette, place, transcript).read(value);
}

}  // namespace mastermind::notation
