#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "game/screen/theme.hpp"

namespace mastermind::game {

struct Button {
  int key = 0;
  std::string label;
};

/// Writes down a column of the canvas, a line after the other.
class Pen : public Painter {
 public:
  Pen(Painter painter, Point start, int width) : Painter(painter), at_(start), width_(width) {}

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
  Point at_;
  int width_;
};

/// How many lines some drawing with a pen of this width would take.
int measure(const Theme& theme, int width, const std::function<void(Pen&)>& draw);

}  // namespace mastermind::game
