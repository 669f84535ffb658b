#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include <mastermind/error.hpp>

#include "game/screen/controller.hpp"

// What each key does on each page.
namespace mastermind::game {
namespace {

constexpr int page_lines = 8;

/// The key as a command: letters in lowercase, and W, A, S and D as arrows.
int as_command(int key) {
  const int lower = key >= 'A' && key <= 'Z' ? std::tolower(key) : key;
  if (lower == 'w') return key::up;
  if (lower == 'a') return key::left;
  if (lower == 's') return key::down;
  return lower == 'd' ? key::right : lower;
}

/// Which way an arrow goes through a row or a list.
int step_of(int arrow) {
  return arrow == key::up || arrow == key::left ? -1 : 1;
}

}  // namespace

void Controller::press(int key) {
  const int meaning = as_command(key);
  if (fits_ && answer_yes_or_no(meaning)) return;
  const bool warned = view_.prompt == Prompt::Repeat;
  if (!fits_) {
    finished_ = meaning == 'q' || key == key::escape;
  } else if (key == key::page_up || key == key::page_down) {
    scroll(key == key::page_up ? -page_lines : page_lines);
  } else if (view_.page == Page::Menu) {
    press_in_menu(meaning);
  } else if (view_.page != Page::Board) {
    press_in_text(meaning);
  } else if (!session_.is_open()) {
    press_after_game(meaning);
  } else if (!answer_prompt(key)) {
    view_.scroll = 0;
    if (game().mode() == Mode::Computer) return edit_reply(key);
    edit_guess(key, warned);
  }
}

void Controller::press_in_menu(int key) {
  Menu& menu = view_.menu;
  if (key == key::up || key == key::down) menu.move(step_of(key));
  if (key == key::left || key == key::right || key == ' ') menu.turn(step_of(key));
  if (key == key::enter || key == 'n') {
    check_settings(menu.settings);
    if (game().over() || (game().rows.empty() && game().day.empty())) return start(menu.settings);
    view_.prompt = Prompt::NewGame;
  }
  if (key == 'r') return resume();
  if (key == key::escape || key == 'm') open(Page::Board);
  if (key == 'q') finished_ = true;
}

void Controller::press_in_text(int key) {
  if (key == key::up || key == key::down) return scroll(step_of(key));
  if (game().over() && (key == 'n' || key == 'q' || key == 'm')) return press_after_game(key);
  // A word typed to get past the rules, such as START, must not reach the board.
  if (view_.page == Page::Rules && key != key::enter && key != key::escape && key != '?') return;
  open(Page::Board);
}

void Controller::press_after_game(int key) {
  view_.prompt = Prompt::None;
  if (key == key::up || key == key::down) scroll(step_of(key));
  if (key == 'n') start(game().settings);
  if (key == 'm') open(Page::Menu);
  if (key == '?' || key == 'r') open(Page::Rules);
  if (key == 'k') open(Page::Keys);
  if (key == 'l' && !game().day.empty() && game().over()) open(Page::Share);
  if (key == 'v' && !session_.findings().review.empty()) open(Page::Review);
  if (key == 'q' || key == key::escape) finished_ = true;
}

/// Returns whether such a question was open. Only Y says yes, so that no stray key can.
bool Controller::answer_yes_or_no(int key) {
  if (!asks_yes_or_no(view_.prompt)) return false;
  const Prompt prompt = std::exchange(view_.prompt, Prompt::None);
  if (key == 'y' && prompt == Prompt::GiveUp) session_.give_up();
  if (key == 'y' && prompt == Prompt::NewGame) {
    start(view_.page == Page::Menu ? view_.menu.settings : game().settings);
  }
  return true;
}

/// Returns whether the key was spent on the prompt. Any other key drops the prompt and acts.
bool Controller::answer_prompt(int key) {
  const Prompt prompt = std::exchange(view_.prompt, Prompt::None);
  if (prompt == Prompt::Leave) finished_ = key == key::escape;
  if (prompt == Prompt::Repeat) return key == key::escape;
  if (const auto color = color_for_key(game().rules(), key)) {
    if (prompt == Prompt::ColorToSwitch) toggle(*color);
    if (prompt == Prompt::ColorToPencil) session_.pencil(view_.guess.cursor(), *color);
    if (prompt == Prompt::ColorToSwitch || prompt == Prompt::ColorToPencil) return true;
  }
  if (prompt == Prompt::RowToCopy) {
    const bool digit = key >= '0' && key <= '9';
    if (digit) view_.digits += static_cast<char>(key);
    if (digit || (key == key::enter && !view_.digits.empty())) {
      const int number = std::stoi(view_.digits);
      if (digit && number > 0 && number * 10 <= game().row_count()) {
        view_.prompt = prompt;
      } else {
        view_.guess.fill(guess_of_row(game(), number));
      }
      return true;
    }
  }
  return prompt != Prompt::None && (key == key::escape || key == key::enter);
}

void Controller::edit_guess(int key, bool warned) {
  GuessDraft& guess = view_.guess;
  const auto color = key == ' ' || key == '_' ? blank : color_for_key(game().rules(), key);
  if (color) return guess.type(game().rules(), *color);
  const int meaning = as_command(key);
  if (meaning == key::left || meaning == key::right) return guess.move(step_of(meaning));
  if (meaning == key::up || meaning == key::down) return guess.cycle(game(), -step_of(meaning));
  if (key == key::backspace) return guess.clear();
  if (key == key::remove) return guess.place(blank);
  if (key == key::enter) return submit(warned);
  if (key == '<' || key == ',') return pick(-1);
  if (key == '>' || key == '.') return pick(1);
  if (meaning == 'u') return guess.undo();
  if (meaning == 'f') return act(warned);
  if (meaning == 'r') return guess.fill(session_.random_guess());
  if (meaning == 'h') return hint();
  if (key == '-' && game().mode() == Mode::Puzzle) {
    view_.prompt = Prompt::ColorToPencil;
  } else if (meaning == 'c') {
    if (game().rows.empty()) throw Error("there is no row to copy yet");
    view_.prompt = Prompt::RowToCopy;
    view_.digits.clear();
  } else if (meaning == 'x') {
    view_.prompt = Prompt::ColorToSwitch;
  } else {
    command(meaning);
  }
}

void Controller::pick(int step) {
  const int colors = game().rules().colors;
  int color = view_.picked.value_or(step > 0 ? -1 : 0);
  do {
    color = (color + step + colors) % colors;
  } while (game().switched_off[color]);
  view_.picked = color;
}

void Controller::act(bool warned) {
  GuessDraft& guess = view_.guess;
  const std::optional<int> hole = guess.next_empty();
  if (!hole) return submit(warned);
  if (!view_.picked) throw Error("choose a color first: click it in the tray, or press < or >");
  guess.point_at(*hole);
  guess.type(game().rules(), *view_.picked);
}

void Controller::submit(bool warned) {
  // Even with blanks, an empty row is Enter pressed twice and not worth a round.
  if (view_.guess.empty()) throw Error("the row is empty; put some pegs in it first");
  if (!warned && row_with(game(), view_.guess.code())) {
    view_.prompt = Prompt::Repeat;
    return;
  }
  session_.guess(view_.guess.code());
  view_.submitted = view_.guess.code();
  view_.guess = GuessDraft(game().rules().pegs);
}

void Controller::hint() {
  const auto& tip = session_.findings().tip;
  if (tip && tip->guess) return view_.guess.fill(*tip->guess);
  session_.ask_for_hint();
}

void Controller::edit_reply(int key) {
  const Rules& rules = game().rules();
  const int rows = game().row_count();
  const bool typed = key <= '~' && ReplyDraft::takes(static_cast<char>(key));
  // Marks typed ahead would be taken for the reply to a guess that the player has not seen.
  if ((typed || key == key::enter) && session_.phase() == Phase::Thinking) {
    throw Error("the computer has not guessed yet");
  }
  if (typed) {
    if (std::exchange(view_.reply_is_old, false)) view_.reply.clear();
    view_.reply.type(rules, static_cast<char>(key));
  } else if (key == key::backspace || key == key::remove) {
    view_.reply.clear();
  } else if (key == key::up || key == key::down) {
    const int last = session_.phase() == Phase::Stuck ? rows - 1 : rows;
    const int row = std::clamp(view_.correcting.value_or(rows) + step_of(key), 0, last);
    choose_row(row < rows ? std::optional(row) : std::nullopt);
  } else if (key == key::enter) {
    if (view_.correcting) {
      session_.correct(*view_.correcting + 1, view_.reply.reply(rules));
    } else {
      session_.reply(view_.reply.reply(rules));
    }
    choose_row({});
  } else {
    command(as_command(key));
  }
}

void Controller::choose_row(std::optional<int> row) {
  view_.correcting = row;
  view_.reply = row ? ReplyDraft(game().rules(), game().rows[*row].reply) : ReplyDraft();
  view_.reply_is_old = row.has_value();
}

void Controller::command(int key) {
  if (key == 'm') return open(Page::Menu);
  if (key == '?') return open(Page::Rules);
  if (key == 'v' && !session_.deductions_told().empty()) return open(Page::Hints);
  if (key == 'p') return session_.set_counting(!session_.counting());
  if (key == 'k') return open(Page::Keys);
  if (key == 'n' || key == 'q' || key == key::escape) {
    view_.prompt = key == 'n' ? Prompt::NewGame : key == 'q' ? Prompt::GiveUp : Prompt::Leave;
  } else if (key <= '~' && game().mode() != Mode::Computer) {
    throw Error(fmt::format("{} is not a color here; use one of {}",
                            quote(std::string(1, static_cast<char>(key))),
                            symbols_of(game().rules())));
  }
}

}  // namespace mastermind::game
