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

/// The panel under the board, in as few lines as it can take.
void draw_low_panel(const Scene& scene, Pen& pen, int board_width, bool all_buttons);

/// How to enter a row or, after a game, how to share it.
std::string footer_text(const Scene& scene);

}  // namespace mastermind::game
