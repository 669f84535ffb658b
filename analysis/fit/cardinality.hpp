#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "analysis/runtime/deadline.hpp"

namespace mastermind::fit {

/// Twice a variable's number, plus one if it is negated.
using Literal = std::uint16_t;

constexpr Literal literal_of(int variable) {
  return static_cast<Literal>(2 * variable);
}

constexpr Literal negation(Literal literal) {
  return static_cast<Literal>(literal ^ 1);
}

/// Finds the assignments of true and false that meet constraints of the form "so many of these
/// literals are true". Every variable must be in some exactly() constraint.
class CardinalitySolver {
 public:
  explicit CardinalitySolver(int variables);

  /// An urgent constraint is branched on as if it had already failed many times.
  void exactly(int count, std::span<const Literal> literals, bool urgent);
  void implies(Literal premise, Literal conclusion);

  /// Calls `visit` once for each solution, while it returns true. Returns whether it came to the
  /// end of them. It may be called once. `infer` is reasoning too costly for an easy search: it may
  /// assign() open literals, and returns false if no solution is left.
  bool search(const std::function<bool()>& visit, const std::function<bool()>& infer,
              const Deadline& deadline);

  /// For use inside `visit` and `infer`.
  bool holds(Literal literal) const { return holds_[literal] != 0; }
  /// Makes an open literal true, and returns whether every constraint can still be met.
  bool assign(Literal literal);

 private:
  /// At most `room` more of these literals may become true. exactly() makes two, side by side: one
  /// on its literals and one on their negations.
  struct Limit {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  void at_most(int count, std::span<const Literal> literals, bool negated);
  void index_limits();
  bool is_open(Literal literal) const { return (holds_[literal] | holds_[literal ^ 1]) == 0; }
  bool propagate();
  /// Propagates, and infers too once dead ends are many and outnumber solutions by far.
  bool deduce();
  void undo(std::size_t trail_size);
  /// The literal to branch on, or none if all are assigned.
  std::optional<Literal> choose() const;
  bool descend(const std::function<bool()>& visit, const Deadline& deadline);

  std::vector<Literal> literals_;
  std::vector<Limit> limits_;
  std::vector<std::int32_t> room_;
  std::vector<std::uint32_t> equalities_;  ///< The first limit of each exactly().
  std::vector<float> failures_;            ///< By limit.
  /// The limits on literal l are watchers_[first_watcher_[l]..first_watcher_[l + 1]).
  std::vector<std::uint32_t> first_watcher_;
  std::vector<std::uint32_t> watchers_;
  std::vector<std::uint8_t> holds_;  ///< By literal.
  std::vector<Literal> trail_;
  std::vector<std::uint32_t> full_;  ///< Limits with no room, whose open literals must be false.
  std::function<bool()> infer_;
  std::uint64_t nodes_ = 0;
  std::uint64_t solutions_ = 0;
};

}  // namespace mastermind::fit
