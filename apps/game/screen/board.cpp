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
      : grid(game, shape, height),
        total(std::max(rows_in_use(game), game.settings.rounds.value_or(10))),
        frame(edge_lines + 2 * shape.peg_height) {
    const int lines = height - grid.height() - frame;
    step = shape.is_large() || (rows_in_use(game) - 1) * 2 <= lines ? shape.row_step : 1;
    shown = std::min(total, lines / step + 1);
  }

  /// Without the grid.
  int height() const { return frame + (shown - 1) * step; }

  PencilGrid grid;
  int total;
  int frame;  ///< The lines of a board of one row.
  int step;
  int shown;
};

// Each point below is at the board's left edge, on the middle line of a row.

/// An edge of the board, with a word on the rows that lie past it.
void draw_edge(const Scene& scene, const BoardShape& shape, Point at, bool ruled,
               const std::string& word = "", Target target = {}) {
  if (ruled || !scene.theme.painted()) {
    for (int x = 1; x < shape.width - 1; ++x) scene.put({at.x + x, at.y}, "─", Tone::Quiet);
  }
  scene.put({at.x + shape.pegs_x, at.y}, word, Tone::Board, target);
}

void draw_note(const Scene& scene, const BoardShape& shape, Point at, const std::string& text,
               Tone tone) {
  scene.put({at.x + shape.width - 1 - columns_of(text), at.y}, text, tone);
}

void draw_peg(const Scene& scene, const BoardShape& shape, Point at, int hole, const Glyphs& glyphs,
              Target target = {}) {
  const Point point{at.x + shape.pegs_x + hole * shape.pitch, at.y};
  if (shape.is_large()) {
    draw_block(scene, shape, point, shape.peg_width, glyphs.style.paper, target);
    if (!scene.theme.painted() || glyphs.style.paper == Style::own) {
      const Area area{point.x, point.y - shape.peg_height / 2, shape.peg_width, shape.peg_height};
      draw_outline(scene.canvas, area, glyphs.style);
    }
  }
  scene.put({point.x + shape.peg_width / 2 - 1, point.y}, glyphs, target);
}

void draw_secret(const Scene& scene, const BoardShape& shape, Point at) {
  const Game& game = scene.game();
  if (game.over() && game.secret) {
    draw_code(scene, shape, at, *game.secret);
  } else {
    for (int peg = 0; peg < game.rules().pegs; ++peg)
      draw_peg(scene, shape, at, peg, scene.theme.hidden_peg());
  }
  draw_note(scene, shape, at, scene.findings().review.empty() ? "time" : "cost", Tone::Board);
}

void draw_played_row(const Scene& scene, const BoardShape& shape, Point at, int index,
                     bool correcting) {
  const Game& game = scene.game();
  const Rules& rules = game.rules();
  const Row& row = game.rows[index];
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color = row.guess[peg];
    draw_peg(scene, shape, at, peg, scene.theme.peg(game, color),
             {Target::Kind::Peg, color, index});
  }
  draw_marks(scene, shape, at,
             correcting ? scene.view.reply.marks(rules) : marks_of(rules, row.reply), correcting);
  const std::vector<Verdict>& review = scene.findings().review;
  const auto verdict = std::ranges::find(review, index, &Verdict::index);
  if (index < game.given) {
    draw_note(scene, shape, at, "given", Tone::Board);
  } else if (verdict != review.end()) {
    draw_note(scene, shape, at, loss_text(rules, *verdict), Tone::BoardText);
  } else {
    draw_note(scene, shape, at, clock_text(game.row_seconds[index]), Tone::Board);
  }
}

void draw_current_row(const Scene& scene, const BoardShape& shape, Point at, bool chosen) {
  const Game& game = scene.game();
  const View& view = scene.view;
  const Phase phase = scene.session.phase();
  const bool guessing = game.mode() != Mode::Computer && phase != Phase::Thinking;
  Code code = scene.findings().proposal.value_or(view.guess.code());
  if (game.mode() == Mode::Adversary && phase == Phase::Thinking) code = view.submitted;
  for (int peg = 0; peg < game.rules().pegs; ++peg) {
    const Glyphs glyphs = guessing && peg == view.guess.cursor()
                              ? scene.theme.peg_under_cursor(game, code[peg])
                              : scene.theme.peg(game, code[peg]);
    draw_peg(scene, shape, at, peg, glyphs, guessing ? Target{Target::Kind::Hole, peg} : Target{});
  }
  if (phase == Phase::Replying && chosen) {
    draw_marks(scene, shape, at, view.reply.marks(game.rules()), true);
  }
  draw_note(scene, shape, at, clock_text(game.round_seconds), Tone::BoardText);
}

void draw_row(const Scene& scene, const BoardShape& shape, Point at, int index) {
  const Game& game = scene.game();
  const bool played = index < game.row_count();
  const bool chosen = !game.over() && scene.view.correcting.value_or(game.row_count()) == index;
  const auto& contradiction = scene.findings().contradiction;
  const auto answer = wrong_answer(game);
  const std::vector<int> conflict = contradiction ? contradiction->conflict
                                    : answer      ? broken_rows(game, *answer)
                                                  : std::vector<int>();
  const bool wrong = std::ranges::binary_search(conflict, index);
  const Tone band = wrong ? Tone::WrongRow : chosen ? Tone::CurrentRow : Tone::Plain;
  scene.fill({at.x, at.y - shape.peg_height / 2, shape.width, shape.peg_height}, band,
             played ? Target{Target::Kind::Row, 0, index} : Target{});
  const std::string number = fmt::format("{:>{}}", index + 1, shape.number_width);
  scene.put(at, (chosen ? "›" : " ") + number + (wrong ? "!" : ""),
            chosen ? Tone::BoardText : Tone::Board);
  if (played) {
    draw_played_row(scene, shape, at, index, chosen);
  } else if (index == game.row_count() && !game.over() && scene.session.phase() != Phase::Stuck) {
    draw_current_row(scene, shape, at, chosen);
  } else {
    for (int peg = 0; peg < game.rules().pegs; ++peg)
      draw_peg(scene, shape, at, peg, scene.theme.peg(game, blank));
  }
}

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
  const RowPlan plan(game, shape, most);
  return plan.height() + plan.grid.height();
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

  plan.grid.draw(scene, {corner.x, corner.y + plan.height()});
  scene.fill({corner.x, corner.y, shape.width, plan.height()}, Tone::Surface);
  draw_edge(scene, shape, corner, false);
  draw_secret(scene, shape, {corner.x, middle});
  draw_edge(scene, shape, {corner.x, corner.y + 1 + shape.peg_height}, true,
            first > 0 ? fmt::format(" ↑ {} more ", first) : "", {Target::Kind::Key, key::page_up});
  for (int i = 0; i < plan.shown; ++i)
    draw_row(scene, shape, {corner.x, middle + shape.peg_height + 1 + i * plan.step}, first + i);
  draw_edge(scene, shape, {corner.x, corner.y + plan.height() - 1}, false,
            below > 0 ? fmt::format(" ↓ {} more ", below) : "",
            {Target::Kind::Key, key::page_down});
  return most_scroll;
}

void draw_code(const Scene& scene, const BoardShape& shape, Point at, Code code) {
  const Game fresh{.settings = scene.game().settings};
  for (int peg = 0; peg < scene.rules().pegs; ++peg) {
    draw_peg(scene, shape, at, peg, scene.theme.peg(fresh, code[peg]));
  }
}

void draw_marks(const Scene& scene, const BoardShape& shape, Point at, const std::string& marks,
                bool editable) {
  const Theme& theme = scene.theme;
  const int strip = theme.style(Tone::Marks).paper;
  const auto x_of = [&](int hole) { return at.x + shape.marks_x + hole * shape.mark_pitch; };
  if (shape.mark_pitch == 0) {
    for (const char mark : {'B', 'W'}) {
      if (mark_meaning(scene.rules(), mark).empty()) continue;
      const Glyphs glyphs = theme.mark(scene.rules(), mark);
      scene.canvas.put({x_of(0) + (mark == 'B' ? -1 : 4), at.y},
                       fmt::format("{:>3} {} ", std::ranges::count(marks, mark), glyphs.text),
                       glyphs.style, editable ? Target{Target::Kind::Key, mark} : Target{});
    }
    return;
  }
  const auto target_of = [&](int hole) {
    return editable ? Target{Target::Kind::Mark, hole} : Target{};
  };
  for (int hole = 0; hole < std::ssize(marks); ++hole) {
    draw_block(scene, shape, {x_of(hole) - shape.mark_pad, at.y},
               (shape.is_large() ? 2 : 1) + 2 * shape.mark_pad, strip, target_of(hole));
  }
  for (int hole = 0; hole < std::ssize(marks); ++hole) {
    Glyphs glyphs = theme.mark(scene.rules(), marks[hole]);
    if (shape.is_large() && theme.painted() && marks[hole] != '-') {
      // A small peg of its own, since a character cannot grow.
      glyphs.text += ' ';
      glyphs.style.paper = glyphs.style.ink;
    }
    scene.put({x_of(hole), at.y}, glyphs, target_of(hole));
  }
}

}  // namespace mastermind::game
