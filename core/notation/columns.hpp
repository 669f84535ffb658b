#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/rules.hpp>

#include "core/notation/vocabulary.hpp"

namespace mastermind::notation {

/// The header of a table of rows, such as `Round;Guess;White;Black;Notes`.
class Columns {
 public:
  using Cells = std::vector<std::string>;
  enum class Role {
    Other,
    Ignored,
    Turn,
    Guess,
    Black,
    Red,
    White,
    Total,
    Right,
    Reply,
    BlackWhite,
    WhiteBlack
  };

  /// The columns that the line names, if it is a header.
  static std::optional<Columns> from_header(const Rules& rules, std::string_view line);
  /// The same for names that are already apart, as the keys of a JSON object are.
  static std::optional<Columns> from_names(const Rules& rules, const Cells& names);

  /// A line of the table as its guess and then its reply, without the other columns.
  std::string row_text(std::string_view line) const;
  std::string row_text(const Cells& cells) const;

  char delimiter = ' ';
  bool has_counts = false;  ///< Blacks or whites have a column to themselves.
  /// What two bare numbers count, if the names tell. `Right` is either whites or the total.
  std::optional<std::array<Count, 2>> order;
  std::string unsure_name;        ///< Of the column whose meaning is inferred, if one's is.
  Count likely = Count::Unknown;  ///< What that column counts, unless the rows show otherwise.

  friend bool operator==(const Columns&, const Columns&) = default;

 private:
  std::vector<Role> roles_;
};

}  // namespace mastermind::notation
