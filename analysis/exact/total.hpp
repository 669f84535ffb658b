#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace mastermind::exact {

/// Guesses summed over a set of secrets.
using Total = std::int64_t;

/// The total of a set that no strategy solves within its cap. Real totals are far below it, and
/// sums of it are cut back to it.
inline constexpr Total infinite = Total{1} << 30;

/// A number of guesses left that is no cap at all.
inline constexpr int uncapped = 255;

constexpr int one_fewer(int left) {
  return left == uncapped ? uncapped : left - 1;
}

/// Thrown when a lower bound is above an upper one. One of them is false, so nothing may be built
/// on either.
struct Contradiction : std::logic_error {
  Contradiction()
      : std::logic_error("two bounds that were taken as proven contradict each other") {}
};

/// What is known of a least total: none is below `lower`, and some strategy reaches `upper`.
struct Bounds {
  Total lower = 0;
  Total upper = infinite;

  bool exact() const { return lower >= upper; }

  /// Whether it is known on which side of the limit the least total lies.
  bool decide(Total limit) const { return lower >= limit || upper < limit; }

  void tighten(Bounds other) {
    upper = std::min(upper, other.upper);
    lower = std::max(lower, other.lower);
  }

  bool operator==(const Bounds&) const = default;
};

}  // namespace mastermind::exact
