#pragma once

#include <vector>

#include "analysis/exact/candidates.hpp"

// Most guesses for a set of a few hundred secrets fall to the fanouts of their classes
// (fanout.hpp), with no deeper search. The screen finds those fanouts from two small tables made
// once for the set, several times faster than a Split does.
//
// It adds one rule. A guess whose multiset no member of a class has cannot reach the top total, so
// it makes at most as many classes as there are replies with lower totals. Thus the breadths of the
// class's own few multisets are nearly as good a bound as the breadths of all.
namespace mastermind::exact {

class Screen {
 public:
  static bool serves(const Game& game, const Part& part);
  /// Whether a screen can serve these candidates, and enough are left to repay its tables.
  static bool pays(const Game& game, const Part& part, const Candidates& candidates, Total limit);

  void assign(const Game& game, const Part& part, const Layout& layout);

  /// A lower bound on the candidate's cost. It stops early once that reaches the limit.
  Total floor(const Candidates& candidates, const Candidate& candidate, Total limit) const;

 private:
  struct Class;

  void tighten_by_own_multisets(Class& set) const;
  void tighten_by_members(Class& set) const;
  void tighten_by_all_multisets(Class& set) const;

  const Game* game_ = nullptr;
  const Part* part_ = nullptr;
  const Layout* layout_ = nullptr;
  int foreign_ = 0;  ///< The replies with less than the top total.

  std::size_t stride_ = 0;
  std::vector<std::uint8_t> replies_;  ///< Of each member to each member.

  std::size_t lanes_ = 0;
  std::vector<Code> samples_;  ///< One member for each multiset.
  kernel::PlaneBuffer sample_planes_;
  std::vector<std::uint8_t> totals_;       ///< Of each multiset against each.
  std::vector<const std::uint8_t*> rows_;  ///< Each member's row of those.
};

}  // namespace mastermind::exact
