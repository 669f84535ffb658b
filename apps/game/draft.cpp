#include "game/draft.hpp"

#include <fmt/core.h>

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
  clear();
}

bool GuessDraft::empty() const {
  return code_ == GuessDraft(pegs_).code_;
}

void GuessDraft::clear() {
  for (int hole = 0; hole < pegs_; ++hole) code_ = code_.with(hole, blank);
  cursor_ = 0;
}

void GuessDraft::move(int step) {
  cursor_ = (cursor_ + step + pegs_) % pegs_;
}

void GuessDraft::place(int color) {
  code_ = code_.with(cursor_, color);
}

void GuessDraft::cycle(const Game& game, int step) {
  const auto skipped = [&](int color) {
    if (color == blank) return !game.rules().blanks;
    return color >= game.rules().colors || game.switched_off[color];
  };
  constexpr int ring = blank + 1;
  int color = code_[cursor_];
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
