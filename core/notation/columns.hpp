#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/rules.hpp>

#include "core/notation/column_name.hpp"
#include "core/notation/guess_column.hpp"
#include "core/notation/vocabulary.hpp"

namespace mastermind::notation {

/// What two bare numbers under a header count.
struct CountOrder {
  std::array<Count, 2> counts;    ///< `Right` is either whites or the total.
  std::string unsure_name;        ///< Of the column whose meaning is inferred, if one's is.
  Count likely = Count::Unknown;  ///< What that column counts, unless the rows show otherwise.
};

/// The header of a table of rows, such as `Round;Guess;White;Black;Notes`.
class Columns {
 public:
  /// The columns that the line names, if it is a header.
  static std::optional<Columns> from_header(const Rules& rules, std::string_view line);
  /// The same for names that are already apart, as the keys of a JSON object are.
  static std::optional<Columns> from_names(const Rules& rules, const Cells& names);

  /// Lets the first row show which column is the guess, and may add a note. Throws Error if two
  /// could be. Later calls do nothing.
  void settle_guess(const Palette& palette, std::string_view line, std::vector<Note>& notes);
  void settle_guess(const Palette& palette, const Cells& cells, std::vector<Note>& notes);

  /// A line of the table as its guess and then its reply, without the other columns.
  std::string row_text(std::string_view line) const;
  std::string row_text(const Cells& cells) const;

  char delimiter = ' ';
  bool has_counts = false;          ///< Blacks or whites have a column to themselves.
  bool doubts_order = false;        ///< The reply's name says more than was understood.
  std::optional<CountOrder> order;  ///< If the names tell.

 private:
  void check_counts(const Cells& cells) const;

  std::vector<Role> roles_;
  std::vector<Column> columns_;
  bool is_settled_ = false;
  bool needs_two_counts_ = false;
};

}  // namespace mastermind::notation
