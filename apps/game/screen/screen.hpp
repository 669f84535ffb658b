#pragma once

#include "game/session.hpp"

namespace mastermind::game {

/// Plays on the full screen until the player quits, the input ends or a signal asks.
void play_on_screen(Session& session, bool open_menu);

}  // namespace mastermind::game
