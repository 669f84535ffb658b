#pragma once

#include <compare>
#include <cstdint>

#include <mastermind/code.hpp>
#include <mastermind/rules.hpp>

namespace mastermind {

/// The answer to a guess. What the feedback does not tell is 0: the holes unless it is positional,
/// and `white` if it is exact.
struct Reply {
  std::uint8_t black = 0;
  std::uint8_t white = 0;
  std::uint16_t black_holes = 0;  ///< Bit i is set if hole i has a black mark.
  std::uint16_t white_holes = 0;

  friend constexpr auto operator<=>(Reply, Reply) = default;
};

struct Row {
  Code guess;
  Reply reply;

  friend constexpr auto operator<=>(Row, Row) = default;
};

Reply score(const Rules& rules, Code guess, Code secret);

inline bool is_win(const Rules& rules, Reply reply) {
  return reply.black == rules.pegs;
}

}  // namespace mastermind
