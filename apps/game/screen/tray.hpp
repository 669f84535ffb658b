#pragma once

#include "game/screen/pen.hpp"
#include "game/screen/scene.hpp"

namespace mastermind::game {

enum class Tray {
  Pegs,   ///< Side by side, each over its switch.
  Named,  ///< A list in columns.
  Airy,   ///< The same, with a line between its lines.
};

/// The colors, on a piece of board. The picked one stands in brackets.
void draw_tray(const Scene& scene, Pen& pen, Tray form);

/// The button that places the picked color, or plays a full row.
void draw_action(const Scene& scene, Pen& pen);

}  // namespace mastermind::game
