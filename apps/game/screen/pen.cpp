#include "game/screen/pen.hpp"

#include <algorithm>

#include "game/screen/canvas.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

/// As in `Enter` or `R`.
std::string key_name(int key) {
  if (key == key::enter) return "Enter";
  if (key == key::escape) return "Esc";
  if (key == key::backspace) return "Bksp";
  if (key == key::up) return "↑";
  if (key == key::down) return "↓";
  return {static_cast<char>(key)};
}

int columns_of_button(const Button& button) {
  return columns_of(key_name(button.key)) + 1 + columns_of(button.label);
}

}  // namespace

void Pen::text(std::string_view text, Tone tone) {
  for (const std::string& line : wrap(text, width_)) {
    put(at_, line, tone);
    skip();
  }
}

void Pen::aside(std::string_view text, Tone tone) {
  put({at_.x + width_ - columns_of(text), at_.y}, text, tone);
}

void Pen::buttons(const std::vector<Button>& buttons, bool aligned) {
  int widest = 0;
  for (const Button& button : buttons) widest = std::max(widest, columns_of_button(button));
  const int column = std::max(widest + 1, std::min(widest + 5, (width_ + 1) / 2));
  int x = 0;
  for (const Button& button : buttons) {
    if (x > 0 && x + (aligned ? widest : columns_of_button(button)) > width_) {
      x = 0;
      skip();
    }
    const Target target{Target::Kind::Key, button.key};
    const int after = put({at_.x + x, at_.y}, key_name(button.key), Tone::Accent, target);
    put({after, at_.y}, ' ' + button.label, Tone::Plain, target);
    x += aligned ? column : columns_of_button(button) + 2;
  }
  skip();
}

void Pen::legend(const Rules& rules) {
  for (const char mark : {'B', 'W', '-'}) {
    const std::string_view meaning = mark_meaning(rules, mark);
    if (meaning.empty()) continue;
    const int pad = width_ >= 28 ? 1 : 0;
    fill({at_.x, at_.y, 1 + 2 * pad, 1}, Tone::Marks);
    put({at_.x + pad, at_.y}, theme.mark(rules, mark));
    put({at_.x + 2 + 2 * pad, at_.y}, meaning, Tone::Quiet);
    skip();
  }
}

int measure(const Theme& theme, int width, const std::function<void(Pen&)>& draw) {
  Canvas nowhere(0, 0, true);
  Pen pen({nowhere, theme}, {}, width);
  draw(pen);
  return pen.at().y;
}

}  // namespace mastermind::game
