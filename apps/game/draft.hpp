#pragma once

#include <string>

#include "game/game.hpp"

// What the player has put together and not yet submitted.
namespace mastermind::game {

/// A guess in the making. An empty hole is a blank.
class GuessDraft {
 public:
  explicit GuessDraft(int pegs);

  Code code() const { return code_; }
  int cursor() const { return cursor_; }
  bool empty() const;

  void fill(Code code) { code_ = code; }
  void clear();
  void point_at(int hole) { cursor_ = hole; }
  /// Moves the cursor, around the ends.
  void move(int step);
  /// Puts a color, or a blank, under the cursor.
  void place(int color);
  /// Turns the hole under the cursor to the next (1) or previous (-1) color that is switched on.
  void cycle(const Game& game, int step);

 private:
  int pegs_;
  Code code_;
  int cursor_ = 0;
};

/// A reply in the making, as marks (`BW-`) or as numbers (`21`, `2/1`).
class ReplyDraft {
 public:
  ReplyDraft() = default;
  ReplyDraft(const Rules& rules, Reply reply);

  Reply reply(const Rules& rules) const;
  /// One of `B`, `W` and `-` for each peg.
  std::string marks(const Rules& rules) const;

  /// Whether the key means something in a reply.
  static bool takes(char key);
  /// Throws Error, and changes nothing, if no reply starts this way.
  void type(const Rules& rules, char key);
  /// Turns one mark from none to black to white.
  void cycle(const Rules& rules, int hole);
  void clear() { text_.clear(); }

 private:
  std::string text_;
};

}  // namespace mastermind::game
