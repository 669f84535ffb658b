#pragma once

#include "game/screen/theme.hpp"
#include "game/screen/view.hpp"
#include "game/session.hpp"

namespace mastermind::game {

/// What is drawn, and where.
struct Scene {
  Canvas& canvas;
  const Theme& theme;
  const Session& session;
  const View& view;

  const Game& game() const { return session.game(); }
  const Rules& rules() const { return session.game().rules(); }
  const Findings& findings() const { return session.findings(); }
};

}  // namespace mastermind::game
