#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "game/screen/board.hpp"

namespace mastermind::game {

PencilGrid::PencilGrid(const Game& game, const BoardShape& shape, int lines) : shape_(shape) {
  if (game.mode() != Mode::Puzzle) return;
  const Rules& rules = game.rules();
  const int room = lines - (game.given + 5);  // The frame, the given rows and one to answer in.
  in_columns_ = room > rules.colors;
  shown_ = in_columns_ ? rules.colors : std::clamp(room, 1, rules.pegs);
}

void PencilGrid::draw(const Scene& scene, Point corner) const {
  if (shown_ == 0) return;
  const Game& game = scene.game();
  const Rules& rules = game.rules();
  const int cursor = scene.view.guess.cursor();
  const auto draw_mark = [&](Point at, int width, int hole, int color) {
    const bool out = game.crossed_out.at(hole)[color] || game.switched_off[color];
    const std::string symbol = out ? "·" : symbols_of(rules).substr(color, 1);
    scene.canvas.put(at, padded(std::string((width - 1) / 2, ' ') + symbol, width),
                     scene.theme.peg(game, out ? blank : color).style,
                     {Target::Kind::Pencil, color, hole});
  };
  scene.fill({corner.x, corner.y, shape_.width, height()}, Tone::Surface);
  if (in_columns_) {
    scene.put({corner.x + shape_.width - 7, corner.y}, "pencil", Tone::Board);
    for (int cell = 0; cell < rules.pegs * rules.colors; ++cell) {
      const int hole = cell % rules.pegs;
      const int color = cell / rules.pegs;
      draw_mark({corner.x + shape_.pegs_x + hole * shape_.pitch, corner.y + color},
                shape_.peg_width, hole, color);
    }
    return;
  }
  const int first = std::clamp(cursor - shown_ / 2, 0, rules.pegs - shown_);
  const int width = std::clamp((shape_.width - 9) / rules.colors, 1, 3);
  for (int hole = first; hole < first + shown_; ++hole) {
    const int y = corner.y + hole - first;
    scene.put({corner.x, y}, fmt::format("{}hole {}", hole == cursor ? "›" : " ", hole + 1),
              Tone::Board);
    for (int color = 0; color < rules.colors; ++color) {
      draw_mark({corner.x + 9 + color * width, y}, width, hole, color);
    }
  }
}

}  // namespace mastermind::game
