#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include <mastermind/notation.hpp>

#include "game/screen/board.hpp"
#include "game/screen/canvas.hpp"
#include "game/screen/pages.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

/// Starts a page of text that scrolls.
Pen open_page(const Scene& scene, std::string_view title, int gap = 1) {
  Pen pen = centered_pen(scene, 74, -scene.view.scroll);
  pen.text(title, Tone::Accent);
  pen.skip(gap);
  return pen;
}

/// A secret, and a guess that has a peg for each kind of mark.
void draw_example(const Scene& scene, Pen& pen) {
  const Rules& rules = scene.rules();
  const BoardShape shape(scene.game(), Size::Roomy);
  if (rules.pegs < 3 || rules.colors <= rules.pegs || shape.width > pen.width()) return;
  Code secret;
  for (int peg = 0; peg < rules.pegs; ++peg) secret = secret.with(peg, peg);
  const Code guess = secret.with(1, 2).with(2, rules.pegs);
  const auto [x, y] = pen.at();
  const int shift = 8 - shape.pegs_x;
  pen.fill({x, y, shift + shape.marks_end + 1, 2}, Tone::Surface);
  pen.put({x + 1, y}, "Secret", Tone::Board);
  pen.put({x + 1, y + 1}, "Guess", Tone::Board);
  draw_code(scene, shape, {x + shift, y}, secret);
  draw_code(scene, shape, {x + shift, y + 1}, guess);
  draw_marks(scene, shape, {x + shift, y + 1}, marks_of(rules, score(rules, guess, secret)));
  pen.skip(3);
}

/// Each color's symbol and its whole name, which the tray may have to cut short.
std::string names_text(const Scene& scene) {
  std::vector<std::string> names;
  for (int color = 0; color < scene.rules().colors; ++color) {
    const std::string_view name = scene.theme.color_label(scene.rules(), color);
    if (!name.empty())
      names.push_back(fmt::format("{} {}", symbols_of(scene.rules())[color], name));
  }
  return names.empty() ? "" : "The colors are " + listed(names) + '.';
}

}  // namespace

int draw_rules(const Scene& scene) {
  const Rules& rules = scene.rules();
  Pen pen = open_page(scene, "How to play");
  pen.text(goal_text(scene.game().settings));
  pen.text(names_text(scene));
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
        "Type a color's symbol to place it, and press Enter when the row is full. With the mouse, "
        "click a hole to turn its color, drag any peg into a hole, or pick a color and then click "
        "holes or the action button. The × beside a color switches it off: that is your own note, "
        "and the secret may still have it.");
  }
  pen.skip();
  pen.text(fmt::format("Press Enter to go on. On the board, {} lists every key.",
                       command_key(rules, 'K')),
           Tone::Strong);
  return finish_text(scene, pen, {{key::enter, scene.game().over() ? "back" : "play"}});
}

/// The deductions so far, the latest first, under the rows that they speak of.
int draw_hints(const Scene& scene) {
  Pen pen = open_page(scene, "Hints");
  for (int row = 0; row < scene.game().given; ++row) {
    pen.text(fmt::format("Row {}: {}", row + 1, spell(scene.rules(), scene.game().rows[row])),
             Tone::Strong);
  }
  const auto steps = scene.session.deductions_told();
  for (std::size_t number = steps.size(); number > 0; --number) {
    pen.skip();
    pen.text(fmt::format("{}. {}", number, steps[number - 1]));
  }
  return finish_text(scene, pen, {{key::enter, "back"}});
}

int draw_keys(const Scene& scene) {
  Pen pen = open_page(scene, "Keys", 0);
  const auto line = [&](const std::string& keys, std::string_view action) {
    const int indent = pen.width() >= 60 ? 20 : 13;
    Pen left(scene, pen.at(), indent - 1);
    Pen right(scene, {pen.at().x + indent, pen.at().y}, pen.width() - indent);
    left.text(keys, Tone::Strong);
    right.text(action);
    pen.skip(std::max(left.at().y, right.at().y) - pen.at().y);
  };
  const auto letter = [&](char key) { return std::string(1, command_key(scene.rules(), key)); };
  if (scene.game().mode() == Mode::Computer) {
    line("B W - or 2/1", "type the reply, as marks or as numbers");
    line("Enter", "give the reply");
    line("Backspace, Delete", "clear it");
    line("↑ ↓", "choose an earlier row to correct");
  } else {
    line("a color's symbol", "place it and move on; Space or _ leaves the hole empty");
    line(fmt::format("Left Right, {} {}", letter('A'), letter('D')), "move; Tab moves right too");
    line(fmt::format("Up Down, {} {}", letter('W'), letter('S')), "turn the hole's color");
    line("Enter", "play the row");
    line(letter('U'), "take back the last peg, or any other change to the row");
    line("Delete, Backspace", "empty the hole, or the whole row");
    line("< > or , .", "choose a color in the tray");
    line(letter('F'), "put it in the next empty hole, or play a full row");
    line(letter('R'), "fill the row at random");
    line(letter('C') + " and a number", "copy that row");
    line(letter('X') + " and a color", "switch it off or on, as your own note");
    line("- and a color", "in a puzzle, cross it out of the cursor's hole");
    line(letter('H') + ", " + letter('V'), "a hint; in a puzzle, all the hints so far");
  }
  line(letter('P'), "show or hide how many codes fit");
  line(letter('N') + ", " + letter('Q'), "start a new game, or give up; both ask first");
  line(letter('M') + ", ?, " + letter('K'), "the menu, the rules, or these keys");
  line("V, L", "after a game: the review, or a daily's lines to share");
  line("Page Up, Page Down", "scroll");
  line("Ctrl-Z, Ctrl-L", "suspend, or redraw");
  line("Esc twice, Ctrl-D", "quit; mastermind play --resume goes on with the game");
  return finish_text(scene, pen, {{key::enter, "back"}});
}

int draw_share(const Scene& scene) {
  Pen pen = open_page(scene, "Share");
  pen.text(share_lines(scene.game()));
  pen.skip();
  pen.text("These lines give nothing away. They are printed when you quit, ready to copy.",
           Tone::Quiet);
  return finish_text(scene, pen, {{key::enter, "back"}, {'Q', "quit"}});
}

}  // namespace mastermind::game
