#include "game/draft.hpp"

#include <fmt/format.h>

#include <cctype>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

namespace mastermind::game {
namespace {

bool is_numeric(const std::string& text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0;
}

}  // namespace

GuessDraft::GuessDraft(int pegs) : pegs_(pegs) {
  for (int hole = 0; hole < pegs_; ++hole) now_.code = now_.code.with(hole, blank);
}

bool GuessDraft::empty() const {
  return code() == GuessDraft(pegs_).code();
}

std::optional<int> GuessDraft::next_empty() const {
  for (int hole = 0; hole < pegs_; ++hole) {
    if (code()[hole] == blank) return hole;
  }
  return {};
}

void GuessDraft::change(Code code) {
  earlier_.push_back(now_);
  now_.code = code;
  now_.typed_out = false;
}

void GuessDraft::undo() {
  if (earlier_.empty()) throw Error("there is no peg to take back");
  now_ = earlier_.back();
  earlier_.pop_back();
}

void GuessDraft::fill(Code code) {
  const bool starts_over = now_.typed_out;
  change(code);
  if (starts_over) point_at(0);
}

void GuessDraft::clear() {
  change(GuessDraft(pegs_).code());
  point_at(0);
}

void GuessDraft::point_at(int hole) {
  now_.cursor = hole;
  now_.typed_out = false;
}

void GuessDraft::move(int step) {
  point_at((cursor() + step + pegs_) % pegs_);
}

void GuessDraft::place(int color) {
  change(code().with(cursor(), color));
}

void GuessDraft::type(const Rules& rules, int color) {
  if (now_.typed_out) throw Error("the row is full; play it with Enter, or take back a peg");
  place(color);
  if (cursor() + 1 < pegs_) {
    move(1);
  } else if (next_empty() && !rules.blanks) {
    point_at(*next_empty());
  } else {
    now_.typed_out = true;
  }
}

void GuessDraft::cycle(const Game& game, int step) {
  const auto skipped = [&](int color) {
    if (color == blank) return !game.rules().blanks;
    return color >= game.rules().colors || game.switched_off[color];
  };
  constexpr int ring = blank + 1;
  int color = code()[cursor()];
  do {
    color = (color + step + ring) % ring;
  } while (skipped(color));
  place(color);
}

ReplyDraft::ReplyDraft(const Rules& rules, Reply reply) : text_(marks_of(rules, reply)) {}

Reply ReplyDraft::reply(const Rules& rules) const {
  if (!is_numeric(text_)) {
    const Reply by_hole =
        parse_reply({.pegs = rules.pegs, .feedback = Feedback::Positional}, marks(rules));
    if (rules.feedback == Feedback::Positional) return by_hole;
    return {.black = by_hole.black, .white = by_hole.white};
  }
  std::string text = text_;
  if (rules.feedback == Feedback::Counts) {
    if (text.find('/') == std::string::npos) text.insert(rules.pegs <= 9 ? 1 : text.size(), "/");
    if (text.back() == '/') text += '0';
  }
  return parse_reply(rules, text);
}

std::string ReplyDraft::marks(const Rules& rules) const {
  if (is_numeric(text_)) return marks_of(rules, reply(rules));
  return text_ + std::string(rules.pegs - text_.size(), '-');
}

bool ReplyDraft::takes(char key) {
  return std::string_view("0123456789/bBwW- ").find(key) != std::string_view::npos;
}

void ReplyDraft::type(const Rules& rules, char key) {
  const bool number = std::isdigit(key) != 0 || key == '/' || (key == ' ' && is_numeric(text_));
  if (number && rules.feedback == Feedback::Positional) {
    throw Error("type B, W or - for each hole in turn");
  }
  if (std::toupper(key) == 'W' && rules.feedback == Feedback::Exact) {
    throw Error("this board has black marks only");
  }
  ReplyDraft next;
  if (number == is_numeric(text_)) next.text_ = text_;
  next.text_ += key == ' ' ? (number ? '/' : '-') : static_cast<char>(std::toupper(key));
  if (next.text_ == "/") throw Error("type the number of blacks first");
  if (std::ssize(next.text_) > (number ? 5 : rules.pegs)) {
    throw Error(fmt::format("a reply has {} marks at most; Backspace clears it", rules.pegs));
  }
  next.reply(rules);
  *this = next;
}

void ReplyDraft::cycle(const Rules& rules, int hole) {
  text_ = marks(rules);
  char& mark = text_[hole];
  mark = mark == '-' ? 'B' : mark == 'B' && rules.feedback != Feedback::Exact ? 'W' : '-';
}

}  // namespace mastermind::game
