#pragma once

#include <termios.h>

#include <map>
#include <optional>
#include <utility>

#include "game/screen/canvas.hpp"
#include "game/screen/theme.hpp"

struct screen;

namespace mastermind::game {

/// Whether standard input and output are a terminal that can show the full screen.
bool has_full_screen();

/// The real terminal. It is put back as it was on destruction and during Ctrl-Z.
class CursesTerminal {
 public:
  CursesTerminal();
  CursesTerminal(const CursesTerminal&) = delete;
  CursesTerminal& operator=(const CursesTerminal&) = delete;
  ~CursesTerminal();

  const Theme& theme() const { return theme_; }
  /// An empty canvas of the window's size.
  Canvas canvas() const;
  void show(const Canvas& canvas);

  /// The next event, waiting up to `seconds` for one. A signal or a new size ends the wait.
  std::optional<Event> read(double seconds);
  /// Whether the input has ended, the terminal has gone or a signal has asked the program to end.
  bool closed() const;

 private:
  void report_mouse(bool on) const;
  void suspend();
  std::optional<Event> decode(int code);
  int pair_for(Style style);

  ::screen* screen_ = nullptr;
  termios modes_{};  ///< Those that the game runs in.
  Theme theme_;
  bool has_mouse_ = false;
  bool ended_ = false;
  std::map<std::pair<int, int>, int> pairs_;
};

}  // namespace mastermind::game
