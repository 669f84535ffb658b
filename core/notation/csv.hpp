#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mastermind::notation {

struct Record {
  /// Without the spaces around them. Past `most_cells`, one more is kept and the rest are not.
  std::vector<std::string> cells;
  int lines = 0;          ///< How many it took, since a quoted cell may hold line breaks.
  bool is_closed = true;  ///< It ends outside quotes.

  static constexpr std::size_t most_cells = 1000;
};

/// Takes one record of CSV off the front of the text.
Record take_record(std::string_view& text, char separator);

/// The text as a cell between commas, in quotes if it needs them.
std::string csv_cell(const std::string& text);

}  // namespace mastermind::notation
