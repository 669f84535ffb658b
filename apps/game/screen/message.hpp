#pragma once

#include <string>
#include <string_view>

#include "game/screen/pen.hpp"
#include "game/screen/scene.hpp"

// What the screen says to the player beside the board.
namespace mastermind::game {

/// The one thing that matters most now: a refusal, a question, a hint or whose turn it is.
void draw_message(const Scene& scene, Pen& pen);

/// For a prompt that asks yes or no.
std::string_view question_text(Prompt prompt);

/// How to enter a row or, after a game, how to share it.
std::string footer_text(const Scene& scene);

}  // namespace mastermind::game
