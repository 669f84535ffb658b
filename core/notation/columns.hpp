#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind::notation {

/// The header of a table of rows, such as `Round;Guess;White;Black;Notes`.
class Columns {
 public:
  enum class Role { Other, Number, Guess, Black, White, Reply, SwappedReply };

  /// The columns that the line names, if it is a header.
  static std::optional<Columns> from_header(std::string_view line);

  /// Whether whites stand before blacks.
  bool white_first() const;

  /// A line of the table as its guess and then its reply, without the other columns.
  std::string row_text(std::string_view line) const;

 private:
  char delimiter_ = ' ';
  std::vector<Role> roles_;
};

}  // namespace mastermind::notation
