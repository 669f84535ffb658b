#include "game/screen/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <mastermind/notation.hpp>

#include "game/screen/canvas.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

constexpr int note_width = 5;
/// An edge and a rule around the secret, and an edge below the rows.
constexpr int edge_lines = 3;

int rows_in_use(const Game& game) {
  return game.row_count() + (game.over() ? 0 : 1);
}

/// Paints a block as high as a peg. The smallest of the large sizes is two lines high, which takes
/// half of the line above its middle and half of the one below.
void draw_block(const Scene& scene, const BoardShape& shape, Point point, int width, int paper,
                Target target) {
  const int top = point.y - shape.peg_height / 2;
  const bool halves = shape.size == Size::Large && scene.theme.utf8 && scene.theme.painted();
  scene.canvas.fill({point.x, top, width, shape.peg_height}, halves ? Style::own : paper, target);
  if (!halves) return;
  scene.canvas.fill({point.x, point.y, width, 1}, paper);
  for (int x = point.x; x < point.x + width && paper != Style::own; ++x) {
    scene.canvas.put({x, top}, "▄", {.ink = paper});
    scene.canvas.put({x, top + 2}, "▀", {.ink = paper});
  }
}

void draw_outline(Canvas& canvas, Area area, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) {
    const bool top = y == area.y;
    const bool side = !top && y < area.bottom() - 1;
    std::string line = side ? "│" : top ? "┌" : "└";
    for (int x = 2; x < area.width; ++x) line += side ? " " : "─";
    canvas.put({area.x, y}, line + (side ? "│" : top ? "┐" : "┘"), style);
  }
}

/// Rows of small pegs stand a line apart while that hides none in use.
struct RowPlan {
  RowPlan(const Game& game, const BoardShape& shape, int height)
      : total(std::max(rows_in_use(game), game.settings.rounds.value_or(10))),
        frame(edge_lines + 2 * shape.peg_height) {
    const int lines = height - frame;
    step = shape.is_large() || (rows_in_use(game) - 1) * 2 <= lines ? shape.row_step : 1;
    shown = std::min(total, lines / step + 1);
  }

  int height() const { return frame + (shown - 1) * step; }

  int total;
  int frame;  ///< The lines of a board of one row.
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
      draw_code(scene_, shape_, {x_ + shape_.pegs_x, y}, *game().secret);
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
    const auto answer = wrong_answer(game());
    const std::vector<int> conflict = contradiction ? contradiction->conflict
                                      : answer      ? broken_rows(game(), *answer)
                                                    : std::vector<int>();
    const bool wrong = std::ranges::binary_search(conflict, index);
    const Target target =
        index < game().row_count() ? Target{Target::Kind::Row, 0, index} : Target{};
    const Tone band = wrong ? Tone::WrongRow : chosen ? Tone::CurrentRow : Tone::Plain;
    canvas().fill({x_, y - shape_.peg_height / 2, shape_.width, shape_.peg_height},
                  theme().style(band).paper, target);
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
    draw_peg(scene_, shape_, {x_ + shape_.pegs_x + peg * shape_.pitch, y}, glyphs, target);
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
    if (index < game().given) {
      note(y, "given", Tone::Board);
    } else if (verdict != review.end()) {
      note(y, loss_text(rules, *verdict), Tone::BoardText);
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

BoardShape::BoardShape(const Game& game, Size chosen) : size(chosen) {
  const Rules& rules = game.rules();
  const auto by_size = [&](std::array<int, 5> values) {
    return values.at(static_cast<std::size_t>(size));
  };
  peg_width = by_size({3, 3, 5, 7, 11});
  peg_height = by_size({1, 1, 3, 3, 5});
  row_step = by_size({2, 2, 3, 4, 6});
  const int gap = by_size({0, 1, 2, 2, 3});
  const int mark_width = is_large() ? 2 : 1;
  const bool airy = is_large() || (size == Size::Roomy && rules.pegs <= 6);
  number_width = std::max(is_large() ? 3 : 2, columns_of(std::to_string(game.row_count() + 1)));
  pegs_x = number_width + 1 + mark_width;
  if (rules.feedback == Feedback::Positional) {
    mark_pad = airy ? 1 : 0;
    pitch = mark_pitch = peg_width + mark_width + 2 * mark_pad + gap;
    marks_x = pegs_x + peg_width + mark_pad;
  } else {
    mark_pad = mark_width;
    pitch = peg_width + gap;
    mark_pitch = rules.pegs > 8 ? 0 : airy ? mark_width + gap : 1;
    marks_x = pegs_x + (rules.pegs - 1) * pitch + peg_width + std::max(gap, 1) + mark_pad;
  }
  marks_end =
      marks_x + (mark_pitch == 0 ? 9 : (rules.pegs - 1) * mark_pitch + mark_width) + mark_pad;
  width = marks_end + note_width + 1 + mark_width;
}

int board_height(const Game& game, const BoardShape& shape, int most) {
  return RowPlan(game, shape, most).height();
}

int full_board_height(const Game& game, const BoardShape& shape) {
  // A puzzle is meant to take one guess.
  const int wanted = game.mode() == Mode::Puzzle ? game.given + 2 : 10;
  const int rows =
      std::max(rows_in_use(game), std::min(wanted, game.settings.rounds.value_or(wanted)));
  return edge_lines + 2 * shape.peg_height + (rows - 1) * shape.row_step;
}

int draw_board(const Scene& scene, const BoardShape& shape, Point corner, int height) {
  const Game& game = scene.game();
  const RowPlan plan(game, shape, height);
  const int middle = corner.y + 1 + shape.peg_height / 2;
  const int most_scroll = std::max(0, rows_in_use(game) - plan.shown);
  const int scrolled = std::max(0, most_scroll - scene.view.scroll);
  const int first = std::min(scrolled, scene.view.correcting.value_or(scrolled));
  const int below = plan.total - first - plan.shown;

  scene.canvas.fill({corner.x, corner.y, shape.width, plan.height()}, scene.theme.board_paper());
  const BoardPainter painter(scene, shape, corner.x);
  painter.edge(corner.y, false);
  painter.secret(middle);
  painter.edge(corner.y + 1 + shape.peg_height, true,
               first > 0 ? fmt::format(" ↑ {} more ", first) : "",
               {Target::Kind::Key, key::page_up});
  for (int i = 0; i < plan.shown; ++i)
    painter.row(first + i, middle + shape.peg_height + 1 + i * plan.step);
  painter.edge(corner.y + plan.height() - 1, false,
               below > 0 ? fmt::format(" ↓ {} more ", below) : "",
               {Target::Kind::Key, key::page_down});
  return most_scroll;
}

void draw_peg(const Scene& scene, const BoardShape& shape, Point point, const Glyphs& glyphs,
              Target target) {
  if (shape.is_large()) {
    draw_block(scene, shape, point, shape.peg_width, glyphs.style.paper, target);
    if (!scene.theme.painted() || glyphs.style.paper == Style::own) {
      const Area area{point.x, point.y - shape.peg_height / 2, shape.peg_width, shape.peg_height};
      draw_outline(scene.canvas, area, glyphs.style);
    }
  }
  scene.canvas.put({point.x + shape.peg_width / 2 - 1, point.y}, glyphs.text, glyphs.style, target);
}

void draw_code(const Scene& scene, const BoardShape& shape, Point point, Code code) {
  const Game fresh{.settings = scene.game().settings};
  for (int peg = 0; peg < scene.rules().pegs; ++peg) {
    draw_peg(scene, shape, {point.x + peg * shape.pitch, point.y},
             scene.theme.peg(fresh, code[peg]));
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
    draw_block(scene, shape, {x_of(hole) - shape.mark_pad, point.y},
               (shape.is_large() ? 2 : 1) + 2 * shape.mark_pad, strip, target_of(hole));
  }
  for (int hole = 0; hole < std::ssize(marks); ++hole) {
    Glyphs glyphs = theme.mark(scene.rules(), marks[hole]);
    if (shape.is_large() && theme.painted() && marks[hole] != '-') {
      // A small peg of its own, since a character cannot grow.
      glyphs.text += ' ';
      glyphs.style.paper = glyphs.style.ink;
    }
    scene.canvas.put({x_of(hole), point.y}, glyphs.text, glyphs.style, target_of(hole));
  }
}

}  // namespace mastermind::game
