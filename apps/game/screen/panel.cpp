#include "game/screen/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "game/screen/canvas.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

std::vector<Button> buttons_of(const Scene& scene) {
  const Game& game = scene.game();
  const auto letter = [&](char key, const char* label) {
    return Button{command_key(scene.rules(), key), label};
  };
  if (!scene.session.is_open()) {
    std::vector<Button> buttons{{'N', "play again"}, {'M', "menu"}, {'?', "rules"}, {'Q', "quit"}};
    if (!game.day.empty() && game.over()) buttons.insert(buttons.begin() + 1, {'L', "share"});
    if (!scene.findings().review.empty()) buttons.insert(buttons.begin() + 1, {'V', "review"});
    return buttons;
  }
  if (asks_yes_or_no(scene.view.prompt)) return {{'Y', "yes"}, {'N', "no"}};
  std::vector<Button> buttons{{key::enter, "reply"}, {key::backspace, "clear"}};
  if (game.mode() == Mode::Computer) {
    buttons.insert(buttons.end(), {{key::up, "row above"}, {key::down, "row below"}});
  } else {
    buttons[0].label = "guess";
    buttons.insert(buttons.end(),
                   {letter('U', "take back"), letter('X', "color off"),
                    game.mode() == Mode::Puzzle ? Button{'-', "pencil"} : letter('R', "random"),
                    letter('C', "copy row"), letter('H', "hint")});
  }
  buttons.insert(buttons.end(), {letter('P', "count"),
                                 letter('N', "new game"),
                                 letter('Q', "give up"),
                                 letter('M', "menu"),
                                 letter('K', "all keys"),
                                 {'?', "rules"},
                                 {key::escape, "quit"}});
  return buttons;
}

std::string count_line(const Scene& scene) {
  const Phase phase = scene.session.phase();
  if (!scene.session.counting() || (phase != Phase::Guessing && phase != Phase::Replying))
    return "";
  return scene.findings().count ? count_text(*scene.findings().count) : "Counting...";
}

std::string_view title_of(const Game& game) {
  if (!game.day.empty()) return "daily";
  if (game.mode() != Mode::Standard) return mode_words.at(static_cast<std::size_t>(game.mode()));
  const std::string_view preset = preset_name(game.rules());
  return preset == "bulls-and-cows" ? "bulls & cows" : preset;
}

void draw_panel_top(const Scene& scene, Pen& pen, Detail detail) {
  if (detail >= Detail::Title) {
    pen.aside(title_of(scene.game()), Tone::Quiet);
    pen.text("MASTERMIND", Tone::Accent);
    pen.text(board_text(scene.rules()), Tone::Quiet);
    pen.skip();
  }
  draw_status(scene, pen);
  const std::string count = count_line(scene);
  pen.text(count.empty() ? " " : count);
  draw_tray(scene, pen, detail);
  draw_action(scene, pen);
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
      fmt::format(
          "Round {}{}{}", std::max(round, 1), rounds ? fmt::format(" of {}", *rounds) : "",
          game.grade ? ", " + to_string(*game.grade) + (pen.width() >= 34 ? " puzzle" : "") : ""),
      Tone::Strong);
}

void draw_side_panel(const Scene& scene, Area area) {
  const auto lines_of = std::bind_front(measure, scene.theme, area.width);
  const auto draw_buttons = [&](Pen& pen) { pen.buttons(buttons_of(scene), true); };
  const int buttons_y = area.bottom() - lines_of(draw_buttons);
  // Room is kept for a short message and for all buttons, so that the tray seldom moves.
  const int message_lines = std::max(3, lines_of([&](Pen& pen) { draw_message(scene, pen); }));
  const int room = (scene.game().over() ? buttons_y : std::min(buttons_y, area.bottom() - 7)) -
                   area.y - message_lines;
  const auto top_lines = [&](Detail detail) {
    return lines_of([&](Pen& pen) { draw_panel_top(scene, pen, detail); });
  };
  const Detail detail = top_lines(Detail::Air) + 4 <= room ? Detail::Air
                        : top_lines(Detail::Title) <= room ? Detail::Title
                        : top_lines(Detail::Names) <= room ? Detail::Names
                                                           : Detail::Buttons;
  Pen pen(scene, {area.x, area.y}, area.width);
  draw_panel_top(scene, pen, detail);
  draw_message(scene, pen);
  const int legend_y = buttons_y - 1 - lines_of([&](Pen& probe) { probe.legend(scene.rules()); });
  if (legend_y >= pen.at().y) {
    pen.skip(legend_y - pen.at().y);
    pen.legend(scene.rules());
  }
  if (buttons_y < pen.at().y) return;
  pen.skip(buttons_y - pen.at().y);
  draw_buttons(pen);
}

void draw_low_panel(const Scene& scene, Pen& pen, int board_width, Detail detail) {
  pen.fill({pen.at().x, pen.at().y, board_width, 2}, Tone::Surface);
  draw_tray(scene, pen, detail);
  draw_action(scene, pen);
  const int message_y = pen.at().y;
  pen.text(count_line(scene));
  draw_message(scene, pen);
  // Room is kept for a message, so that the board does not move when one comes.
  pen.skip(std::max(0, message_y + 2 - pen.at().y));
  std::vector<Button> buttons = buttons_of(scene);
  const std::string_view kept = scene.game().over() ? "NQ?" : "YNnKk?";
  std::erase_if(buttons, [&](const Button& button) {
    return detail == Detail::Message &&
           kept.find(static_cast<char>(button.key)) == std::string_view::npos;
  });
  pen.buttons(buttons, false);
}

}  // namespace mastermind::game
