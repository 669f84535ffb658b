#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <mastermind/notation.hpp>

#include "game/screen/board.hpp"
#include "game/screen/canvas.hpp"
#include "game/screen/pages.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

/// The columns of the review. Where the window is narrow, the best guess has a column for each peg
/// and the time is left out, and at last the grade.
struct ReviewShape {
  enum class Trim { Nothing, Best, Grade };

  ReviewShape(const Scene& scene, Size size, Trim chosen) : row(scene.game(), size), trim(chosen) {
    int grade_width = 0;
    for (const Verdict& verdict : scene.findings().review) {
      left_width = std::max(left_width, columns_of(std::to_string(verdict.after)));
      grade_width = std::max(grade_width, columns_of(to_string(grade_of(scene.rules(), verdict))));
    }
    const int pegs = scene.rules().pegs;
    best.pitch = row.peg_width + (row.is_large() ? 2 : 1);
    best.pegs_x = row.marks_end + columns_of(figures("", "", ""));
    grade_x = best.pegs_x + std::max(trim == Trim::Nothing ? pegs * best.pitch : pegs + 1, 5);
    width = grade_x + (trim == Trim::Grade ? 0 : std::max(grade_width, 5));
    if (width < scene.canvas.width()) ++width;  // A margin, where there is room for one.
  }

  std::string figures(const std::string& time, const std::string& left,
                      const std::string& cost) const {
    return trim == Trim::Nothing ? fmt::format("{:>6}  {:>{}}{:>7}  ", time, left, left_width, cost)
                                 : fmt::format(" {:>{}}{:>6} ", left, left_width, cost);
  }

  BoardShape row;
  Trim trim;
  BoardShape best = row;
  int left_width = 4;
  int grade_x = 0;
  int width = 0;
};

/// The lines that the title, the summary, the legend and the buttons need around the rows.
constexpr int review_frame_lines = 12;

std::optional<ReviewShape> choose_review_shape(const Scene& scene) {
  using Trim = ReviewShape::Trim;
  using Way = std::pair<Size, Trim>;
  const int rows = static_cast<int>(scene.findings().review.size());
  for (const auto& [size, trim] :
       {Way{Size::Larger, Trim::Nothing}, Way{Size::Large, Trim::Nothing},
        Way{Size::Roomy, Trim::Nothing}, Way{Size::Roomy, Trim::Best}, Way{Size::Tight, Trim::Best},
        Way{Size::Tight, Trim::Grade}}) {
    const ReviewShape shape(scene, size, trim);
    const bool too_high = rows * shape.row.row_step + review_frame_lines > scene.canvas.height();
    if (shape.width <= scene.canvas.width() && !(shape.row.is_large() && too_high)) return shape;
  }
  return {};
}

void draw_verdict(const Scene& scene, const ReviewShape& shape, Point at, const Verdict& verdict) {
  const Rules& rules = scene.rules();
  scene.put(at, fmt::format(" {:>{}}", verdict.index + 1, shape.row.number_width), Tone::Board);
  draw_code(scene, shape.row, at, verdict.row.guess);
  draw_marks(scene, shape.row, at, marks_of(rules, verdict.row.reply));
  scene.put({at.x + shape.row.marks_end, at.y},
            shape.figures(clock_text(scene.game().row_seconds[verdict.index]),
                          std::to_string(verdict.after), loss_text(rules, verdict)),
            Tone::BoardText);
  if (shape.trim == ReviewShape::Trim::Nothing) {
    draw_code(scene, shape.best, at, verdict.best_guess);
  } else {
    const Game fresh{.settings = scene.game().settings};
    const std::string symbols = to_string(rules, verdict.best_guess);
    for (int peg = 0; peg < rules.pegs; ++peg) {
      scene.canvas.put({at.x + shape.best.pegs_x + peg, at.y}, symbols.substr(peg, 1),
                       scene.theme.peg(fresh, verdict.best_guess[peg]).style);
    }
  }
  if (shape.trim != ReviewShape::Trim::Grade) {
    scene.put({at.x + shape.grade_x, at.y}, to_string(grade_of(rules, verdict)), Tone::BoardText);
  }
}

void draw_review_board(const Scene& scene, const ReviewShape& shape, Pen& pen) {
  const std::vector<Verdict>& review = scene.findings().review;
  const int rows = static_cast<int>(review.size());
  const bool apart = rows * shape.row.row_step + review_frame_lines <= scene.canvas.height();
  const int step = apart ? shape.row.row_step : 1;
  const int first = (apart ? 2 : 1) + shape.row.peg_height / 2;
  const int height = first + (rows - 1) * step + shape.row.peg_height / 2 + 2;
  const Point at{std::min(pen.at().x, scene.canvas.width() - shape.width), pen.at().y};
  scene.fill({at.x, at.y, shape.width, height}, Tone::Surface);
  scene.put({at.x + shape.row.pegs_x, at.y}, "Guess", Tone::Board);
  scene.put({at.x + shape.row.marks_end, at.y}, shape.figures("Time", "Left", "Cost") + "Best",
            Tone::Board);
  if (shape.trim != ReviewShape::Trim::Grade)
    scene.put({at.x + shape.grade_x, at.y}, "Grade", Tone::Board);
  for (int row = 0; row < rows; ++row) {
    draw_verdict(scene, shape, {at.x, at.y + first + row * step}, review[row]);
  }
  pen.skip(height);
}

}  // namespace

int draw_review(const Scene& scene) {
  const std::vector<Verdict>& review = scene.findings().review;
  const std::optional<ReviewShape> shape = choose_review_shape(scene);
  Pen pen = centered_pen(scene, std::max(78, shape ? shape->width : 0), -scene.view.scroll);
  if (shape) {
    pen.text("Review", Tone::Accent);
    pen.skip();
    draw_review_board(scene, *shape, pen);
  } else {
    pen.text(review_table(scene.game(), review));  // It has a title of its own.
  }
  pen.skip();
  pen.text(review_summary(scene.game(), review), Tone::Strong);
  pen.text(review_legend(review), Tone::Quiet);
  return finish_text(scene, pen, {{key::enter, "back"}, {'N', "play again"}, {'Q', "quit"}});
}

}  // namespace mastermind::game
