#include "game/screen/theme.hpp"

#include <strings.h>

#include <algorithm>
#include <array>

#include "game/words.hpp"

namespace mastermind::game {
namespace {

// Numbers above 15 are from the fixed part of the 256-color palette, which themes leave alone. The
// board is a mid gray of its own, so that black and white show whatever the background is.
constexpr int deep_black = 16;
constexpr int pure_white = 231;
constexpr int board_gray = 240;
constexpr int hole_gray = 238;

struct Look {
  Style painted;
  int eight_color_ink = Style::own;
};

/// In the order of Tone.
constexpr std::array looks{
    Look{},                                                // Plain
    Look{{.bold = true}},                                  // Strong
    Look{{.ink = 244}},                                    // Quiet
    Look{{.ink = 32, .bold = true}},                       // Accent
    Look{{.ink = 28, .bold = true}, 2},                    // Good
    Look{{.ink = 167, .bold = true}, 1},                   // Bad
    Look{{.paper = board_gray}},                           // Surface
    Look{{.ink = 251}},                                    // Board
    Look{{.ink = pure_white, .bold = true}},               // BoardText
    Look{{.paper = 60}},                                   // CurrentRow
    Look{{.paper = 131}},                                  // WrongRow
    Look{{.ink = pure_white, .paper = 25, .bold = true}},  // Action
    Look{{.paper = 245}},                                  // Marks
};

struct Paint {
  const char* name;
  Style of_many;
  Style of_eight;  ///< In the curses numbers. Past eight paints, the symbol is colored.
};

constexpr std::array<Paint, max_colors> paints{{
    {"red", {pure_white, 160}, {7, 1}},
    {"green", {deep_black, 40}, {0, 2}},
    {"blue", {pure_white, 27}, {7, 4}},
    {"yellow", {deep_black, 226}, {0, 3}},
    {"black", {pure_white, deep_black}, {7, 0}},
    {"white", {deep_black, pure_white}, {0, 7}},
    {"cyan", {deep_black, 51}, {0, 6}},
    {"magenta", {pure_white, 164}, {7, 5}},
    {"orange", {deep_black, 208}, {1, 7}},
    {"pink", {deep_black, 218}, {2, 0}},
    {"brown", {pure_white, 94}, {4, 7}},
    {"purple", {pure_white, 55}, {3, 0}},
    {"teal", {pure_white, 30}, {3, 4}},
    {"lime", {deep_black, 150}, {6, 0}},
    {"sky", {deep_black, 111}, {5, 7}},
}};

/// A color that the player has named after a paint gets it. The others take the rest in order.
int paint_of(const Rules& rules, int color) {
  const auto own_paint = [&](int of) {
    const auto is_its = [&](const char* name) {
      return strcasecmp(name, rules.names[of].c_str()) == 0;
    };
    return static_cast<int>(std::ranges::find_if(paints, is_its, &Paint::name) - paints.begin());
  };
  if (rules.names.empty()) return color;
  if (own_paint(color) < max_colors) return own_paint(color);
  ColorSet taken;
  int before = 0;
  for (int other = 0; other < rules.colors; ++other) {
    taken.set(own_paint(other));
    if (other < color && own_paint(other) == max_colors) ++before;
  }
  int paint = 0;
  while (taken[paint] || before-- > 0) ++paint;
  return paint;
}

}  // namespace

Style Theme::style(Tone tone) const {
  const Look& look = looks.at(static_cast<std::size_t>(tone));
  if (painted()) return look.painted;
  return {.ink = colors == Colors::Eight ? look.eight_color_ink : Style::own,
          .bold = look.painted.bold,
          .reverse = tone == Tone::Action};
}

Glyphs Theme::peg(const Game& game, int color) const {
  if (color == blank) {
    return {" · ", painted() ? Style{.ink = 245, .paper = hole_gray} : Style{}};
  }
  const char symbol = symbols_of(game.rules())[color];
  if (game.switched_off[color]) {
    return {{'-', symbol, '-'}, painted() ? Style{.ink = 246} : Style{.dim = true}};
  }
  const int paint = paint_of(game.rules(), color);
  if (painted()) {
    Style style = paints.at(paint).of_many;
    style.bold = true;
    return {{' ', symbol, ' '}, style};
  }
  // The parentheses outline a peg whose color is that of the background.
  return {{'(', symbol, ')'},
          colors == Colors::Eight ? paints.at(paint).of_eight : Style{.bold = true}};
}

Glyphs Theme::peg_under_cursor(const Game& game, int color) const {
  Style look = peg(game, color).style;
  if (color == blank && painted()) look.ink = pure_white;
  look.bold = color == blank || look.bold;
  look.reverse = colors == Colors::None;
  return {{'[', color == blank ? ' ' : symbols_of(game.rules())[color], ']'}, look};
}

std::string_view Theme::color_label(const Rules& rules, int color) const {
  const std::string_view name = name_of(rules, color);
  return name.empty() && rules.symbols.empty() && painted() ? paints.at(color).name : name;
}

Glyphs Theme::hidden_peg() const {
  if (!painted()) return {"(?)"};
  return {" ? ", {.ink = 251, .paper = 236, .bold = true}};
}

Glyphs Theme::mark(const Rules& rules, char mark) const {
  // The lack of a mark is itself a mark where it tells of one hole.
  const char* const none = rules.feedback != Feedback::Positional ? "·"
                           : utf8 && painted()                    ? "×"
                                                                  : "-";
  if (painted()) {
    const int strip = style(Tone::Marks).paper;
    if (mark == 'B') return {utf8 ? "●" : "B", {deep_black, strip, !utf8}};
    if (mark == 'W') return {utf8 ? "○" : "W", {pure_white, strip, true}};
    return {none, {hole_gray, strip}};
  }
  // On an unknown background a filled circle may look black or white, and a letter is sure.
  if (mark == '-') return {none};
  if (colors == Colors::None) return {{mark}, {.bold = true}};
  return {{mark}, mark == 'B' ? Style{7, 0} : Style{0, 7}};
}

}  // namespace mastermind::game
