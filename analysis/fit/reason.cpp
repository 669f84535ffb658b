#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <mastermind/notation.hpp>

#include "analysis/fit/solver.hpp"

namespace mastermind::fit {

std::string reason_against(const Rules& rules, Row row) {
  std::array<bool, 16> missed{};
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const bool black = (row.reply.black_holes >> peg & 1) != 0;
    const bool white = (row.reply.white_holes >> peg & 1) != 0;
    if (row.guess[peg] == blank && (black || white)) {
      return fmt::format("hole {} is empty, and an empty hole gets no mark", peg + 1);
    }
    if (white && missed[row.guess[peg]]) {
      return fmt::format(
          "whites go to a color's pegs from left to right, so hole {} cannot have one when an "
          "earlier peg of its color has no mark",
          peg + 1);
    }
    if (!black && !white) missed[row.guess[peg]] = true;
  }
  std::array<int, 16> copies{};
  for (int peg = 0; peg < rules.pegs; ++peg) ++copies[row.guess[peg]];
  const int filled = rules.pegs - copies[blank];
  copies[blank] = 0;
  const int unused = static_cast<int>(std::count(copies.begin(), copies.begin() + rules.colors, 0));
  const int most = std::ranges::max(copies);
  const int marks = row.reply.black + row.reply.white;
  const bool repeats = rules.repeats == Repeats::All;

  if (marks > filled) return "it has more marks than pegs, and an empty hole gets no mark";
  if (!repeats && marks > rules.colors - unused) {
    return "the secret has no color twice, so each color of the guess gets one mark at most";
  }
  if (most == rules.pegs && row.reply.white > 0) {
    return "every peg of the guess has the same color, so any match is in the right place";
  }
  if (row.reply.black == rules.pegs - 1 && row.reply.white == 1) {
    return "with all the other pegs in place, the last one has nowhere else to go";
  }
  if (rules.feedback != Feedback::Exact && !repeats && rules.pegs - marks > unused) {
    return fmt::format("too few colors are left to fill {} pegs without a repeat", rules.pegs);
  }
  if (marks == 0 && unused == 0) return "the guess has every color, so it must get some mark";
  if (marks == rules.pegs && 2 * most > rules.pegs + row.reply.black) {
    return "so many of its pegs have one color that they cannot all move to another color's hole";
  }
  return fmt::format("no secret on this board gives the reply {} to the guess {}",
                     to_string(rules, row.reply), spell(rules, row.guess));
}

}  // namespace mastermind::fit
