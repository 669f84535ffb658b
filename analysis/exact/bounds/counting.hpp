#pragma once

#include <algorithm>

#include "analysis/exact/total.hpp"
#include "core/kernel/kernels.hpp"

// The counting bound: a tree that branches little cannot find many secrets early.
//
// Say no member of S, as a guess, makes more than `a` classes besides its own win, and no guess at
// all makes more than `b`. The same holds for every subset, whose classes are parts of those of S
// and whose members are members of S.
//
// Let F(d) be the number of secrets that a strategy finds within d guesses, and G(d) a bound on
// F(1) + ... + F(d). A first guess in S is found at once, and so counts d times, and leaves at most
// `a` subsets one guess deeper; any other first guess leaves at most `b`. So
//
//     G(0) = 0,  G(d) = max(d + a G(d-1), b G(d-1)).
//
// The total is the sum over d >= 0 of n - F(d), so for every d it is at least (d + 1) n - G(d).
// With knots k(d) >= G(d) - G(d-1) that never decrease, n + sum of max(0, n - k(d)) is at most the
// best of those lines. Likewise F(d) <= c(d), where c(0) = 0 and c(d) = max(1 + a c(d-1), b
// c(d-1)), so more than c(d) secrets cannot be found within a cap of d.
namespace mastermind::exact {

/// Upper bounds on the classes, not counting the win, that a guess makes of a set.
struct Fanout {
  std::uint8_t member;  ///< `a` above.
  std::uint8_t any;     ///< `b` above.

  void tighten(int of_member, int of_any) {
    any = static_cast<std::uint8_t>(std::min<int>(any, of_any));
    member = static_cast<std::uint8_t>(std::min<int>({member, of_member, any}));
  }
};

/// The counting bound as a function of a set's size.
class Floor {
 public:
  /// No bound but the plainest: each secret takes a guess, and a guess finds one secret.
  explicit Floor(int left)
      : knots_{infinite, infinite, infinite}, most_(left > 1 ? infinite : left) {}

  Floor(Fanout fanout, int left)
      : a_(std::max<Total>(1, fanout.member)), b_(std::max<Total>(1, fanout.any)) {
    const Total two = std::max(2 + a_, b_);
    three_ = std::max(3 + a_ * two, b_ * two);
    knots_[0] = 1;
    knots_[1] = two - 1;
    knots_[2] = std::max(two - 1, three_ - two);
    if (left == uncapped) return;
    most_ = 0;
    for (int d = 0; d < left && most_ < infinite; ++d) most_ = std::max(1 + a_ * most_, b_ * most_);
  }

  /// A bound on the totals of `size` secrets in at most `sets` sets. The bound is convex, so
  /// nothing beats an even spread.
  Total operator()(Total size, Total sets = 1) const {
    if (size > sets * most_) return infinite;
    Total total = size;
    for (const Total knot : knots_) total += std::max<Total>(0, size - sets * knot);
    Total found = three_;
    for (Total d = 4, knot = knots_[2]; size > sets * knot; ++d) {
      const Total next = std::max(d + a_ * found, b_ * found);
      knot = std::max(knot, next - found);
      found = next;
      total += std::max<Total>(0, size - sets * knot);
    }
    return std::min(total, infinite);
  }

  /// The most secrets that can be found within the cap.
  Total capacity() const { return most_; }

  /// The first knots, for Kernels::weigh, of secrets in `sets` sets after `winners` are taken out.
  /// Leaving out the other knots only weakens the bound.
  kernel::Hinges hinges(Total sets = 1, Total winners = 0) const {
    const auto narrow = [=](Total x) {
      return static_cast<std::uint16_t>(std::min<Total>(sets * x + winners, 65535));
    };
    return {{narrow(knots_[0]), narrow(knots_[1]), narrow(knots_[2])}, narrow(most_)};
  }

 private:
  Total a_ = 0;
  Total b_ = 0;
  Total three_ = 0;  ///< G(3).
  Total knots_[3];
  Total most_ = infinite;
};

/// Floor::hinges() for every fanout, with one number of guesses left.
struct HingeTable {
  const kernel::Hinges* rows;
  std::size_t stride;

  const kernel::Hinges& operator[](Fanout fanout) const {
    return rows[fanout.any * stride + fanout.member];
  }
};

/// How much a tighter fanout adds to the bound on one set, by Floor::hinges(). Their first knots
/// are the same.
inline Total gain_by(const kernel::Hinges& before, const kernel::Hinges& after, int size) {
  const auto early = [&](const kernel::Hinges& hinges) {
    return std::min<int>(size, hinges.knot[1]) + std::min<int>(size, hinges.knot[2]);
  };
  return size > after.most ? infinite : early(before) - early(after);
}

}  // namespace mastermind::exact
