#include "game/screen/canvas.hpp"

#include <algorithm>

namespace mastermind::game {

Canvas::Canvas(int width, int height, bool utf8)
    : width_(width), height_(height), utf8_(utf8), cells_(std::size_t{1} * width * height) {}

bool Canvas::holds(Point point) const {
  return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
}

void Canvas::put_glyph(Point point, const std::string& glyph, Style style, Target target) {
  if (!holds(point)) return;
  Cell& cell = cell_at(point);
  // Half of a wide character cannot stay.
  const Point next{point.x + 1, point.y};
  if (cell.glyph.empty()) cell_at({point.x - 1, point.y}).glyph = " ";
  if (holds(next) && at(next).glyph.empty()) cell_at(next).glyph = " ";
  if (style.paper == Style::own) style.paper = cell.style.paper;
  cell = {glyph, style, target.kind != Target::Kind::None ? target : cell.target};
}

int Canvas::put(Point point, std::string_view text, Style style, Target target) {
  Point base{-1, -1};  // Of the character that a combining mark belongs to.
  while (!text.empty()) {
    const Character character = take_character(text);
    const int columns = character.columns;
    if (!utf8_) {
      const std::string ascii = nearest_ascii(character);
      for (int i = 0; i < columns; ++i)
        put_glyph({point.x + i, point.y}, {ascii[i]}, style, target);
    } else if (columns == 0) {
      if (holds(base)) cell_at(base).glyph += character.bytes;
    } else if (holds(point) && holds({point.x + columns - 1, point.y})) {
      base = point;
      for (int i = 0; i < columns; ++i) put_glyph({point.x + i, point.y}, " ", style, target);
      if (columns == 2) cell_at({point.x + 1, point.y}).glyph.clear();
      cell_at(point).glyph = character.bytes;
    }
    point.x += columns;
  }
  return point.x;
}

void Canvas::fill(Area area, int paper, Target target) {
  const std::string spaces(std::max(area.width, 0), ' ');
  for (int y = area.y; y < area.bottom(); ++y) put({area.x, y}, spaces, {.paper = paper}, target);
}

void Canvas::erase_line(int y) {
  std::fill_n(cells_.begin() + std::ptrdiff_t{y} * width_, width_, Cell{});
}

}  // namespace mastermind::game
