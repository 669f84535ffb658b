#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "game/screen/canvas.hpp"
#include "game/screen/pages.hpp"
#include "game/screen/panel.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

void draw_menu_line(const Scene& scene, Pen& pen, int line, const Menu::Entry& entry) {
  const bool current = line == scene.view.menu.line;
  const Tone tone = current ? Tone::BoardText : Tone::Board;
  const auto choice = [&](int step) { return Target{Target::Kind::Choice, step, line}; };
  const Point at = pen.at();
  pen.fill({at.x, at.y, pen.width(), 1}, current ? Tone::CurrentRow : Tone::Plain, choice(0));
  pen.put(at, (current ? "› " : "  ") + entry.name, tone);
  const int x = pen.put({at.x + pen.width() - 24, at.y}, " ‹ ", tone, choice(-1));
  pen.put({x, at.y}, fmt::format("{:^17} › ", entry.value), tone, choice(1));
  pen.skip();
}

/// The player's games of the kind that the menu shows, beside perfect play.
void draw_statistics(const Scene& scene, Pen& pen) {
  const Settings& settings = scene.view.menu.settings;
  const Store* const store = scene.session.store();
  if (settings.mode == Mode::Computer) return;
  const Tally tally = store != nullptr ? store->state().statistics.of(kind_of(settings)) : Tally{};
  const auto perfect = settings.mode != Mode::Puzzle ? perfect_play(settings.rules) : std::nullopt;
  const auto line = [&](const char* name, const auto& yours, const std::string& best = "") {
    pen.text(fmt::format("{:<15}{:>6}{:>9}", name, yours, best));
  };
  const auto mean = [](double total, double count) { return fmt::format("{:.2f}", total / count); };
  pen.text(fmt::format("{:<15}{:>6}{:>9}", "Statistics", "You", perfect ? "Perfect" : ""),
           Tone::Accent);
  line("Played", tally.played);
  line("Won", tally.won);
  // The average of perfect play is over all secrets, which is not what the adversary deals.
  line("Average guesses", tally.won > 0 ? mean(tally.guesses, tally.won) : "-",
       perfect && settings.mode == Mode::Standard
           ? mean(perfect->total, count_secrets(settings.rules))
           : "");
  line("Most guesses", tally.won > 0 ? std::to_string(tally.most) : "-",
       perfect ? std::to_string(perfect->worst) : "");
  line("Won with hints", tally.hinted);
  line("Wins in a row", tally.streak);
  pen.skip();
  pen.text(perfect ? "Perfect play is proven: no strategy has a lower figure. Your guesses are "
                     "those of your wins."
           : settings.mode == Mode::Puzzle
               ? "A puzzle can always be solved in one guess."
               : "For perfect play on this board, see mastermind solve.",
           Tone::Quiet);
}

std::vector<Button> menu_buttons(const Scene& scene) {
  if (asks_yes_or_no(scene.view.prompt)) return {{'Y', "yes"}, {'N', "no"}};
  std::vector<Button> buttons{{key::enter, "start"}, {key::escape, "back"}, {'Q', "quit"}};
  const Store* const store = scene.session.store();
  if (store != nullptr && store->find([](const Game&) { return true; }) != nullptr) {
    buttons.insert(buttons.begin() + 1, {'R', "resume"});
  }
  return buttons;
}

}  // namespace

int draw_menu(const Scene& scene) {
  const Menu& menu = scene.view.menu;
  const auto entries = menu.entries();
  const bool wide = scene.canvas.width() >= 80;
  const bool roomy = scene.canvas.height() >= (wide ? 22 : 32);
  const Pen page = centered_pen(scene, wide ? 78 : 44,
                                roomy ? std::max(1, (scene.canvas.height() - 22) / 3) : 0);
  Pen pen(scene, page.at(), std::min(page.width(), 44));
  if (wide) {
    Pen beside(scene, {page.at().x + 48, page.at().y + (roomy ? 3 : 1)}, 30);
    draw_statistics(scene, beside);
  }
  pen.aside("new game", Tone::Quiet);
  pen.text("MASTERMIND", Tone::Accent);
  pen.skip(roomy ? 1 : 0);
  pen.fill({pen.at().x, pen.at().y, pen.width(), Menu::LineCount + (roomy ? 3 : 0)}, Tone::Surface);
  for (int line = 0; line < Menu::LineCount; ++line) {
    if (roomy && (line == 0 || line == Menu::Pegs)) pen.skip();
    draw_menu_line(scene, pen, line, entries.at(line));
  }
  pen.skip(roomy ? 2 : 0);
  const int help_y = pen.at().y;
  const std::string& notice = scene.view.notice;
  if (asks_yes_or_no(scene.view.prompt)) {
    pen.text(question_text(scene.view.prompt), Tone::Strong);
  } else {
    pen.text(notice.empty() ? entries.at(menu.line).help : notice,
             notice.empty() ? Tone::Plain : Tone::Bad);
  }
  pen.skip(std::max(0, help_y + 3 - pen.at().y));
  pen.buttons(menu_buttons(scene), false);
  pen.skip();
  if (!wide && pen.at().y + 7 <= scene.canvas.height()) {
    draw_statistics(scene, pen);
  } else if (roomy) {
    pen.text("Arrows or clicks change the settings.", Tone::Quiet);
    pen.text("For the solver, see mastermind --help.", Tone::Quiet);
  }
  return 0;
}

}  // namespace mastermind::game
