#include "game/screen/canvas.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mastermind::game {
namespace {

bool continues_character(char byte) {
  return (byte & 0xc0) == 0x80;
}

std::string_view take_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && continues_character(text[length])) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

std::string_view nearest_ascii(std::string_view character) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array pairs{Pair{"─", "-"}, Pair{"·", "."}, Pair{"›", ">"}, Pair{"‹", "<"},
                             Pair{"↑", "^"}, Pair{"↓", "v"}, Pair{"▲", "^"}};
  const auto* const found = std::ranges::find(pairs, character, &Pair::first);
  return found != pairs.end() ? found->second : "?";
}

}  // namespace

Canvas::Canvas(int width, int height, bool utf8)
    : width_(width), height_(height), utf8_(utf8), cells_(std::size_t{1} * width * height) {}

bool Canvas::holds(Point point) const {
  return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
}

int Canvas::put(Point point, std::string_view text, Style style, Target target) {
  for (; !text.empty(); ++point.x) {
    const std::string_view character = take_character(text);
    if (!holds(point)) continue;
    Cell& cell = cells_[point.y * width_ + point.x];
    const int beneath = cell.style.paper;
    cell.glyph = utf8_ || character.size() == 1 ? character : nearest_ascii(character);
    cell.style = style;
    if (style.paper == Style::own) cell.style.paper = beneath;
    if (target.kind != Target::Kind::None) cell.target = target;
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

int columns_of(std::string_view text) {
  return static_cast<int>(std::ssize(text) - std::ranges::count_if(text, continues_character));
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = text;
    for (int column = 0; column < std::max(width, 1) && !rest.empty(); ++column) {
      take_character(rest);
    }
    std::size_t end = text.size() - rest.size();
    if (text.find('\n') <= end) {
      end = text.find('\n');
    } else if (!rest.empty()) {
      end = std::min(end, text.rfind(' ', end));
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace mastermind::game
