#include "game/screen/pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "game/screen/board.hpp"
#include "game/screen/event.hpp"
#include "game/screen/panel.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

constexpr int least_width = 36;
constexpr int least_height = 16;
constexpr int least_board_height = 6;

Drawn draw_too_small(const Scene& scene, int width) {
  Pen pen(scene.canvas, scene.theme, {}, scene.canvas.width());
  pen.text("The window is too small.", Tone::Strong);
  pen.text(fmt::format("It is {}x{}, and this needs {}x{}. Make it larger, or press Q to quit.",
                       scene.canvas.width(), scene.canvas.height(), width, least_height));
  return {.fits = false};
}

/// A column in the middle of the window.
Pen centered_pen(const Scene& scene, int most_width, int y) {
  const int width = std::min(most_width, scene.canvas.width() - 2);
  return {scene.canvas, scene.theme, {(scene.canvas.width() - width) / 2, y}, width};
}

int draw_beside(const Scene& scene, const BoardShape& shape, int lines) {
  const int spare = scene.canvas.width() - shape.width;
  const int panel_width = std::clamp(spare - 5, least_panel_width, 34);
  const int gap = std::min(3, spare - panel_width - 1);
  const int x = (spare - panel_width - gap + 1) / 2;
  const int height = std::max(board_height(scene.game(), lines), std::min(lines, 23));
  const int y = std::min(2, (lines - height) / 2);
  draw_side_panel(scene, {x + shape.width + gap, y + 1, panel_width, height - 2});
  return draw_board(scene, shape, {x, y}, lines - y);
}

int draw_stacked(const Scene& scene, const BoardShape& shape, int lines) {
  Pen pen = centered_pen(scene, std::max(shape.width, 62), 0);
  Canvas nowhere(0, 0, true);
  const auto room_for_board = [&](bool all_buttons) {
    Pen probe(nowhere, scene.theme, {}, pen.width());
    draw_low_panel(scene, probe, shape.width, all_buttons);
    return lines - 1 - probe.at().y;
  };
  const bool all_buttons = room_for_board(true) >= least_board_height + 4;
  const int height = std::max(room_for_board(all_buttons), least_board_height);
  draw_status(scene, pen);
  const int most_scroll = draw_board(scene, shape, pen.at(), height);
  pen.skip(board_height(scene.game(), height));
  draw_low_panel(scene, pen, shape.width, all_buttons);
  return most_scroll;
}

Drawn draw_board_page(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const BoardShape roomy(scene.game(), true);
  const BoardShape tight(scene.game(), false);

  const std::string footer = footer_text(scene);
  const int lines = canvas.height() - 1;
  const int most_scroll =
      roomy.width + least_panel_width + 3 <= canvas.width()
          ? draw_beside(scene, roomy, lines)
          : draw_stacked(scene, roomy.width + 2 <= canvas.width() ? roomy : tight, lines);
  if (columns_of(footer) <= canvas.width()) {
    canvas.erase_line(lines);
    canvas.put({(canvas.width() - columns_of(footer)) / 2, lines}, footer,
               scene.theme.style(scene.game().over() ? Tone::Plain : Tone::Quiet));
  }
  if (const auto& drag = scene.view.drag) {
    const Glyphs peg = scene.theme.peg(scene.game(), drag->color);
    canvas.put({drag->point.x - 1, drag->point.y}, peg.text, peg.style);
  }
  return {.most_scroll = most_scroll};
}

void draw_menu_line(const Scene& scene, Pen& pen, int line) {
  const Menu& menu = scene.view.menu;
  const Menu::Entry entry = menu.entry(line);
  const bool current = line == menu.line;
  const Style style = scene.theme.style(current ? Tone::BoardText : Tone::Board);
  const auto choice = [&](int step) { return Target{Target::Kind::Choice, step, line}; };
  const Point at = pen.at();
  scene.canvas.fill({at.x, at.y, pen.width(), 1},
                    current ? scene.theme.style(Tone::CurrentRow).paper : Style::own, choice(0));
  scene.canvas.put(at, (current ? "› " : "  ") + entry.name, style);
  const int x = scene.canvas.put({at.x + pen.width() - 24, at.y}, " ‹ ", style, choice(-1));
  scene.canvas.put({x, at.y}, fmt::format("{:^17} › ", entry.value), style, choice(1));
  pen.skip();
}

Drawn draw_menu(const Scene& scene) {
  const Menu& menu = scene.view.menu;
  const bool roomy = scene.canvas.height() >= 22;
  Pen pen = centered_pen(scene, 44, roomy ? 1 : 0);
  pen.aside("new game", Tone::Quiet);
  pen.text("MASTERMIND", Tone::Accent);
  pen.skip(roomy ? 1 : 0);
  scene.canvas.fill({pen.at().x, pen.at().y, pen.width(), Menu::LineCount + (roomy ? 3 : 0)},
                    scene.theme.board_paper());
  for (int line = 0; line < Menu::LineCount; ++line) {
    if (roomy && (line == 0 || line == Menu::Pegs)) pen.skip();
    draw_menu_line(scene, pen, line);
  }
  pen.skip(roomy ? 2 : 0);
  const int help_y = pen.at().y;
  const std::string& notice = scene.view.notice;
  pen.text(notice.empty() ? menu.entry(menu.line).help : notice,
           notice.empty() ? Tone::Plain : Tone::Bad);
  pen.skip(std::max(0, help_y + 3 - pen.at().y));
  pen.buttons({{key::enter, "start"}, {key::escape, "back"}, {'Q', "quit"}}, false);
  if (roomy) {
    pen.skip();
    pen.text("Arrows or clicks change the settings.", Tone::Quiet);
    pen.text("For the solver, see mastermind --help.", Tone::Quiet);
  }
  return {};
}

/// Ends a page of text with its buttons, which stay on the last line while the text scrolls.
Drawn finish_text(const Scene& scene, const Pen& text, std::vector<Button> buttons) {
  const int last = scene.canvas.height() - 1;
  const int below = text.at().y - last;
  if (below > 0 || scene.view.scroll > 0) {
    buttons.resize(1);
    buttons.insert(buttons.end(), {{key::up, "up"}, {key::down, "down"}});
  }
  scene.canvas.erase_line(last);
  Pen(scene.canvas, scene.theme, {text.at().x, std::min(last, text.at().y + 1)}, text.width())
      .buttons(buttons, false);
  return {.most_scroll = std::max(0, below + scene.view.scroll)};
}

/// A secret, and a guess that has a peg for each kind of mark.
void draw_example(const Scene& scene, Pen& pen) {
  const Rules& rules = scene.rules();
  const Game game{.settings = scene.game().settings};
  const BoardShape shape(game, true);
  if (rules.pegs < 3 || rules.colors <= rules.pegs || shape.width > pen.width()) return;
  Code secret;
  for (int peg = 0; peg < rules.pegs; ++peg) secret = secret.with(peg, peg);
  const Code guess = secret.with(1, 2).with(2, rules.pegs);
  const auto [x, y] = pen.at();
  const int shift = 8 - shape.pegs_x;
  scene.canvas.fill({x, y, shift + shape.marks_end + 1, 2}, scene.theme.board_paper());
  scene.canvas.put({x + 1, y}, "Secret", scene.theme.style(Tone::Board));
  scene.canvas.put({x + 1, y + 1}, "Guess", scene.theme.style(Tone::Board));
  draw_code(scene, game, {x + 8, y}, shape.pitch, secret);
  draw_code(scene, game, {x + 8, y + 1}, shape.pitch, guess);
  draw_marks(scene, shape, {x + shift + shape.marks_x, y + 1},
             marks_of(rules, score(rules, guess, secret)));
  pen.skip(3);
}

Drawn draw_rules(const Scene& scene) {
  const Rules& rules = scene.rules();
  Pen pen = centered_pen(scene, 74, -scene.view.scroll);
  pen.text("How to play", Tone::Accent);
  pen.skip();
  pen.text(goal_text(scene.game().settings));
  pen.skip();
  pen.text(rules.feedback == Feedback::Positional
               ? "Each guess gets a black, white or gray mark beside each peg:"
               : "Each guess gets marks, which do not say which pegs they are for:");
  pen.legend(rules);
  pen.skip();
  draw_example(scene, pen);
  if (scene.game().mode() == Mode::Computer) {
    pen.text(
        "Type each reply as marks (B, W, -) or as numbers, or click the marks, and press "
        "Enter. To correct an earlier reply, go to its row with ↑ or a click.");
  } else {
    pen.text(
        "Type a color's symbol to place it, and press Enter when the row is full. Left and "
        "right (or A, D) move, up and down (or W, S) turn the color, and Space empties a hole.");
    pen.skip();
    pen.text(
        "With the mouse, click a hole to turn its color, pick a color and click holes, or "
        "drag any peg into a hole. X or a right click switches a color off: that is your own "
        "note, and the secret may still have it.");
    pen.text("H gives a hint, R a random guess, C copies a row, and M opens the menu.");
  }
  return finish_text(scene, pen, {{key::enter, scene.game().over() ? "back" : "play"}});
}

/// The deductions so far, the latest first, under the rows that they speak of.
Drawn draw_hints(const Scene& scene) {
  Pen pen = centered_pen(scene, 74, -scene.view.scroll);
  pen.text("Hints", Tone::Accent);
  pen.skip();
  for (int row = 0; row < scene.game().given(); ++row) {
    pen.text(fmt::format("Row {}: {}", row + 1, to_string(scene.rules(), scene.game().rows[row])),
             Tone::Strong);
  }
  const auto steps = scene.session.deductions_told();
  for (std::size_t number = steps.size(); number > 0; --number) {
    pen.skip();
    pen.text(fmt::format("{}. {}", number, steps[number - 1]));
  }
  return finish_text(scene, pen, {{key::enter, "back"}});
}

/// The review with pegs. Returns false, with nothing drawn, if it is too wide.
bool draw_review_board(const Scene& scene, Pen& pen) {
  const Game game{.settings = scene.game().settings};
  const std::vector<Verdict>& review = scene.findings().review;
  const BoardShape shape(scene.game(), true);
  const int figures_x = shape.marks_end;
  const auto figures = [](auto time, auto left, auto cost) {
    return fmt::format("{:>6}{:>8}{:>7}  ", time, left, cost);
  };
  const int best_x = figures_x + columns_of(figures("", "", ""));
  const int width = best_x + game.rules().pegs * 4;
  if (width > pen.width()) return false;
  const int step = std::ssize(review) * 2 + 11 <= scene.canvas.height() ? 2 : 1;
  const int x = pen.at().x;
  const Style style = scene.theme.style(Tone::Board);
  scene.canvas.fill({x, pen.at().y, width, static_cast<int>(review.size()) * step + 2},
                    scene.theme.board_paper());
  scene.canvas.put({x + shape.pegs_x, pen.at().y}, "Guess", style);
  scene.canvas.put({x + figures_x, pen.at().y}, figures("Time", "Left", "Cost") + "Best", style);
  for (const Verdict& verdict : review) {
    pen.skip(step);
    const int y = pen.at().y;
    const Row& row = verdict.row;
    scene.canvas.put({x, y}, fmt::format(" {:>{}}", verdict.index + 1, shape.number_width), style);
    draw_code(scene, game, {x + shape.pegs_x, y}, shape.pitch, row.guess);
    draw_marks(scene, shape, {x + shape.marks_x, y}, marks_of(game.rules(), row.reply));
    scene.canvas.put({x + figures_x, y},
                     figures(clock_text(scene.game().row_seconds[verdict.index]), verdict.after,
                             loss_text(verdict)),
                     scene.theme.style(Tone::BoardText));
    draw_code(scene, game, {x + best_x, y}, 4, verdict.best_guess);
  }
  pen.skip(2);
  return true;
}

Drawn draw_review(const Scene& scene) {
  const std::vector<Verdict>& review = scene.findings().review;
  Pen pen = centered_pen(scene, 78, -scene.view.scroll);
  pen.text("Review", Tone::Accent);
  pen.skip();
  if (!draw_review_board(scene, pen)) pen.text(review_table(scene.game(), review));
  pen.skip();
  pen.text(review_summary(scene.game(), review), Tone::Strong);
  pen.text(review_legend(), Tone::Quiet);
  return finish_text(scene, pen, {{key::enter, "back"}, {'N', "play again"}, {'Q', "quit"}});
}

}  // namespace

Drawn draw_page(const Scene& scene) {
  const Page page = scene.view.page;
  const int width =
      std::max(least_width, page == Page::Board ? BoardShape(scene.game(), false).width + 2 : 0);
  if (scene.canvas.width() < width || scene.canvas.height() < least_height) {
    return draw_too_small(scene, width);
  }
  if (page == Page::Menu) return draw_menu(scene);
  if (page == Page::Rules) return draw_rules(scene);
  if (page == Page::Hints) return draw_hints(scene);
  if (page == Page::Review) return draw_review(scene);
  return draw_board_page(scene);
}

}  // namespace mastermind::game
