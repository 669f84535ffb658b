#include "analysis/puzzle/notes.hpp"

#include <algorithm>

namespace mastermind::puzzle {

Notes::Notes(const Rules& rules) : pegs(rules.pegs), colors(rules.colors) {
  std::fill_n(slots.begin(), pegs, up_to(colors - 1));
  std::fill_n(&copies(0), colors, up_to(rules.repeats == Repeats::All ? pegs : 1));
}

bool Notes::is_solved() const {
  return std::all_of(slots.begin(), slots.begin() + pegs, is_single);
}

int Notes::doubt() const {
  int count = 0;
  for (const Values values : slots) count += std::popcount(values);
  return count;
}

bool Notes::tidy() {
  Values absent = 0;
  for (int color = 0; color < colors; ++color) {
    if (copies(color) == 0) return false;
    if (copies(color) == 1) absent |= 1U << color;
  }
  std::array<std::uint8_t, max_colors> open{};
  std::array<std::uint8_t, max_colors> sure{};
  for (int hole = 0; hole < pegs; ++hole) {
    const Values left = slots[hole] &= ~absent;
    if (left == 0) return false;
    if (is_single(left)) ++sure[lowest(left)];
    for (Values rest = left; rest != 0; rest &= rest - 1) ++open[lowest(rest)];
  }
  // A color that this makes absent had no open hole, so one pass is enough.
  for (int color = 0; color < colors; ++color) {
    copies(color) &= up_to(open[color]) & ~(up_to(sure[color]) >> 1);
    if (copies(color) == 0) return false;
  }
  return true;
}

}  // namespace mastermind::puzzle
