#pragma once

#include "game/screen/pen.hpp"
#include "game/screen/scene.hpp"

// What stands around the board: the round, the tray of colors, the message and the buttons.
namespace mastermind::game {

inline constexpr int least_panel_width = 24;

/// The panel beside the board. Where lines are short, the message crowds out the rest.
void draw_side_panel(const Scene& scene, Area area);

/// The round and the time, in one line.
void draw_status(const Scene& scene, Pen& pen);

/// What the panel under the board has room for. Each has all that those before it have.
enum class Extras { None, Buttons, Names };

/// The panel under the board, in as few lines as it can take.
void draw_low_panel(const Scene& scene, Pen& pen, int board_width, Extras extras);

}  // namespace mastermind::game
