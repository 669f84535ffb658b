#include "game/screen/pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/screen/board.hpp"
#include "game/screen/canvas.hpp"
#include "game/screen/panel.hpp"

namespace mastermind::game {
namespace {

constexpr int least_width = 36;
constexpr int least_height = 16;
constexpr int least_board_height = 6;

Drawn draw_too_small(const Scene& scene, int width) {
  Pen pen(scene.canvas, scene.theme, {}, scene.canvas.width());
  pen.text("The window is too small.", Tone::Strong);
  pen.text(fmt::format("It is {}x{}, and this needs {}x{}. Make it larger, or press Q to quit.",
                       scene.canvas.width(), scene.canvas.height(), width, least_height));
  return {.fits = false};
}

/// The lines that the board with its pencil grid takes, if it may have up to `most`.
int table_height(const Game& game, const BoardShape& shape, int most) {
  const int grid = PencilGrid(game, shape, most).height();
  return board_height(game, shape, most - grid) + grid;
}

int draw_table(const Scene& scene, const BoardShape& shape, Point corner, int most) {
  const PencilGrid grid(scene.game(), shape, most);
  const int height = board_height(scene.game(), shape, most - grid.height());
  grid.draw(scene, {corner.x, corner.y + height});
  return draw_board(scene, shape, corner, most - grid.height());
}

int draw_beside(const Scene& scene, const BoardShape& shape, int lines) {
  const int spare = scene.canvas.width() - shape.width;
  const int panel_width =
      std::clamp(spare - 5, std::min(26, spare - 1), shape.is_large() ? 44 : 34);
  const int gap = std::clamp(spare - panel_width - 1, 1, shape.is_large() ? 5 : 3);
  const int x = (spare - panel_width - gap + 1) / 2;
  const int height = std::max(table_height(scene.game(), shape, lines), std::min(lines, 23));
  const int y = (lines - height) / 2;
  draw_side_panel(scene, {x + shape.width + gap, y + 1, panel_width, std::min(height - 2, 32)});
  return draw_table(scene, shape, {x, y}, lines);
}

int draw_stacked(const Scene& scene, const BoardShape& shape, int lines) {
  Pen pen = centered_pen(scene, std::max(shape.width, 62), 0);
  Canvas nowhere = no_canvas();
  const auto room_for_board = [&](Extras extras) {
    Pen probe(nowhere, scene.theme, {}, pen.width());
    draw_low_panel(scene, probe, shape.width, extras);
    return lines - 1 - probe.at().y;
  };
  const Extras extras = room_for_board(Extras::Names) >= least_board_height + 4 ? Extras::Names
                        : room_for_board(Extras::Buttons) >= least_board_height + 4
                            ? Extras::Buttons
                            : Extras::None;
  const int height = std::max(room_for_board(extras), least_board_height);
  draw_status(scene, pen);
  const int most_scroll = draw_table(scene, shape, pen.at(), height);
  pen.skip(table_height(scene.game(), shape, height));
  draw_low_panel(scene, pen, shape.width, extras);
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

Drawn draw_board_page(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const std::string footer = footer_text(scene);
  const int lines = canvas.height() - 1;
  const int most_scroll = draw_largest_board(scene, lines);
  if (columns_of(footer) <= canvas.width()) {
    canvas.erase_line(lines);
    canvas.put({(canvas.width() - columns_of(footer)) / 2, lines}, footer,
               scene.theme.style(scene.game().over() ? Tone::Plain : Tone::Quiet));
  }
  if (const auto& drag = scene.view.drag) {
    const Glyphs peg = scene.theme.peg(scene.game(), drag->color);
    canvas.put({drag->point.x - 1, drag->point.y}, peg.text, peg.style);
  }
  return {.most_scroll = most_scroll};
}

}  // namespace

Pen centered_pen(const Scene& scene, int most_width, int y) {
  const int width = std::min(most_width, scene.canvas.width() - 2);
  return {scene.canvas, scene.theme, {(scene.canvas.width() - width) / 2, y}, width};
}

Drawn finish_text(const Scene& scene, const Pen& text, std::vector<Button> buttons) {
  const int last = scene.canvas.height() - 1;
  const int below = text.at().y - last;
  if (below > 0 || scene.view.scroll > 0) {
    buttons.resize(1);
    buttons.insert(buttons.end(), {{key::up, "up"}, {key::down, "down"}});
  }
  scene.canvas.erase_line(last);
  Pen(scene.canvas, scene.theme, {text.at().x, std::min(last, text.at().y + 1)}, text.width())
      .buttons(buttons, false);
  return {.most_scroll = std::max(0, below + scene.view.scroll)};
}

Drawn draw_page(const Scene& scene) {
  const Page page = scene.view.page;
  const int width = std::max(
      least_width, page == Page::Board ? BoardShape(scene.game(), Size::Tight).width + 2 : 0);
  if (scene.canvas.width() < width || scene.canvas.height() < least_height) {
    return draw_too_small(scene, width);
  }
  if (page == Page::Menu) return draw_menu(scene);
  if (page == Page::Rules) return draw_rules(scene);
  if (page == Page::Keys) return draw_keys(scene);
  if (page == Page::Share) return draw_share(scene);
  if (page == Page::Hints) return draw_hints(scene);
  if (page == Page::Review) return draw_review(scene);
  return draw_board_page(scene);
}

}  // namespace mastermind::game
