#include "game/screen/controller.hpp"

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "game/screen/pages.hpp"
#include "game/words.hpp"

// Events, pages and the mouse. The keys are in keys.cpp.
namespace mastermind::game {

Controller::Controller(Session& session, const Theme& theme, bool open_menu)
    : session_(session), theme_(theme), view_{.guess = GuessDraft(game().rules().pegs)} {
  open(open_menu ? Page::Menu : is_beginner(game().rules()) ? Page::Rules : Page::Board);
}

void Controller::handle(const Event& event) {
  const Target target = picture_.target_at(event.point);
  // A peg leaves the notice until it is let go, so that nothing moves under the pointer.
  const bool on_peg = target.kind == Target::Kind::Color || target.kind == Target::Kind::Peg ||
                      target.kind == Target::Kind::Hole;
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
        return drag(event.point);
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
  const auto& contradiction = session_.findings().contradiction;
  if (contradiction && !view_.correcting) choose_row(contradiction->conflict.back());
  picture_ = std::move(canvas);
  const Drawn drawn = draw_page({picture_, theme_, session_, view_});
  fits_ = drawn.fits;
  view_.scroll = std::min(view_.scroll, drawn.most_scroll);
  return picture_;
}

void Controller::open(Page page) {
  view_.page = page;
  view_.scroll = 0;
  if (page == Page::Menu) view_.menu = {.settings = game().settings};
  if (page == Page::Rules) rules_seen_ = true;
}

void Controller::start(const Settings& settings) {
  const Game old = game();
  session_.new_game(settings);
  view_ = {.guess = GuessDraft(game().rules().pegs)};
  if (!old.over() && old.secret && old.row_count() > old.given()) {
    view_.notice = "The last secret was " + to_string(old.rules(), *old.secret) + '.';
  }
  if (is_beginner(game().rules()) && !rules_seen_) open(Page::Rules);
}

void Controller::scroll(int lines) {
  view_.scroll = std::max(0, view_.scroll + (view_.page == Page::Board ? -lines : lines));
}

void Controller::toggle(int color) {
  session_.switch_color(color, game().switched_off[color]);
}

void Controller::click(Target target) {
  pressed_ = target;
  view_.drag.reset();
  if (target.kind == Target::Kind::Key) return press(target.value);
  const Prompt prompt = std::exchange(view_.prompt, Prompt::None);
  const bool on_row = target.kind == Target::Kind::Row || target.kind == Target::Kind::Peg;
  const bool on_color = target.kind == Target::Kind::Color || target.kind == Target::Kind::Peg;
  if (target.kind == Target::Kind::Choice) {
    view_.menu.line = target.row;
    if (target.value != 0) view_.menu.turn(target.value);
  } else if (target.kind == Target::Kind::Mark) {
    view_.reply.cycle(game().rules(), target.value);
  } else if (prompt == Prompt::ColorToSwitch && on_color && target.value != blank) {
    pressed_ = {};
    toggle(target.value);
  } else if (prompt == Prompt::RowToCopy && on_row) {
    view_.guess.fill(game().rows[target.row].guess);
  } else if (on_row && game().mode() == Mode::Computer && !game().over()) {
    choose_row(target.row);
  }
}

/// The color of the peg that the button went down on.
std::optional<int> Controller::held_color() const {
  if (game().over() || game().mode() == Mode::Computer) return {};
  if (pressed_.kind == Target::Kind::Hole) return view_.guess.code()[pressed_.value];
  if (pressed_.kind != Target::Kind::Color && pressed_.kind != Target::Kind::Peg) return {};
  return pressed_.value;
}

void Controller::drag(Point point) {
  if (const auto color = held_color()) view_.drag = Drag{*color, point};
}

void Controller::release(Target target) {
  const std::optional<int> color = held_color();
  const Target from = std::exchange(pressed_, {});
  view_.drag.reset();
  if (!color) return;
  view_.notice.clear();
  if (target.kind == Target::Kind::Color && target == from) {
    view_.picked = view_.picked == color ? std::nullopt : color;
  }
  if (target.kind != Target::Kind::Hole) return;
  GuessDraft& guess = view_.guess;
  guess.point_at(target.value);
  if (target != from) {
    if (from.kind == Target::Kind::Hole) {
      guess.fill(guess.code().with(from.value, guess.code()[target.value]));
    }
    guess.place(*color);
  } else if (view_.picked && view_.picked != color) {
    guess.place(*view_.picked);
  } else {
    view_.picked.reset();
    guess.cycle(game(), 1);
  }
}

void Controller::right_click(Target target) {
  if (target.kind == Target::Kind::Hole) {
    view_.guess.point_at(target.value);
    view_.guess.place(blank);
  } else if (target.kind == Target::Kind::Color || target.kind == Target::Kind::Peg) {
    if (target.value != blank) toggle(target.value);
  }
}

}  // namespace mastermind::game
