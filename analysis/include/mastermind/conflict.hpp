#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

namespace mastermind {

/// One reply changed so that some code fits.
struct Repair {
  int row = 0;  ///< An index into the position's rows.
  Reply reply;
  std::optional<std::int64_t> remaining;  ///< How many codes then fit, if they were all counted.

  friend bool operator==(const Repair&, const Repair&) = default;
};

/// Looser rules, under which some code fits the rows.
struct OtherRules {
  Rules rules;
  std::optional<std::int64_t> remaining;
};

/// Why no code fits a position. All that it lists is proven, even if the work was cut short.
struct Diagnosis {
  std::vector<int> conflict;  ///< Ascending indices of rows that cannot all hold.
  bool is_smallest = false;   ///< Whether that is the first of the smallest such sets.
  std::string reason;         ///< In words, if one row alone is impossible.
  std::vector<Repair> repairs;
  std::vector<OtherRules> other_rules;
  bool is_complete = false;  ///< Whether those are all the repairs and other rules.
};

/// Takes any board, and a position that no code fits. The work can be exponential in the number of
/// rows, so give it a time limit unless they are few.
Diagnosis diagnose(const Position& position, const Resources& resources = {});

}  // namespace mastermind
