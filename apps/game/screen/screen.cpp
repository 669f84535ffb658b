#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "game/screen/controller.hpp"
#include "game/screen/curses_terminal.hpp"
#include "game/views.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

/// Returns whether the board was ever on view.
bool run_screen(Session& session, bool open_menu) {
  using Clock = std::chrono::steady_clock;
  CursesTerminal terminal;
  Controller controller(session, terminal.theme(), open_menu);
  Clock::time_point last = Clock::now();
  while (!controller.finished() && !terminal.closed()) {
    session.wait(0);
    terminal.show(controller.draw(terminal.canvas()));
    const auto event = terminal.read(session.busy() ? 0.04 : 0.25);
    const Clock::time_point now = Clock::now();
    // A long gap is time spent suspended, not playing.
    controller.pass_time(std::min(std::chrono::duration<double>(now - last).count(), 1.0));
    last = now;
    if (!event) continue;
    const bool was_busy = session.busy();
    controller.handle(*event);
    // Most analysis takes less than a blink, and then needs no word that it is under way.
    if (!was_busy) session.wait(0.03);
  }
  return session.game().seconds > 0 || session.last_daily();
}

}  // namespace

void play_on_screen(Session& session, bool open_menu) {
  const bool played = run_screen(session, open_menu);
  session.save();
  if (!played) return;
  // The screen is gone now, so this is what stays in the terminal.
  const Game& game = session.game();
  if (session.last_daily() && (game.day.empty() || !game.over())) {
    fmt::print("{}\n\n", in_locale(share_lines(*session.last_daily())));
  }
  fmt::print("{}\n", session.is_saved() ? std::string(saved_text) : farewell_text(game));
}

}  // namespace mastermind::game
