#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <mastermind/conflict.hpp>

#include "analysis/runtime/deadline.hpp"

// Finds the secrets that fit some rows without listing the board's codes, so on any board.
namespace mastermind::fit {

/// Calls `visit` with each secret that fits, in an order that is fixed but not ascending, while it
/// returns true. Returns whether it came to the end of them.
bool for_each_secret(const Rules& rules, std::span<const Row> rows, const Deadline& deadline,
                     const std::function<bool(Code)>& visit);

/// A secret that fits, a proof that none does, or neither if time ran out.
struct Finding {
  std::optional<Code> secret;
  bool none_fits = false;

  bool is_unknown() const { return !secret && !none_fits; }
};

Finding find_secret(const Rules& rules, std::span<const Row> rows, const Deadline& deadline);

/// Looks for a secret that fits every row but this one. If there is none, the row is spare.
Finding find_exception(const Position& position, int row, const Deadline& deadline);

/// Every reply that can be written for counts or exact feedback, possible or not.
std::vector<Reply> counted_replies(const Rules& rules);

/// For a position that no code fits, a diagnosis with just its conflict: the first of the smallest
/// sets of rows that cannot all hold or, if time runs out, the smallest such set found.
Diagnosis smallest_conflict(const Position& position, const Deadline& deadline);

/// Why no secret gives this row, which must be so. It is a clause, with no capital or period.
std::string reason_against(const Rules& rules, Row row);

}  // namespace mastermind::fit
