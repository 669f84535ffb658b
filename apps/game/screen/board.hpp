#pragma once

#include "game/screen/view.hpp"

namespace mastermind::game {

/// How large the board is drawn. The first two have pegs of one line.
enum class Size { Tight, Roomy, Large, Larger, Largest };

/// The columns of a row of the board:
///
///     › 12  (1) (2) (3) (4)   B W · ·   0:42
///       number      pegs      marks     note
///
/// With positional feedback each mark stands beside its peg instead.
struct BoardShape {
  BoardShape(const Game& game, Size chosen);

  bool is_large() const { return peg_height > 1; }

  Size size;
  int peg_width;
  int peg_height;
  int row_step;  ///< From one row to the next, where they stand apart.
  int number_width;
  int pitch;  ///< From one peg to the next.
  int pegs_x;
  int marks_x;     ///< The first mark.
  int mark_pitch;  ///< 0 where the marks are so many that they are given as numbers.
  int mark_pad;    ///< The columns of strip on each side of a mark.
  int marks_end;
  int width;
};

/// Draws the secret, as many rows as fit and any pencil grid, and returns how many rows are hidden
/// above the latest.
int draw_board(const Scene& scene, const BoardShape& shape, Point corner, int height);

/// The lines that the board and its pencil grid take if they may have up to `most`.
int board_height(const Game& game, const BoardShape& shape, int most);

/// The lines that the rows worth seeing need when they stand apart.
int full_board_height(const Game& game, const BoardShape& shape);

// Each point below is at the board's left edge, on the middle line of a row.

/// With every color on.
void draw_code(const Scene& scene, const BoardShape& shape, Point at, Code code);

/// Marks as from marks_of(). They answer to clicks if `editable`.
void draw_marks(const Scene& scene, const BoardShape& shape, Point at, const std::string& marks,
                bool editable = false);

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
