#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/screen/theme.hpp"

namespace mastermind::game {

struct Button {
  int key = 0;
  std::string label;
};

/// As in `Enter` or `R`.
std::string key_name(int key);

/// Writes down a column of the canvas, a line after the other. To measure, use an empty canvas.
class Pen {
 public:
  Pen(Canvas& canvas, const Theme& theme, Point start, int width)
      : canvas_(canvas), theme_(theme), at_(start), width_(width) {}

  Canvas& canvas() const { return canvas_; }
  /// Where the next line starts.
  Point at() const { return at_; }
  int width() const { return width_; }

  void skip(int lines = 1) { at_.y += lines; }
  void text(std::string_view text, Tone tone = Tone::Plain);
  /// Text at the right end of the next line, which stays the next line.
  void aside(std::string_view text, Tone tone = Tone::Plain);
  /// Buttons in columns if `aligned`, and else as closely as they fit.
  void buttons(const std::vector<Button>& buttons, bool aligned);
  /// What each mark of a reply means.
  void legend(const Rules& rules);

 private:
  Canvas& canvas_;
  const Theme& theme_;
  Point at_;
  int width_;
};

}  // namespace mastermind::game
