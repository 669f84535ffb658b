#pragma once

#include "board.hpp"

// RULE 1: COUNTING. A tree that branches little cannot find many secrets early.
//
// Say that no member of a set, as a guess, makes more than `a` classes besides the win, and that no
// allowed guess makes more than `b`. That *fanout* holds for every subset too: its classes are
// parts of the set's, and its members are members of the set.
//
// Let F(d) be how many secrets a strategy finds within d guesses. If it opens with a member, it
// finds that at once and leaves at most `a` subsets; otherwise it leaves at most `b`. By induction,
//
//     F(d)              <= c(d) = max(1 + a c(d-1), b c(d-1)),  with c(0) = 0,
//     F(1) + ... + F(d) <= g(d) = max(d + a g(d-1), b g(d-1)),  with g(0) = 0.
//
// So a cap of d cannot be met on more than c(d) secrets. And since the total for n secrets is the
// sum of n - F(d) over all d >= 0, for each d it is at least (d + 1) n - g(d). If the n secrets lie
// in at most k sets, adding these up gives the same with k c(d) and k g(d).
namespace check {

/// Guesses summed over secrets. No real total is near `infinite`, and more means the same.
using Total = std::int64_t;
inline constexpr Total infinite = 1 << 28;
inline constexpr int uncapped = 255;  ///< As the number of guesses left.

struct Fanout {
  int member = 0;  ///< a
  int any = 0;     ///< b

  void tighten(const Rules& rules, int of_member, int of_any) {
    member = std::min({member, of_member, of_any});
    any = rules.consistent ? member : std::min(any, of_any);
  }

  /// g(d), from g(d - 1). Taking `a` as at least 1 can only raise it.
  Total next(int d, Total g) const { return std::max(d + std::max(member, 1) * g, any * g); }

  Total capacity(int left) const {
    Total most = left == uncapped ? infinite : 0;
    for (int d = 0; d < left && most < infinite; ++d) most = next(1, most);
    return most;
  }

  Total floor(Total n, int left) const {
    Total g = next(2, 1);
    Total best = std::max({n, 2 * n - 1, 3 * n - g});
    for (int d = 3; g = next(d, g), (d + 1) * n - g > best; ++d) best = (d + 1) * n - g;
    return n > capacity(left) ? infinite : best;
  }
};

}  // namespace check
