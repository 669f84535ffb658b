#pragma once

#include "game/session.hpp"

namespace mastermind::game {

/// Plays line by line on standard input and output, until `quit`, the end of input, Ctrl-C or a
/// game that fails.
void play_plain(Session& session);

}  // namespace mastermind::game
