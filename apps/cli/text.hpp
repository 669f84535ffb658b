#pragma once

#include <mastermind/position.hpp>
#include <mastermind/strategy.hpp>

#include "cli/phrases.hpp"

// The pieces of text that several commands share.
namespace mastermind::cli {

/// The board and the rows as they were read.
void print_position(const Position& position);
/// The opening, the total, the worst case and a chart of the distribution.
void print_cost(const Rules& rules, const Cost& cost, Code first_guess);

}  // namespace mastermind::cli
