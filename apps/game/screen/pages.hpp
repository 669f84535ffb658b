#pragma once

#include "game/screen/scene.hpp"

namespace mastermind::game {

struct Drawn {
  bool fits = true;  ///< If not, the canvas says that the window is too small.
  int most_scroll = 0;
};

Drawn draw_page(const Scene& scene);

}  // namespace mastermind::game
