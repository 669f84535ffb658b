#include "game/screen/panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "game/screen/event.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

/// A letter's button, in the case that is not a color.
Button letter_button(const Rules& rules, char letter, const char* label) {
  return {color_for_key(rules, letter) ? std::tolower(letter) : letter, label};
}

std::vector<Button> buttons_of(const Scene& scene) {
  const auto letter = [&](char key, const char* label) {
    return letter_button(scene.rules(), key, label);
  };
  if (scene.game().over() || scene.session.phase() == Phase::Failed) {
    std::vector<Button> buttons{{'N', "play again"}, {'M', "menu"}, {'?', "rules"}, {'Q', "quit"}};
    if (!scene.findings().review.empty()) buttons.insert(buttons.begin() + 1, {'V', "review"});
    return buttons;
  }
  std::vector<Button> buttons{{key::enter, "reply"}, {key::backspace, "clear"}};
  if (scene.game().mode() == Mode::Computer) {
    buttons.insert(buttons.end(), {{key::up, "row above"}, {key::down, "row below"}});
  } else {
    buttons[0].label = "guess";
    buttons.insert(buttons.end(), {letter('R', "random"), letter('C', "copy row"),
                                   letter('H', "hint"), letter('X', "color off")});
  }
  buttons.insert(buttons.end(), {letter('P', "count"),
                                 letter('N', "new game"),
                                 letter('M', "menu"),
                                 letter('Q', "give up"),
                                 {'?', "rules"},
                                 {key::escape, "quit"}});
  return buttons;
}

std::vector<Paragraph> message_after_game(const Scene& scene) {
  const Game& game = scene.game();
  const Findings& findings = scene.findings();
  const bool won =
      game.result == (game.mode() == Mode::Computer ? Result::OutOfRounds : Result::Broken);
  const std::string review = findings.reviewing         ? "Reviewing the game..."
                             : !findings.review.empty() ? review_summary(game, findings.review)
                                                        : sentence(findings.trouble);
  const std::string share = footer_text(scene);
  return {{result_text(game), won ? Tone::Good : Tone::Strong},
          {review},
          {columns_of(share) > scene.canvas.width() ? share : ""}};
}

std::vector<Paragraph> message_of_tip(const Rules& rules, const Tip& tip) {
  const auto key_for = [&](char letter) {
    return static_cast<char>(letter_button(rules, letter, "").key);
  };
  if (tip.guess) {
    return {{tip.text}, {fmt::format("{} again puts it in the row.", key_for('H')), Tone::Quiet}};
  }
  // A deduction that splits into cases can fill a page.
  const std::vector<std::string> parts = wrap(tip.text, 220);
  return {{parts.front() + (parts.size() > 1 ? "..." : "")},
          {fmt::format("{} shows the hints in full.", key_for('V')), Tone::Quiet}};
}

std::vector<Paragraph> message_of_turn(const Scene& scene) {
  const Game& game = scene.game();
  const Findings& findings = scene.findings();
  const Phase phase = scene.session.phase();
  if (!findings.trouble.empty()) return {{sentence(findings.trouble), Tone::Bad}};
  if (phase == Phase::Dealing) return {{"Making a puzzle..."}};
  if (phase == Phase::Thinking) return {{"Thinking..."}};
  if (findings.contradiction) {
    return {{contradiction_text(*findings.contradiction), Tone::Bad},
            {repairs_text(game, *findings.contradiction, 2)},
            {"Choose a row with ↑ ↓ and type its reply."}};
  }
  if (scene.view.correcting) {
    return {{fmt::format("Type the right reply to row {}.", *scene.view.correcting + 1)}};
  }
  if (findings.hinting) return {{"Looking for a hint..."}};
  if (findings.tip) return message_of_tip(game.rules(), *findings.tip);
  if (game.mode() == Mode::Computer) {
    return {{game.rows.empty() ? "Think of a secret, and mark this guess against it."
                               : "Mark this guess against your secret."}};
  }
  if (game.row_count() > game.given()) {
    return {{game.settings.rounds == game.row_count() + 1 ? "Last round!" : "", Tone::Strong}};
  }
  if (game.mode() == Mode::Puzzle) return {{"Only one code fits the given rows. Which?"}};
  if (game.mode() == Mode::Adversary) return {{"The secret will dodge you for as long as it can."}};
  return {{"Make your first guess."}};
}

std::vector<Paragraph> message_of(const Scene& scene) {
  const View& view = scene.view;
  if (!view.notice.empty())
    return {{view.notice, view.notice_is_refusal ? Tone::Bad : Tone::Plain}};
  if (scene.game().over()) return message_after_game(scene);
  if (view.prompt == Prompt::Leave) return {{"Press Esc again to quit.", Tone::Strong}};
  if (view.prompt == Prompt::ColorToSwitch)
    return {{"Switch which color off or on?", Tone::Strong}};
  if (view.prompt == Prompt::RowToCopy) {
    return {{"Copy which row? " + view.digits, Tone::Strong},
            {view.digits.empty() ? "" : "Type another digit, or Enter."}};
  }
  return message_of_turn(scene);
}

void draw_message(const Scene& scene, Pen& pen) {
  for (const Paragraph& paragraph : message_of(scene)) pen.text(paragraph.text, paragraph.tone);
}

std::string count_line(const Scene& scene) {
  const Phase phase = scene.session.phase();
  if (!scene.session.counting() || (phase != Phase::Guessing && phase != Phase::Replying))
    return "";
  return scene.findings().count ? count_text(*scene.findings().count) : "Counting...";
}

/// The colors, on a piece of board. A marker stands under the one that is picked.
void draw_tray(const Scene& scene, Pen& pen, bool top_edge) {
  const int colors = scene.rules().colors;
  const int most_in_line = (pen.width() - 1) / 4;
  const int lines = (colors + most_in_line - 1) / most_in_line;
  const int in_line = (colors + lines - 1) / lines;
  const Point corner = pen.at();
  const int top = top_edge ? 1 : 0;
  pen.canvas().fill({corner.x, corner.y, in_line * 4 + 1, top + 2 * lines},
                    scene.theme.board_paper());
  for (int color = 0; color < colors; ++color) {
    const Point at{corner.x + 1 + color % in_line * 4, corner.y + top + color / in_line * 2};
    const Glyphs peg = scene.theme.peg(scene.game(), color);
    pen.canvas().put(at, peg.text, peg.style, {Target::Kind::Color, color});
    if (scene.view.picked == color) {
      pen.canvas().put({at.x + 1, at.y + 1}, "▲", scene.theme.style(Tone::BoardText));
    }
  }
  pen.skip(top + 2 * lines);
}

std::string title_of(const Game& game) {
  constexpr std::array<std::string_view, 4> modes{"", "puzzle", "adversary", "computer"};
  const std::string_view mode = modes.at(static_cast<std::size_t>(game.mode()));
  const std::string_view preset = preset_name(game.rules());
  return std::string(!mode.empty() ? mode : preset == "bulls-and-cows" ? "bulls & cows" : preset);
}

/// Draws the panel's top with the first `extras` of the things that can be spared.
void draw_panel_top(const Scene& scene, Pen& pen, int extras) {
  if (extras >= 2) {
    pen.aside(title_of(scene.game()), Tone::Quiet);
    pen.text("MASTERMIND", Tone::Accent);
    pen.text(board_text(scene.rules()), Tone::Quiet);
    pen.skip();
  }
  draw_status(scene, pen);
  const std::string count = count_line(scene);
  pen.text(count.empty() ? " " : count);
  draw_tray(scene, pen, true);
  if (extras >= 3) {
    pen.skip();
    pen.legend(scene.rules());
  }
  pen.skip();
}

}  // namespace

void draw_status(const Scene& scene, Pen& pen) {
  const Game& game = scene.game();
  const int round =
      game.row_count() + (game.over() || scene.session.phase() == Phase::Stuck ? 0 : 1);
  const auto rounds = game.settings.rounds;
  pen.aside(clock_text(game.seconds), Tone::Strong);
  pen.text(
      fmt::format("Round {}{}", std::max(round, 1), rounds ? fmt::format(" of {}", *rounds) : ""),
      Tone::Strong);
}

void draw_side_panel(const Scene& scene, Area area) {
  Canvas nowhere(0, 0, true);
  const auto lines_of = [&](const auto& draw) {
    Pen pen(nowhere, scene.theme, {}, area.width);
    draw(pen);
    return pen.at().y;
  };
  const auto draw_buttons = [&](Pen& pen) { pen.buttons(buttons_of(scene), true); };
  const int button_lines = lines_of(draw_buttons);
  const int message_lines = lines_of([&](Pen& pen) { draw_message(scene, pen); });
  // The buttons are the last to be spared, after the legend and then the title.
  int extras = 3;
  while (extras > 0 && lines_of([&](Pen& pen) { draw_panel_top(scene, pen, extras); }) +
                               std::max(message_lines, 1) + 1 + button_lines >
                           area.height) {
    --extras;
  }
  Pen pen(scene.canvas, scene.theme, {area.x, area.y}, area.width);
  draw_panel_top(scene, pen, extras);
  draw_message(scene, pen);
  if (extras == 0) return;
  pen.skip(area.bottom() - button_lines - pen.at().y);
  draw_buttons(pen);
}

void draw_low_panel(const Scene& scene, Pen& pen, int board_width, bool all_buttons) {
  pen.canvas().fill({pen.at().x, pen.at().y, board_width, 2}, scene.theme.board_paper());
  draw_tray(scene, pen, false);
  const int message_y = pen.at().y;
  pen.text(count_line(scene));
  draw_message(scene, pen);
  // Room is kept for a message, so that the board does not move when one comes.
  pen.skip(std::max(0, message_y + 2 - pen.at().y));
  std::vector<Button> buttons = buttons_of(scene);
  std::erase_if(buttons, [&](const Button& button) {
    return !all_buttons &&
           std::string_view("NnQq?").find(static_cast<char>(button.key)) == std::string_view::npos;
  });
  pen.buttons(buttons, false);
}

std::string footer_text(const Scene& scene) {
  const Rules& rules = scene.rules();
  if (scene.game().over()) {
    const std::string command = share_command(scene.game());
    return command.empty() ? "" : "Share: " + command;
  }
  if (scene.game().mode() != Mode::Computer) {
    return "Type the colors, use the arrows, or click and drag.";
  }
  if (rules.feedback == Feedback::Positional)
    return "Type B, W or - for each hole, or click the marks.";
  if (rules.feedback == Feedback::Exact) return "Type the number of blacks, or click the marks.";
  return "Type blacks and whites, as in 2/1 or BBW, or click the marks.";
}

}  // namespace mastermind::game
