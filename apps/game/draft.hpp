#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

// What the player has put together and not yet submitted.
namespace mastermind::game {

/// A guess in the making. An empty hole is a blank.
class GuessDraft {
 public:
  explicit GuessDraft(int pegs);

  Code code() const { return now_.code; }
  int cursor() const { return now_.cursor; }
  bool empty() const;

  /// The first empty hole.
  std::optional<int> next_empty() const;

  void fill(Code code);
  void clear();
  void point_at(int hole);
  /// Moves the cursor, around the ends.
  void move(int step);
  /// Puts a color, or a blank, under the cursor.
  void place(int color);
  /// Places it and moves on. Throws Error past the end of the row.
  void type(const Rules& rules, int color);
  /// Takes back the last change.
  void undo();
  /// Turns the hole under the cursor to the next (1) or previous (-1) color that is switched on.
  void cycle(const Game& game, int step);

 private:
  struct Stage {
    Code code;
    int cursor = 0;
    bool typed_out = false;  ///< Whether typing has reached the end of the row.
  };

  void change(Code code);

  int pegs_;
  Stage now_;
  std::vector<Stage> earlier_;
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
