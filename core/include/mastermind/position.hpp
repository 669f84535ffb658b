#pragma once

#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

namespace mastermind {

/// A game so far.
struct Position {
  Rules rules;
  std::vector<Row> rows;

  friend bool operator==(const Position&, const Position&) = default;
};

/// Whether the secret would have drawn every reply of the position.
bool fits(const Position& position, Code secret);

/// Whether a row has already won.
bool is_won(const Position& position);

/// The secrets that fit, in ascending order. Throws Error unless the board is listable.
std::vector<Code> list_secrets(const Position& position);

/// Every legal guess, in ascending order. Throws Error unless the board is listable.
std::vector<Code> list_guesses(const Rules& rules);

}  // namespace mastermind
