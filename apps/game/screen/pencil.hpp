#pragma once

#include "game/screen/board.hpp"

namespace mastermind::game {

/// A puzzle's pencil marks, under the board: the colors that the player still allows in each hole.
/// They stand in a column under that hole if the given rows keep their room, and else in a line.
class PencilGrid {
 public:
  /// For a board that shares `lines` with it.
  PencilGrid(const Game& game, const BoardShape& shape, int lines);

  /// 0 in a game that has none.
  int height() const { return shown_ > 0 ? shown_ + (in_columns_ ? 1 : 0) : 0; }
  void draw(const Scene& scene, Point corner) const;

 private:
  BoardShape shape_;
  bool in_columns_ = true;
  int shown_ = 0;  ///< Lines of marks. If some holes get none, those shown follow the cursor.
};

}  // namespace mastermind::game
