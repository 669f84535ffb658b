#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <mastermind/rules.hpp>

namespace mastermind::puzzle {

/// A set of small numbers, a bit for each.
using Values = std::uint32_t;

constexpr int lowest(Values values) {
  return std::countr_zero(values);
}

constexpr int highest(Values values) {
  return 31 - std::countl_zero(values);
}

constexpr bool is_single(Values values) {
  return values != 0 && (values & (values - 1)) == 0;
}

constexpr Values up_to(int most) {
  return (Values{2} << most) - 1;
}

/// A slot is one thing to find out: the color in a hole, or how many copies a color has.
constexpr int copies_slot(int color) {
  return max_pegs + color;
}

/// That a slot has one of these values.
struct Claim {
  int slot = 0;
  Values values = 0;
};

/// A person's pencil marks: the values that each slot may still have. The copies of a color are
/// always a range, since that is what a sentence can say.
struct Notes {
  explicit Notes(const Rules& rules);

  Values& copies(int color) { return slots[copies_slot(color)]; }
  Values copies(int color) const { return slots[copies_slot(color)]; }
  /// The holes that pass the test.
  Values holes_where(auto test) const {
    Values holes = 0;
    for (int hole = 0; hole < pegs; ++hole) holes |= (test(hole) ? 1U : 0) << hole;
    return holes;
  }
  /// The holes that could have the color, and those that must.
  Values open_holes(int color) const {
    return holes_where([&](int hole) { return (slots[hole] >> color & 1) != 0; });
  }
  Values sure_holes(int color) const {
    return holes_where([&](int hole) { return slots[hole] == 1U << color; });
  }
  /// The holes that can have none but these colors.
  Values holes_within(Values set) const {
    return holes_where([&](int hole) { return (slots[hole] & ~set) == 0; });
  }
  bool is_solved() const;
  /// How many values are left, over all slots. Every deduction lowers it.
  int doubt() const;

  /// Makes the holes and the copies agree: a color has no more copies than holes that could
  /// take it, no fewer than holes that must, and no hole if it has no copy. Returns false, and
  /// stops, if a slot has no value left.
  bool tidy();

  friend bool operator==(const Notes&, const Notes&) = default;

  int pegs;
  int colors;
  std::array<Values, max_pegs + max_colors> slots{};
};

}  // namespace mastermind::puzzle
