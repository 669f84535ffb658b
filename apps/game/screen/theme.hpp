#pragma once

#include <string>
#include <string_view>

#include "game/game.hpp"
#include "game/screen/canvas.hpp"

// How things look on each kind of terminal. Every peg carries its symbol and every mark has its own
// shape, so color is never the only difference.
namespace mastermind::game {

enum class Colors { None, Eight, Many };

/// What a piece of text or a surface is for. The table of looks has a row for each.
enum class Tone {
  Plain,
  Strong,
  Quiet,
  Accent,
  Good,
  Bad,
  Surface,     ///< The board itself.
  Board,       ///< Small print on the board.
  BoardText,   ///< Text on the board that should stand out.
  CurrentRow,  ///< The band behind the row being played.
  WrongRow,    ///< The band behind a row that is part of a contradiction.
  Action,      ///< The action button.
  Marks,       ///< The strip that holds a reply.
};

struct Glyphs {
  std::string text;
  Style style;
};

struct Theme {
  Colors colors = Colors::Many;
  bool utf8 = true;

  /// Whether the board has a background of its own. If not, it is drawn with lines.
  bool painted() const { return colors == Colors::Many; }
  Style style(Tone tone) const;

  /// A peg, or the empty hole for a blank. Each of these is three columns wide.
  Glyphs peg(const Game& game, int color) const;
  Glyphs peg_under_cursor(const Game& game, int color) const;
  Glyphs hidden_peg() const;
  /// The name that stands beside a peg, if there is one.
  std::string_view color_label(const Rules& rules, int color) const;

  /// `B`, `W` or `-` as one column.
  Glyphs mark(const Rules& rules, char mark) const;
};

/// Draws on a canvas in a theme's looks.
struct Painter {
  Canvas& canvas;
  const Theme& theme;

  int put(Point point, std::string_view text, Tone tone, Target target = {}) const {
    return canvas.put(point, text, theme.style(tone), target);
  }
  void put(Point point, const Glyphs& glyphs, Target target = {}) const {
    canvas.put(point, glyphs.text, glyphs.style, target);
  }
  void fill(Area area, Tone tone, Target target = {}) const {
    canvas.fill(area, theme.style(tone).paper, target);
  }
};

}  // namespace mastermind::game
