#include "game/screen/curses_terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <mastermind/error.hpp>

#include "cli/terminal.hpp"

// Without this, curses defines macros named move, clear and erase.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace mastermind::game {
namespace {

constexpr int sgr_mouse_key = KEY_MAX + 1000;
constexpr int x10_mouse_key = KEY_MAX + 1001;
constexpr int control_d = 4;
constexpr int control_l = 12;

volatile std::sig_atomic_t suspend_asked = 0;
volatile std::sig_atomic_t hung_up = 0;

void on_terminal_signal(int signal) {
  (signal == SIGTSTP ? suspend_asked : hung_up) = 1;
}

bool has_capability(const char* name) {
  return tigetstr(name) != nullptr;
}

/// The next byte of an escape sequence, or ERR if the sequence breaks off.
int next_byte() {
  wtimeout(stdscr, 200);
  const int byte = wgetch(stdscr);
  wtimeout(stdscr, 0);
  return byte;
}

/// Reads the rest of a control sequence: up to three numbers, and the byte that ends it.
std::pair<std::array<int, 3>, int> read_sequence() {
  std::array<int, 3> numbers{};
  std::size_t index = 0;
  int byte = next_byte();
  for (; byte >= ' ' && byte < '@'; byte = next_byte()) {
    if (byte == ';') ++index;
    if (byte >= '0' && byte <= '9' && index < numbers.size()) {
      numbers.at(index) = std::min(numbers.at(index) * 10 + byte - '0', 100'000);
    }
  }
  return {numbers, byte};
}

/// Reads an xterm mouse report. Curses can too, but it merges and reorders reports that arrive
/// together, as those of a quick drag do.
std::optional<Event> read_mouse(bool sgr) {
  const auto [numbers, last] =
      sgr ? read_sequence()
          : std::pair{std::array{next_byte() - 32, next_byte() - 32, next_byte() - 32}, int{'M'}};
  const auto [bits, column, line] = numbers;
  if ((last != 'M' && last != 'm') || std::min({bits, column, line}) < 0) return {};
  const Point point{column - 1, line - 1};
  const int button = bits & ~0b11100;  // Without Shift, Alt and Ctrl.
  if (button == 3 || (button == 0 && last == 'm')) return Event{Event::Kind::Release, 0, point};
  if (last == 'm') return {};
  if (button == 0) return Event{Event::Kind::Press, 0, point};
  if (button == 2) return Event{Event::Kind::RightClick, 0, point};
  if (button == 32) return Event{Event::Kind::Drag, 0, point};
  if (button == 64 || button == 65) return Event{Event::Kind::Wheel, button == 64 ? -1 : 1, point};
  return {};
}

/// The Escape key, or the start of a sequence that the terminal's description does not list.
std::optional<Event> read_escape() {
  const int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) ungetch(next);
    return Event{.value = key::escape};
  }
  const int last = read_sequence().second;
  if (last < 'A' || last > 'D') return {};
  return Event{.value = std::array{key::up, key::down, key::right, key::left}.at(last - 'A')};
}

}  // namespace

bool has_full_screen() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
  int error = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &error) != OK) return false;
  const bool moves_cursor = has_capability("cup");
  del_curterm(cur_term);
  return moves_cursor;
}

CursesTerminal::CursesTerminal() {
  std::setlocale(LC_CTYPE, "");
  theme_.utf8 = std::strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
  for (const int signal : {SIGTSTP, SIGHUP, SIGQUIT}) std::signal(signal, on_terminal_signal);
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw Error("cannot drive this terminal; check TERM, or use --plain");
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  wtimeout(stdscr, 0);
  set_escdelay(50);
  tcgetattr(STDIN_FILENO, &modes_);

  const char* const no_color = std::getenv("NO_COLOR");
  const bool colored = (no_color == nullptr || *no_color == '\0') && has_colors() &&
                       start_color() == OK && use_default_colors() == OK && COLORS >= 8;
  // A terminal with more than 256 colors reads their numbers as RGB.
  theme_.colors = !colored ? Colors::None : COLORS == 256 ? Colors::Many : Colors::Eight;

  has_mouse_ = has_capability("kmous");
  define_key(nullptr, KEY_MOUSE);
  define_key("\x1b[<", sgr_mouse_key);
  define_key("\x1b[M", x10_mouse_key);
  report_mouse(true);
}

CursesTerminal::~CursesTerminal() {
  if (!isendwin()) {
    report_mouse(false);
    flushinp();
    endwin();
  }
  delscreen(screen_);
  for (const int signal : {SIGTSTP, SIGHUP, SIGQUIT}) std::signal(signal, SIG_DFL);
}

void CursesTerminal::report_mouse(bool on) const {
  if (!has_mouse_) return;
  // Clicks, drags, and the SGR form of the reports, which has no limit on columns.
  for (const int mode : {1000, 1002, 1006}) std::printf("\x1b[?%d%c", mode, on ? 'h' : 'l');
  std::fflush(stdout);
}

void CursesTerminal::suspend() {
  suspend_asked = 0;
  // A script that started the game stops at once, so its shell may have the terminal back by now.
  // To be stopped for restoring it would leave this work for after `fg`.
  std::signal(SIGTTOU, SIG_IGN);
  termios found{};
  tcgetattr(STDIN_FILENO, &found);
  report_mouse(false);
  endwin();
  if (tcgetpgrp(STDIN_FILENO) != getpgrp()) {
    // The shell keeps any modes that it has set. Its prompt may have gone with the game's screen.
    if (found.c_oflag != modes_.c_oflag || found.c_lflag != modes_.c_lflag ||
        !std::ranges::equal(found.c_cc, modes_.c_cc)) {
      tcsetattr(STDIN_FILENO, TCSANOW, &found);
    }
    std::fputs("The game is suspended; fg goes on with it.\n", stdout);
    std::fflush(stdout);
  }
  std::signal(SIGTTOU, SIG_DFL);
  std::signal(SIGTSTP, SIG_DFL);
  // The whole job: were the game to stop while its script ran, no shell would take over.
  kill(0, SIGTSTP);
  std::signal(SIGTSTP, on_terminal_signal);
  // A job that is woken to be killed is in the background, where using the terminal would stop it.
  if (closed()) return;
  wrefresh(stdscr);
  report_mouse(true);
}

Canvas CursesTerminal::canvas() const {
  return {COLS, LINES, theme_.utf8};
}

int CursesTerminal::pair_for(Style style) {
  if (style.ink == Style::own && style.paper == Style::own) return 0;
  const auto [entry, added] = pairs_.try_emplace({style.ink, style.paper}, pairs_.size() + 1);
  if (added) init_pair(entry->second, style.ink, style.paper);
  return entry->second;
}

void CursesTerminal::show(const Canvas& canvas) {
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Cell& cell = canvas.at({x, y});
      if (cell.glyph.empty()) continue;
      const Style style = cell.style;
      wattr_set(
          stdscr,
          (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0),
          pair_for(style), nullptr);
      mvwaddstr(stdscr, y, x, cell.glyph.c_str());
    }
  }
  wrefresh(stdscr);
}

std::optional<Event> CursesTerminal::read(double seconds) {
  if (suspend_asked != 0) suspend();
  if (closed()) return {};
  for (int code = wgetch(stdscr); code != ERR; code = wgetch(stdscr)) {
    if (const auto event = decode(code)) return event;
    if (code == KEY_RESIZE || closed()) return {};
  }
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&input, 1, static_cast<int>(seconds * 1000)) <= 0) return {};
  // Curses gives ERR both for no key yet and for no key ever again.
  int waiting = 0;
  if ((input.revents & POLLHUP) != 0 || ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0) ended_ = true;
  return ended_ ? std::nullopt : decode(wgetch(stdscr));
}

bool CursesTerminal::closed() const {
  return ended_ || hung_up != 0 || cli::was_interrupted();
}

std::optional<Event> CursesTerminal::decode(int code) {
  using Pair = std::pair<int, int>;
  constexpr std::array names{Pair{'\n', key::enter},        Pair{'\r', key::enter},
                             Pair{KEY_ENTER, key::enter},   Pair{KEY_BACKSPACE, key::backspace},
                             Pair{'\b', key::backspace},    Pair{0x7f, key::backspace},
                             Pair{KEY_DC, key::remove},     Pair{KEY_LEFT, key::left},
                             Pair{KEY_RIGHT, key::right},   Pair{'\t', key::right},
                             Pair{KEY_UP, key::up},         Pair{KEY_DOWN, key::down},
                             Pair{KEY_PPAGE, key::page_up}, Pair{KEY_NPAGE, key::page_down}};
  if (code >= ' ' && code <= '~') return Event{.value = code};
  if (code == key::escape) return read_escape();
  if (code == sgr_mouse_key || code == x10_mouse_key) return read_mouse(code == sgr_mouse_key);
  if (code == control_d) ended_ = true;
  if (code == control_l) clearok(curscr, true);
  const auto* const found = std::ranges::find(names, code, &Pair::first);
  if (found == names.end()) return {};
  return Event{.value = found->second};
}

}  // namespace mastermind::game
