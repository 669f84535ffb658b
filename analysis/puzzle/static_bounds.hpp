#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/puzzle/partition.hpp"
#include "analysis/runtime/deadline.hpp"

// The two ends of the search for a list of guesses that tells every secret apart.
namespace mastermind::puzzle {

/// A list that always works, at most pegs * (colors - 1) + 1 long, made without listing any codes.
std::vector<Code> spanning_guesses(const Rules& rules);

struct Exhaustion {
  std::optional<std::vector<Code>> guesses;  ///< A list that works.
  bool is_refuted = false;                   ///< It is proven that there is none.
};

/// Tries every list of up to this length, until it has scored about `effort` secrets.
Exhaustion try_every_list(const Rules& rules, const Partition& secrets, int length,
                          std::int64_t effort, const Deadline& deadline);

}  // namespace mastermind::puzzle
