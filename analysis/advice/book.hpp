#pragma once

#include "analysis/advice/adviser.hpp"

namespace mastermind::advice {

/// What results/book.csv has for the position, or for any that renaming colors and holes turns into
/// it. With `first`, the line starts with that guess. At least one secret must fit.
std::optional<Line> book_line(const Position& position, std::optional<Code> first = {});

}  // namespace mastermind::advice
