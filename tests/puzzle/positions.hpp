#pragma once

#include <sstream>
#include <string>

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

}  // namespace mastermind::testing
