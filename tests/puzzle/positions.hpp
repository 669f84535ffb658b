#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <mastermind/notation.hpp>
#include <mastermind/position.hpp>
#include <mastermind/rows.hpp>

#include "analysis/runtime/random.hpp"

namespace mastermind::testing {

/// Rows with spaces between them.
inline Position position_of(const Rules& rules, const std::string& rows) {
  Position position{rules};
  std::istringstream words(rows);
  for (std::string row; words >> row;) position.rows.push_back(parse_row(rules, row));
  return position;
}

/// A code in which colors may repeat.
inline Code any_code(Random& random, const Rules& rules) {
  Code code;
  for (int peg = 0; peg < rules.pegs; ++peg) code = code.with(peg, random.below(rules.colors));
  return code;
}

/// The code with hole h moved to holes[h], and color c changed to colors[c].
inline Code renamed(Code code, const std::vector<int>& holes, const std::vector<int>& colors) {
  Code image;
  for (int hole = 0; hole < std::ssize(holes); ++hole) {
    image = image.with(holes[hole], code[hole] == blank ? blank : colors[code[hole]]);
  }
  return image;
}

}  // namespace mastermind::testing
