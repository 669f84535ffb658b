#pragma once

#include <optional>
#include <vector>

#include "game/screen/pen.hpp"
#include "game/screen/view.hpp"

namespace mastermind::game {

/// Returns how far the page can scroll, or nothing if the window is too small, as it then says.
std::optional<int> draw_page(const Scene& scene);

// Each returns how far it can scroll.
int draw_menu(const Scene& scene);
int draw_rules(const Scene& scene);
int draw_keys(const Scene& scene);
int draw_hints(const Scene& scene);
int draw_share(const Scene& scene);
int draw_review(const Scene& scene);

/// A column in the middle of the window.
Pen centered_pen(const Scene& scene, int most_width, int y);
/// Ends a page of text with its buttons, which stay on the last line while the text scrolls.
int finish_text(const Scene& scene, const Pen& text, std::vector<Button> buttons);

}  // namespace mastermind::game
