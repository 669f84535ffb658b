#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mastermind/puzzle.hpp>

namespace mastermind::testing {

/// Follows an explanation in default symbols with a pencil, writing down only what its words state.
/// Returns the first sentence that does not follow from the rows that it names and what is written
/// down, or that cites something that is not written down. If all do, it returns nothing and
/// `colors` is what each hole is left with.
std::string replay_steps(const Position& position, const std::vector<std::string>& steps,
                         std::vector<std::uint16_t>& colors);

}  // namespace mastermind::testing
