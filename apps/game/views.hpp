#pragma once

#include "game/session.hpp"

// The two ways to play a session.
namespace mastermind::game {

/// Plays on the full screen until the player quits, the input ends or a signal asks.
void play_on_screen(Session& session, bool open_menu);

/// Plays line by line on standard input and output, until `quit`, the end of input, Ctrl-C or a
/// game that fails.
void play_plain(Session& session);

}  // namespace mastermind::game
