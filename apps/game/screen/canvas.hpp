#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/width.hpp"

// A picture of the screen, and what the player does to it, with no terminal behind them.
namespace mastermind::game {

struct Point {
  int x = 0;
  int y = 0;
};

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
};

struct Style {
  static constexpr int own = -1;  ///< The terminal's own color, or for paper what lies beneath.

  int ink = own;
  int paper = own;
  bool bold = false;
  bool dim = false;
  bool reverse = false;
};

/// What a click on a cell means.
struct Target {
  enum class Kind {
    None,
    Key,     ///< A button for the key `value`.
    Hole,    ///< Hole `value` of the guess in the making.
    Color,   ///< Color `value` of the tray.
    Switch,  ///< The switch of color `value` in the tray.
    Pencil,  ///< Color `value` of hole `row` in the pencil grid.
    Peg,     ///< A peg of color `value` in the played row `row`.
    Row,     ///< The played row `row`.
    Mark,    ///< Mark `value` of the reply in the making.
    Choice,  ///< Line `row` of the menu, to be turned by `value`.
  };

  Kind kind = Kind::None;
  int value = 0;
  int row = 0;

  /// Whether it is a peg of the tray or of a played row.
  bool has_peg() const { return kind == Kind::Color || kind == Kind::Peg; }

  friend bool operator==(Target, Target) = default;
};

struct Cell {
  std::string glyph = " ";  ///< One character with its marks. Empty after a wide one.
  Style style;
  Target target;
};

/// Whatever is drawn outside it is dropped.
class Canvas {
 public:
  /// Without UTF-8, characters are drawn as the nearest in ASCII.
  Canvas(int width, int height, bool utf8);

  int width() const { return width_; }
  int height() const { return height_; }
  const Cell& at(Point point) const { return cells_[point.y * width_ + point.x]; }
  Target target_at(Point point) const { return holds(point) ? at(point).target : Target{}; }

  /// Draws the text, and returns the column after it.
  int put(Point point, std::string_view text, Style style = {}, Target target = {});
  void fill(Area area, int paper, Target target = {});
  void erase_line(int y);

 private:
  bool holds(Point point) const;
  Cell& cell_at(Point point) { return cells_[point.y * width_ + point.x]; }
  void put_glyph(Point point, const std::string& glyph, Style style, Target target);

  int width_;
  int height_;
  bool utf8_;
  std::vector<Cell> cells_;
};

/// The keys that are not printable characters.
namespace key {
inline constexpr int enter = '\n';
inline constexpr int escape = 27;
inline constexpr int backspace = 256;
inline constexpr int remove = 257;
inline constexpr int left = 258;
inline constexpr int right = 259;
inline constexpr int up = 260;
inline constexpr int down = 261;
inline constexpr int page_up = 262;
inline constexpr int page_down = 263;
}  // namespace key

struct Event {
  enum class Kind {
    Key,
    Press,  ///< Of the left button.
    Drag,
    Release,
    RightClick,
    Wheel,  ///< `value` is -1 for up and 1 for down.
  };

  Kind kind = Kind::Key;
  int value = 0;
  Point point;
};

}  // namespace mastermind::game
