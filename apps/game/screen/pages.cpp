#include "game/screen/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/screen/board.hpp"
#include "game/screen/canvas.hpp"
#include "game/screen/panel.hpp"

namespace mastermind::game {
namespace {

constexpr int least_width = 36;
constexpr int least_height = 16;
constexpr int least_board_height = 6;

void draw_too_small(const Scene& scene, int width) {
  Pen pen(scene, {}, scene.canvas.width());
  pen.text("The window is too small.", Tone::Strong);
  pen.text(fmt::format("It is {}x{}, and this needs {}x{}. Make it larger, or press Q to quit.",
                       scene.canvas.width(), scene.canvas.height(), width, least_height));
}

int draw_beside(const Scene& scene, const BoardShape& shape, int lines) {
  const int spare = scene.canvas.width() - shape.width;
  const int panel_width =
      std::clamp(spare - 5, std::min(26, spare - 1), shape.is_large() ? 44 : 34);
  const int gap = std::clamp(spare - panel_width - 1, 1, shape.is_large() ? 5 : 3);
  const int x = (spare - panel_width - gap + 1) / 2;
  const int height = std::max(board_height(scene.game(), shape, lines), std::min(lines, 23));
  const int y = (lines - height) / 2;
  draw_side_panel(scene, {x + shape.width + gap, y + 1, panel_width, std::min(height - 2, 32)});
  return draw_board(scene, shape, {x, y}, lines);
}

int draw_stacked(const Scene& scene, const BoardShape& shape, int lines) {
  Pen pen = centered_pen(scene, std::max(shape.width, 62), 0);
  const auto room_for_board = [&](Detail detail) {
    const auto draw = [&](Pen& probe) { draw_low_panel(scene, probe, shape.width, detail); };
    return lines - 1 - measure(scene.theme, pen.width(), draw);
  };
  constexpr int ample = least_board_height + 4;
  const Detail detail = room_for_board(Detail::Names) >= ample     ? Detail::Names
                        : room_for_board(Detail::Buttons) >= ample ? Detail::Buttons
                                                                   : Detail::Message;
  const int height = std::max(room_for_board(detail), least_board_height);
  draw_status(scene, pen);
  const int most_scroll = draw_board(scene, shape, pen.at(), height);
  pen.skip(board_height(scene.game(), shape, height));
  draw_low_panel(scene, pen, shape.width, detail);
  return most_scroll;
}

/// The largest pegs that leave room for the panel and for the rows worth seeing.
int draw_largest_board(const Scene& scene, int lines) {
  const Game& game = scene.game();
  const int width = scene.canvas.width();
  for (const Size size : {Size::Largest, Size::Larger, Size::Large}) {
    const BoardShape shape(game, size);
    if (shape.width + 39 <= width &&
        full_board_height(game, shape) + PencilGrid(game, shape, lines).height() <= lines) {
      return draw_beside(scene, shape, lines);
    }
  }
  const BoardShape roomy(game, Size::Roomy);
  if (roomy.width + least_panel_width + 3 <= width) return draw_beside(scene, roomy, lines);
  return draw_stacked(scene, roomy.width + 2 <= width ? roomy : BoardShape(game, Size::Tight),
                      lines);
}

int draw_board_page(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const std::string footer = footer_text(scene);
  const int lines = canvas.height() - 1;
  const int most_scroll = draw_largest_board(scene, lines);
  if (columns_of(footer) <= canvas.width()) {
    canvas.erase_line(lines);
    scene.put({(canvas.width() - columns_of(footer)) / 2, lines}, footer,
              scene.game().over() ? Tone::Plain : Tone::Quiet);
  }
  if (const auto& drag = scene.view.drag) {
    scene.put({drag->point.x - 1, drag->point.y}, scene.theme.peg(scene.game(), drag->color));
  }
  return most_scroll;
}

}  // namespace

Pen centered_pen(const Scene& scene, int most_width, int y) {
  const int width = std::min(most_width, scene.canvas.width() - 2);
  return {scene, {(scene.canvas.width() - width) / 2, y}, width};
}

int finish_text(const Scene& scene, const Pen& text, std::vector<Button> buttons) {
  const int last = scene.canvas.height() - 1;
  const int below = text.at().y - last;
  if (below > 0 || scene.view.scroll > 0) {
    buttons.resize(1);
    buttons.insert(buttons.end(), {{key::up, "up"}, {key::down, "down"}});
  }
  scene.canvas.erase_line(last);
  Pen(scene, {text.at().x, std::min(last, text.at().y + 1)}, text.width()).buttons(buttons, false);
  return std::max(0, below + scene.view.scroll);
}

std::optional<int> draw_page(const Scene& scene) {
  const Page page = scene.view.page;
  const int width = std::max(
      least_width, page == Page::Board ? BoardShape(scene.game(), Size::Tight).width + 2 : 0);
  if (scene.canvas.width() < width || scene.canvas.height() < least_height) {
    draw_too_small(scene, width);
    return {};
  }
  // In the order of Page.
  constexpr std::array pages{draw_board_page, draw_menu,   draw_rules, draw_keys,
                             draw_hints,      draw_review, draw_share};
  return pages.at(static_cast<std::size_t>(page))(scene);
}

}  // namespace mastermind::game
