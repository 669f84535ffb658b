#pragma once

#include <compare>
#include <cstdint>

namespace mastermind {

inline constexpr int max_pegs = 16;
inline constexpr int max_colors = 15;

/// The color of an empty hole. Real colors count from 0, so it sorts after them all.
inline constexpr int blank = 15;

/// A secret or a guess, four bits a peg. Unused pegs are 0.
///
///     bit  63..60  59..56  ...  3..0
///          peg 0   peg 1   ...  peg 15
///
/// Comparing the bits therefore compares codes in dictionary order.
struct Code {
  std::uint64_t bits = 0;

  constexpr int operator[](int peg) const { return static_cast<int>(bits >> (60 - 4 * peg)) & 15; }

  /// This code with one peg changed.
  [[nodiscard]] constexpr Code with(int peg, int color) const {
    const int shift = 60 - 4 * peg;
    return {(bits & ~(std::uint64_t{15} << shift)) | static_cast<std::uint64_t>(color) << shift};
  }

  friend constexpr auto operator<=>(Code, Code) = default;
};

}  // namespace mastermind
