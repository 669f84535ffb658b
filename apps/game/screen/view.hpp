#pragma once

#include <optional>
#include <string>

#include "game/draft.hpp"
#include "game/screen/canvas.hpp"
#include "game/screen/menu.hpp"
#include "game/screen/theme.hpp"
#include "game/session.hpp"

namespace mastermind::game {

enum class Page { Board, Menu, Rules, Keys, Hints, Review, Share };

/// What the next key is taken for.
enum class Prompt {
  None,
  RowToCopy,
  ColorToSwitch,
  ColorToPencil,
  Repeat,  ///< Whether to play a guess again.
  NewGame,
  GiveUp,
  Leave,
};

/// Whether it takes a Y, since a game would be lost.
inline bool asks_yes_or_no(Prompt prompt) {
  return prompt == Prompt::NewGame || prompt == Prompt::GiveUp;
}

/// A peg on its way to a hole.
struct Drag {
  int color = 0;
  Point point;
};

/// All that the full screen knows and the game does not.
struct View {
  Page page = Page::Board;
  Menu menu = Menu();
  GuessDraft guess{0};
  Code submitted;  ///< The last guess, shown while the adversary thinks.
  ReplyDraft reply;
  bool reply_is_old = false;  ///< Whether typing should replace the reply instead of adding to it.
  std::optional<int> correcting;  ///< The played row, from 0, that `reply` is for.
  std::optional<int> picked;      ///< The color that a click on a hole, or the action, places.
  std::optional<Drag> drag;
  Prompt prompt = Prompt::None;
  std::string digits;  ///< Of the row to copy.
  std::string notice;  ///< It lasts until the next key or click.
  bool notice_is_refusal = false;
  int scroll = 0;  ///< On the board, rows back from the latest; elsewhere, lines from the top.
};

/// The key for a command's capital letter: the case that is not a color.
char command_key(const Rules& rules, char letter);

/// The color that a typed character places, if any. A letter that is both a color and a command
/// places the color when typed as the pegs show it, and is the command in the other case.
std::optional<int> color_for_key(const Rules& rules, int key);

/// What is drawn, and where.
struct Scene : Painter {
  const Session& session;
  const View& view;

  const Game& game() const { return session.game(); }
  const Rules& rules() const { return session.game().rules(); }
  const Findings& findings() const { return session.findings(); }
};

}  // namespace mastermind::game
