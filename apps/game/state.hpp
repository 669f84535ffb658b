#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/statistics.hpp"

// What is kept from one run to the next, and its file. docs/game.md has the format.
namespace mastermind::game {

struct SavedGame {
  std::uint64_t id = 0;  ///< Another for each save, so that none replaces what it has not seen.
  Game game;
};

struct State {
  std::vector<SavedGame> games;  ///< The unfinished ones, the latest last.
  Statistics statistics;
};

std::string to_text(const State& state);
/// Nothing if the text is of a later version. Throws if it is damaged.
std::optional<State> parse_state(const std::string& text);

}  // namespace mastermind::game
