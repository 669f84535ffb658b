#include "game/screen/controller.hpp"

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "game/screen/pages.hpp"
#include "game/words.hpp"

// Events and pages. The rest is in keys.cpp and mouse.cpp.
namespace mastermind::game {

Controller::Controller(Session& session, const Theme& theme, bool open_menu)
    : session_(session), theme_(theme), view_{.guess = GuessDraft(game().rules().pegs)} {
  open(open_menu                                              ? Page::Menu
       : is_beginner(game().rules()) && !session.is_resumed() ? Page::Rules
                                                              : Page::Board);
  if (session.is_resumed()) view_.notice = occasion_text(session);
}

void Controller::handle(const Event& event) {
  const Target target = picture_.target_at(event.point);
  // A peg leaves the notice until it is let go, so that nothing moves under the pointer.
  const bool on_peg = target.has_peg() || target.kind == Target::Kind::Hole;
  if (event.kind == Event::Kind::Key || (event.kind == Event::Kind::Press && !on_peg)) {
    view_.notice.clear();
  }
  try {
    switch (event.kind) {
      case Event::Kind::Key:
        return press(event.value);
      case Event::Kind::Press:
        return click(target);
      case Event::Kind::Drag:
        if (const auto color = held_color()) view_.drag = Drag{*color, event.point};
        return;
      case Event::Kind::Release:
        return release(target);
      case Event::Kind::RightClick:
        return right_click(target);
      case Event::Kind::Wheel:
        return scroll(event.value);
    }
  } catch (const Error& error) {
    view_.notice = sentence(error.what());
    view_.notice_is_refusal = true;
  }
}

void Controller::pass_time(double seconds) {
  if (view_.page == Page::Board && fits_) session_.pass_time(seconds);
}

const Canvas& Controller::draw(Canvas canvas) {
  // A refusal may have been only that it was not yet the player's turn.
  if (std::exchange(drawn_phase_, session_.phase()) != session_.phase() &&
      view_.notice_is_refusal) {
    view_.notice.clear();
  }
  if (const Store* store = session_.store();
      store != nullptr && notes_seen_ < store->notes().size()) {
    view_.notice = sentence(store->notes()[notes_seen_]);
    view_.notice_is_refusal = false;
    notes_seen_ = store->notes().size();
  }
  const auto& contradiction = session_.findings().contradiction;
  if (contradiction && !view_.correcting) choose_row(contradiction->conflict.back());
  picture_ = std::move(canvas);
  const std::optional<int> most_scroll = draw_page({{picture_, theme_}, session_, view_});
  fits_ = most_scroll.has_value();
  view_.scroll = std::min(view_.scroll, most_scroll.value_or(0));
  return picture_;
}

void Controller::open(Page page) {
  view_.page = page;
  view_.scroll = 0;
  if (page == Page::Menu) view_.menu = Menu(game().settings);
  if (page == Page::Rules) rules_seen_ = true;
}

void Controller::start(const Settings& settings) {
  const Game old = game();
  session_.new_game(settings);
  view_ = {.guess = GuessDraft(game().rules().pegs)};
  if (session_.is_resumed()) view_.notice = occasion_text(session_);
  if (!old.over() && old.secret && old.guesses() > 0) {
    view_.notice = "The last secret was " + spell(old.rules(), *old.secret) + '.';
  }
  if (is_beginner(game().rules()) && !rules_seen_) open(Page::Rules);
}

void Controller::resume() {
  if (!session_.resume([](const Game&) { return true; })) throw Error("no other game is saved");
  view_ = {.guess = GuessDraft(game().rules().pegs), .notice = occasion_text(session_)};
}

void Controller::scroll(int lines) {
  view_.scroll = std::max(0, view_.scroll + (view_.page == Page::Board ? -lines : lines));
}

void Controller::toggle(int color) {
  session_.switch_color(color, game().switched_off[color]);
  if (game().switched_off[color] && view_.picked == color) view_.picked.reset();
}

}  // namespace mastermind::game
