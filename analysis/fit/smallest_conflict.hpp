#pragma once

#include <vector>

#include <mastermind/position.hpp>

#include "analysis/runtime/deadline.hpp"

namespace mastermind::fit {

struct Conflict {
  std::vector<int> rows;
  bool is_smallest = false;
};

/// The first of the smallest sets of rows that cannot all hold, in a position that no code fits.
/// If time runs out, it is the smallest such set found.
Conflict smallest_conflict(const Position& position, const Deadline& deadline);

}  // namespace mastermind::fit
