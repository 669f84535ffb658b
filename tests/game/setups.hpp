#pragma once

#include <string>

#include <mastermind/notation.hpp>

#include "game/session.hpp"

namespace mastermind::testing {

/// A seeded game without the review, and with time to spare on a busy machine.
inline game::Setup quiet_setup(const std::string& board, const std::string& secret = "",
                               game::Mode mode = game::Mode::Standard) {
  game::Setup setup{.settings = {.rules = parse_board(board), .mode = mode},
                    .seed = 1,
                    .review = false,
                    .resources = {.seconds = 60}};
  if (!secret.empty()) setup.secret = parse_secret(setup.settings.rules, secret);
  return setup;
}

inline void finish_analysis(game::Session& session) {
  while (session.busy()) session.wait(1);
}

}  // namespace mastermind::testing
