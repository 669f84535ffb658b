#pragma once

#include <optional>
#include <vector>

#include "analysis/puzzle/ladder.hpp"

namespace mastermind::puzzle {

/// The colors that each hole has in some solution.
using Support = std::array<Values, max_pegs>;

/// A worked solution, as far as it goes in the time. With the support of all solutions, it can fall
/// back on "a search shows" where no argument is short enough to tell.
std::vector<Step> explain(const Position& position, const std::optional<Support>& support,
                          const Deadline& deadline);

/// For rows that one code fits: a whole solution that argues by neither cases nor a search, or else
/// no steps.
std::vector<Step> explain_by_chains(const Position& position, const Deadline& deadline);

}  // namespace mastermind::puzzle
