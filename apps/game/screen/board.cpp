#include "game/screen/board.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "game/screen/event.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

constexpr int note_width = 5;
/// An edge, the secret and a rule above the rows, and an edge below.
constexpr int frame_lines = 4;

int rows_in_use(const Game& game) {
  return game.row_count() + (game.over() ? 0 : 1);
}

/// Rows stand a line apart while that hides none in use.
struct RowPlan {
  RowPlan(const Game& game, int height)
      : total(std::max(rows_in_use(game), game.settings.rounds.value_or(10))) {
    const int lines = height - frame_lines;
    step = rows_in_use(game) <= (lines + 1) / 2 ? 2 : 1;
    shown = std::min(total, (lines + step - 1) / step);
  }

  int height() const { return frame_lines + (shown - 1) * step + 1; }

  int total;
  int step;
  int shown;
};

class BoardPainter {
 public:
  BoardPainter(const Scene& scene, const BoardShape& shape, int x)
      : scene_(scene), shape_(shape), x_(x) {}

  /// An edge of the board, with a word on the rows that lie past it.
  void edge(int y, bool ruled, const std::string& word = "", Target target = {}) const {
    if (ruled || !theme().painted()) {
      Style style = theme().style(Tone::Board);
      if (theme().painted()) style.ink = theme().style(Tone::Quiet).ink;
      for (int x = 1; x < shape_.width - 1; ++x) canvas().put({x_ + x, y}, "─", style);
    }
    canvas().put({x_ + shape_.pegs_x, y}, word, theme().style(Tone::Board), target);
  }

  void secret(int y) const {
    if (game().over() && game().secret) {
      draw_code(scene_, {.settings = game().settings}, {x_ + shape_.pegs_x, y}, shape_.pitch,
                *game().secret);
    } else {
      for (int peg = 0; peg < game().rules().pegs; ++peg) put_peg(peg, y, theme().hidden_peg(), {});
    }
    note(y, scene_.findings().review.empty() ? "time" : "cost", Tone::Board);
  }

  void row(int index, int y) const {
    const bool current =
        index == game().row_count() && !game().over() && scene_.session.phase() != Phase::Stuck;
    const bool chosen =
        !game().over() && scene_.view.correcting.value_or(game().row_count()) == index;
    const auto& contradiction = scene_.findings().contradiction;
    const bool wrong = contradiction && std::ranges::binary_search(contradiction->conflict, index);
    const Target target =
        index < game().row_count() ? Target{Target::Kind::Row, 0, index} : Target{};
    canvas().fill({x_, y, shape_.width, 1},
                  theme()
                      .style(wrong    ? Tone::WrongRow
                             : chosen ? Tone::CurrentRow
                                      : Tone::Plain)
                      .paper,
                  target);
    canvas().put({x_, y},
                 fmt::format("{}{:>{}}{}", chosen ? "›" : " ", index + 1, shape_.number_width,
                             wrong ? "!" : ""),
                 theme().style(chosen ? Tone::BoardText : Tone::Board));
    if (index < game().row_count()) {
      played_row(index, y, chosen);
    } else if (current) {
      current_row(y, chosen);
    } else {
      for (int peg = 0; peg < game().rules().pegs; ++peg) put_peg(peg, y, peg_of(blank), {});
    }
  }

 private:
  Canvas& canvas() const { return scene_.canvas; }
  const Theme& theme() const { return scene_.theme; }
  const Game& game() const { return scene_.game(); }
  Glyphs peg_of(int color) const { return theme().peg(game(), color); }

  void put_peg(int peg, int y, const Glyphs& glyphs, Target target) const {
    canvas().put({x_ + shape_.pegs_x + peg * shape_.pitch, y}, glyphs.text, glyphs.style, target);
  }

  void note(int y, const std::string& text, Tone tone) const {
    canvas().put({x_ + shape_.width - 1 - columns_of(text), y}, text, theme().style(tone));
  }

  void played_row(int index, int y, bool correcting) const {
    const Rules& rules = game().rules();
    const Row& row = game().rows[index];
    for (int peg = 0; peg < rules.pegs; ++peg) {
      put_peg(peg, y, peg_of(row.guess[peg]), {Target::Kind::Peg, row.guess[peg], index});
    }
    draw_marks(scene_, shape_, {x_ + shape_.marks_x, y},
               correcting ? scene_.view.reply.marks(rules) : marks_of(rules, row.reply),
               correcting);
    const std::vector<Verdict>& review = scene_.findings().review;
    const auto verdict = std::ranges::find(review, index, &Verdict::index);
    if (index < game().given()) {
      note(y, "given", Tone::Board);
    } else if (verdict != review.end()) {
      note(y, loss_text(*verdict), Tone::BoardText);
    } else {
      note(y, clock_text(game().row_seconds[index]), Tone::Board);
    }
  }

  void current_row(int y, bool chosen) const {
    const View& view = scene_.view;
    const Phase phase = scene_.session.phase();
    const bool guessing = game().mode() != Mode::Computer && phase != Phase::Thinking;
    Code code = scene_.findings().proposal.value_or(view.guess.code());
    if (game().mode() == Mode::Adversary && phase == Phase::Thinking) code = view.submitted;
    for (int peg = 0; peg < game().rules().pegs; ++peg) {
      const bool under_cursor = guessing && peg == view.guess.cursor();
      put_peg(peg, y,
              under_cursor ? theme().peg_under_cursor(game(), code[peg]) : peg_of(code[peg]),
              guessing ? Target{Target::Kind::Hole, peg} : Target{});
    }
    if (phase == Phase::Replying && chosen) {
      draw_marks(scene_, shape_, {x_ + shape_.marks_x, y}, view.reply.marks(game().rules()), true);
    }
    note(y, clock_text(game().round_seconds), Tone::BoardText);
  }

  const Scene& scene_;
  const BoardShape& shape_;
  int x_;
};

}  // namespace

BoardShape::BoardShape(const Game& game, bool roomy) {
  const Rules& rules = game.rules();
  number_width = std::max(2, columns_of(std::to_string(game.row_count() + 1)));
  pegs_x = number_width + 2;
  if (rules.feedback == Feedback::Positional) {
    mark_pad = roomy && rules.pegs <= 6 ? 1 : 0;
    pitch = mark_pitch = 4 + 2 * mark_pad + (roomy ? 1 : 0);
    marks_x = pegs_x + 3 + mark_pad;
  } else {
    mark_pad = 1;
    pitch = roomy ? 4 : 3;
    mark_pitch = rules.pegs > 8 ? 0 : roomy && rules.pegs <= 6 ? 2 : 1;
    marks_x = pegs_x + (rules.pegs - 1) * pitch + 5;
  }
  marks_end = marks_x + (mark_pitch == 0 ? 9 : (rules.pegs - 1) * mark_pitch + 1) + mark_pad;
  width = marks_end + note_width + 2;
}

int board_height(const Game& game, int most) {
  return RowPlan(game, most).height();
}

int draw_board(const Scene& scene, const BoardShape& shape, Point corner, int height) {
  const Game& game = scene.game();
  const RowPlan plan(game, height);
  const int most_scroll = std::max(0, rows_in_use(game) - plan.shown);
  const int scrolled = std::max(0, most_scroll - scene.view.scroll);
  const int first = std::min(scrolled, scene.view.correcting.value_or(scrolled));
  const int below = plan.total - first - plan.shown;

  scene.canvas.fill({corner.x, corner.y, shape.width, plan.height()}, scene.theme.board_paper());
  const BoardPainter painter(scene, shape, corner.x);
  painter.edge(corner.y, false);
  painter.secret(corner.y + 1);
  painter.edge(corner.y + 2, true, first > 0 ? fmt::format(" ↑ {} more ", first) : "",
               {Target::Kind::Key, key::page_up});
  for (int i = 0; i < plan.shown; ++i) painter.row(first + i, corner.y + 3 + i * plan.step);
  painter.edge(corner.y + plan.height() - 1, false,
               below > 0 ? fmt::format(" ↓ {} more ", below) : "",
               {Target::Kind::Key, key::page_down});
  return most_scroll;
}

void draw_code(const Scene& scene, const Game& game, Point point, int pitch, Code code) {
  for (int peg = 0; peg < game.rules().pegs; ++peg) {
    const Glyphs glyphs = scene.theme.peg(game, code[peg]);
    scene.canvas.put({point.x + peg * pitch, point.y}, glyphs.text, glyphs.style);
  }
}

void draw_marks(const Scene& scene, const BoardShape& shape, Point point, const std::string& marks,
                bool editable) {
  const Theme& theme = scene.theme;
  const int strip = theme.style(Tone::Marks).paper;
  if (shape.mark_pitch == 0) {
    for (const char mark : {'B', 'W'}) {
      if (mark_meaning(scene.rules(), mark).empty()) continue;
      const Glyphs glyphs = theme.mark(scene.rules(), mark);
      scene.canvas.put({point.x + (mark == 'B' ? -1 : 4), point.y},
                       fmt::format("{:>3} {} ", std::ranges::count(marks, mark), glyphs.text),
                       glyphs.style, editable ? Target{Target::Kind::Key, mark} : Target{});
    }
    return;
  }
  const auto x_of = [&](int hole) { return point.x + hole * shape.mark_pitch; };
  const auto target_of = [&](int hole) {
    return editable ? Target{Target::Kind::Mark, hole} : Target{};
  };
  for (int hole = 0; hole < std::ssize(marks); ++hole) {
    scene.canvas.fill({x_of(hole) - shape.mark_pad, point.y, 1 + 2 * shape.mark_pad, 1}, strip,
                      target_of(hole));
  }
  for (int hole = 0; hole < std::ssize(marks); ++hole) {
    const Glyphs glyphs = theme.mark(scene.rules(), marks[hole]);
    scene.canvas.put({x_of(hole), point.y}, glyphs.text, glyphs.style, target_of(hole));
  }
}

}  // namespace mastermind::game
