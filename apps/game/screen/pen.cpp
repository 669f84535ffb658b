#include "game/screen/pen.hpp"

#include <algorithm>

#include "game/screen/canvas.hpp"
#include "game/words.hpp"

namespace mastermind::game {

std::string key_name(int key) {
  if (key == key::enter) return "Enter";
  if (key == key::escape) return "Esc";
  if (key == key::backspace) return "Bksp";
  if (key == key::up) return "↑";
  if (key == key::down) return "↓";
  return {static_cast<char>(key)};
}

namespace {

int columns_of_button(const Button& button) {
  return columns_of(key_name(button.key)) + 1 + columns_of(button.label);
}

}  // namespace

void Pen::text(std::string_view text, Tone tone) {
  for (const std::string& line : wrap(text, width_)) {
    canvas_.put(at_, line, theme_.style(tone));
    skip();
  }
}

void Pen::aside(std::string_view text, Tone tone) {
  canvas_.put({at_.x + width_ - columns_of(text), at_.y}, text, theme_.style(tone));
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
    const int after =
        canvas_.put({at_.x + x, at_.y}, key_name(button.key), theme_.style(Tone::Accent), target);
    canvas_.put({after, at_.y}, ' ' + button.label, {}, target);
    x += aligned ? column : columns_of_button(button) + 2;
  }
  skip();
}

void Pen::legend(const Rules& rules) {
  for (const char mark : {'B', 'W', '-'}) {
    const std::string_view meaning = mark_meaning(rules, mark);
    if (meaning.empty()) continue;
    const Glyphs glyphs = theme_.mark(rules, mark);
    const int pad = width_ >= 28 ? 1 : 0;
    canvas_.fill({at_.x, at_.y, 1 + 2 * pad, 1}, theme_.style(Tone::Marks).paper);
    canvas_.put({at_.x + pad, at_.y}, glyphs.text, glyphs.style);
    canvas_.put({at_.x + 2 + 2 * pad, at_.y}, meaning, theme_.style(Tone::Quiet));
    skip();
  }
}

}  // namespace mastermind::game
