#include <utility>

#include "game/screen/controller.hpp"

// What the mouse does.
namespace mastermind::game {

void Controller::click(Target target) {
  pressed_ = target;
  view_.drag.reset();
  if (target.kind == Target::Kind::Key) return press(target.value);
  const Prompt prompt = std::exchange(view_.prompt, Prompt::None);
  const bool on_row = target.kind == Target::Kind::Row || target.kind == Target::Kind::Peg;
  const bool on_color = target.has_peg() && target.value != blank;
  if (target.kind == Target::Kind::Choice) {
    view_.menu.line = target.row;
    if (target.value != 0) view_.menu.turn(target.value);
  } else if (target.kind == Target::Kind::Mark) {
    view_.reply.cycle(game().rules(), target.value);
  } else if (target.kind == Target::Kind::Switch) {
    toggle(target.value);
  } else if (target.kind == Target::Kind::Pencil) {
    session_.pencil(target.row, target.value);
  } else if (prompt == Prompt::ColorToPencil && on_color) {
    pressed_ = {};
    session_.pencil(view_.guess.cursor(), target.value);
  } else if (prompt == Prompt::ColorToSwitch && on_color) {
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
  return pressed_.has_peg() ? std::optional(pressed_.value) : std::nullopt;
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
  if (target != from && from.kind == Target::Kind::Hole) {
    const Code code = guess.code();
    guess.fill(code.with(from.value, code[target.value]).with(target.value, *color));
  } else if (target != from) {
    guess.place(*color);
  } else if (view_.picked && view_.picked != color) {
    guess.place(*view_.picked);
  } else {
    view_.picked.reset();
    guess.cycle(game(), 1);
  }
}

void Controller::right_click(Target target) {
  view_.prompt = Prompt::None;
  if (target.kind == Target::Kind::Hole) {
    view_.guess.point_at(target.value);
    view_.guess.place(blank);
  } else if (target.has_peg() && target.value != blank) {
    toggle(target.value);
  }
}

}  // namespace mastermind::game
