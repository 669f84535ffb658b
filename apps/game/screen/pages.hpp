#pragma once

#include <vector>

#include "game/screen/pen.hpp"
#include "game/screen/view.hpp"

namespace mastermind::game {

struct Drawn {
  bool fits = true;  ///< If not, the canvas says that the window is too small.
  int most_scroll = 0;
};

Drawn draw_page(const Scene& scene);

Drawn draw_menu(const Scene& scene);
Drawn draw_rules(const Scene& scene);
Drawn draw_keys(const Scene& scene);
Drawn draw_hints(const Scene& scene);
Drawn draw_share(const Scene& scene);
Drawn draw_review(const Scene& scene);

/// A column in the middle of the window.
Pen centered_pen(const Scene& scene, int most_width, int y);
/// Ends a page of text with its buttons, which stay on the last line while the text scrolls.
Drawn finish_text(const Scene& scene, const Pen& text, std::vector<Button> buttons);

}  // namespace mastermind::game
