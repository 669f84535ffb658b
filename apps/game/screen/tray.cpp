#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "game/screen/panel.hpp"

namespace mastermind::game {
namespace {

bool is_picked(const Scene& scene, int color) {
  return scene.view.picked == color && !scene.game().over();
}

void draw_tray_peg(const Scene& scene, const Pen& pen, Point at, int color) {
  const Glyphs peg = is_picked(scene, color) ? scene.theme.peg_under_cursor(scene.game(), color)
                                             : scene.theme.peg(scene.game(), color);
  pen.put(at, peg, {Target::Kind::Color, color});
}

/// The sign stands in the middle of an area, all of which takes the click.
void draw_switch(const Scene& scene, const Pen& pen, Area area, int color) {
  if (scene.game().over() || scene.game().mode() == Mode::Computer) return;
  pen.fill(area, Tone::Plain, {Target::Kind::Switch, color});
  pen.put({area.x + (area.width - 1) / 2, area.y}, scene.game().switched_off[color] ? "+" : "×",
          Tone::Board);
}

void draw_pegs_only(const Scene& scene, Pen& pen) {
  const int colors = scene.rules().colors;
  const int most_in_line = (pen.width() - 1) / 4;
  const int lines = (colors + most_in_line - 1) / most_in_line;
  const int in_line = (colors + lines - 1) / lines;
  const Point corner = pen.at();
  pen.fill({corner.x, corner.y, in_line * 4 + 1, 2 * lines}, Tone::Surface);
  for (int color = 0; color < colors; ++color) {
    const Point at{corner.x + 1 + color % in_line * 4, corner.y + color / in_line * 2};
    draw_tray_peg(scene, pen, at, color);
    draw_switch(scene, pen, {at.x, at.y + 1, 3, 1}, color);
  }
  pen.skip(2 * lines);
}

}  // namespace

void draw_tray(const Scene& scene, Pen& pen, Detail detail) {
  const int colors = scene.rules().colors;
  int longest = 0;
  for (int color = 0; color < colors; ++color) {
    longest = std::max(longest, columns_of(scene.theme.color_label(scene.rules(), color)));
  }
  if (detail < Detail::Names || longest == 0) return draw_pegs_only(scene, pen);
  constexpr int around_name = 7;  // The switch, the peg, and a space after each of the three.
  const int most_columns = std::max(2, pen.width() / (longest + around_name));
  const int lines = (colors + most_columns - 1) / most_columns;
  const int column = pen.width() / ((colors + lines - 1) / lines);
  const int margin = column > longest + around_name ? 1 : 0;
  const int name_width = column - margin - around_name + 1;
  const int air = detail == Detail::Air ? 1 : 0;
  const Area area{pen.at().x, pen.at().y, pen.width(), lines * (1 + air) + air};
  pen.fill(area, Tone::Surface);
  for (int color = 0; color < colors; ++color) {
    const Point at{area.x + margin + color / lines * column,
                   area.y + air + color % lines * (1 + air)};
    const std::string_view name =
        clipped(scene.theme.color_label(scene.rules(), color), name_width);
    draw_tray_peg(scene, pen, {at.x + 2, at.y}, color);
    pen.put({at.x + 5, at.y}, ' ' + std::string(name),
            is_picked(scene, color) ? Tone::BoardText : Tone::Board, {Target::Kind::Color, color});
    draw_switch(scene, pen, {at.x, at.y, 2, 1}, color);
  }
  pen.skip(area.height);
}

void draw_action(const Scene& scene, Pen& pen) {
  if (scene.game().over() || scene.game().mode() == Mode::Computer) return;
  const Rules& rules = scene.rules();
  const std::optional<int> picked = scene.view.picked;
  std::string action = "choose with < >";
  if (picked) {
    const std::string_view name = scene.theme.color_label(rules, *picked);
    action = "place " + (name.empty() ? symbols_of(rules).substr(*picked, 1) : std::string(name));
  } else if (pen.width() >= 34) {
    action = "place a color (choose: < >)";
  }
  const char key = command_key(rules, 'F');
  const std::string label =
      fmt::format(" {} {}", key, scene.view.guess.next_empty() ? action : "play the row");
  pen.put(pen.at(), padded(clipped(label, pen.width()), pen.width()), Tone::Action,
          {Target::Kind::Key, key});
  pen.skip();
}

}  // namespace mastermind::game
