#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/rows.hpp>

#include "core/notation/columns.hpp"
#include "core/notation/line.hpp"

namespace mastermind::notation {

/// A typed row, and where it stands.
struct Entry {
  TypedRow row;
  std::string place;                       ///< As in `line 3`.
  std::shared_ptr<const Columns> columns;  ///< The header above it, if there is one.
};

/// All that was typed, before any reply has been given its meaning.
struct Transcript {
  std::vector<Entry> entries;
  std::vector<Note> notes;
  bool doubts_order = false;  ///< Some skipped text may give the order of the counts.
  bool has_game = false;      ///< It holds a whole game in JSON, which no second one may follow.

  /// Adds the rows in the text. Throws Error past max_rows.
  void add(std::vector<TypedRow> rows, const std::string& place,
           const std::shared_ptr<const Columns>& columns = {});
};

/// A spreadsheet's errors start as comments do, and would hide the row that they spoil.
void check_for_error_cell(std::string_view line);

/// The text of a file that should be one. Throws Error for a workbook, or past `most_bytes`.
std::string text_of_file(std::string_view bytes, std::size_t most_bytes);

/// What to add to an error about these bytes, if they were not all text.
std::string encoding_advice(std::string_view bytes);

/// A bad row becomes an entry with a fault. Throws Error only for the file as a whole.
Transcript transcribe_history(const Palette& palette, std::string_view bytes);

/// Whether a JSON value of more than one row's cells starts the text.
bool starts_with_json(std::string_view text);

/// Takes that value off the text, and adds its rows. Throws Error if it is malformed.
void transcribe_json(const Palette& palette, std::string_view& text, const std::string& place,
                     Transcript& transcript);

}  // namespace mastermind::notation
