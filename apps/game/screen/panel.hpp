#pragma once

#include <string>
#include <string_view>

#include "game/screen/pen.hpp"
#include "game/screen/view.hpp"

// What stands around the board: the round, the tray of colors, the message and the buttons.
namespace mastermind::game {

/// What a panel has room for. Each has all that those before it have. The tray has its pegs side by
/// side, then a list of their names, and at last a line between the lines of that.
enum class Detail { Message, Buttons, Names, Title, Air };

/// The colors, on a piece of board. The picked one stands in brackets.
void draw_tray(const Scene& scene, Pen& pen, Detail detail);

/// The button that places the picked color, or plays a full row.
void draw_action(const Scene& scene, Pen& pen);

/// The one thing that matters most now: a refusal, a question, a hint or whose turn it is.
void draw_message(const Scene& scene, Pen& pen);

/// For a prompt that asks yes or no.
std::string_view question_text(Prompt prompt);

/// How to enter a row or, after a game, how to share it.
std::string footer_text(const Scene& scene);

inline constexpr int least_panel_width = 24;

/// The panel beside the board. Where lines are short, the message crowds out the rest.
void draw_side_panel(const Scene& scene, Area area);

/// The round and the time, in one line.
void draw_status(const Scene& scene, Pen& pen);

/// The panel under the board, in as few lines as it can take.
void draw_low_panel(const Scene& scene, Pen& pen, int board_width, Detail detail);

}  // namespace mastermind::game
