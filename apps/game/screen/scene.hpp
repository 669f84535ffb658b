#pragma once

#include "game/screen/theme.hpp"
#include "game/screen/view.hpp"
#include "game/session.hpp"

namespace mastermind::game {

/// A canvas that takes nothing, on which to find out how many lines some drawing needs.
inline Canvas no_canvas() {
  return {0, 0, true};
}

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
