#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace mastermind::game {

/// The settings of the next game, as the player is changing them.
struct Menu {
  enum Line { Preset, Play, Rounds, Pegs, Colors, Repeating, Blanks, Marks, LineCount };

  struct Entry {
    std::string name;
    std::string value;
    std::string help;
  };

  explicit Menu(const Settings& start = {}) : settings(start), names(start.rules.names) {}

  Settings settings;
  std::vector<std::string> names;  ///< The player's, for any board with as many colors.
  int line = Preset;

  /// In the order of Line.
  std::array<Entry, LineCount> entries() const;
  void move(int step) { line = (line + step + LineCount) % LineCount; }
  /// Turns the current line to its next (1) or previous (-1) value.
  void turn(int step);
};

}  // namespace mastermind::game
