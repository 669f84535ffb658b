#include "tests/game/tmux.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "game/width.hpp"

namespace mastermind::testing {

// TMOUT ends the shell, and so the server, if the test is killed.
Tmux::Tmux() {
  command("new-session -d -x 80 -y 24 \"env -u NO_COLOR PATH='$PATH' XDG_STATE_HOME='" +
          scratch_.path("state") +
          "' TERM=screen-256color "
          "LC_ALL=C.UTF-8 HISTFILE= TMOUT=300 PS1='ready: ' bash --norc --noprofile --noediting\"");
  EXPECT_TRUE(shows("ready:"));
}

Tmux::~Tmux() {
  command("kill-server");
}

std::string Tmux::command(const std::string& arguments) const {
  const Outcome outcome =
      shell(fmt::format("tmux -u -f /dev/null -S '{}' {}", scratch_.path("socket"), arguments));
  EXPECT_EQ(outcome.status, 0) << "tmux " << arguments << ": " << outcome.err;
  return outcome.out;
}

void Tmux::enter(const std::string& line) const {
  command(fmt::format("send-keys -l \"$(cat '{}')\" \\; send-keys Enter",
                      scratch_.write("line", line)));
}

void Tmux::keys(const std::string& names) const {
  command("send-keys " + names);
}

void Tmux::mouse(int button, char end, const std::string& text) const {
  std::string before;
  ASSERT_TRUE(eventually([&] {
    const std::string now = screen();
    before = now.substr(0, now.find(text));
    return before != now;
  })) << text
      << " is not in\n"
      << before;
  const int column = game::columns_of(before.substr(before.rfind('\n') + 1)) + 1;
  const auto line = std::ranges::count(before, '\n') + 1;
  command(fmt::format("send-keys -l $'\\e[<{};{};{}{}'", button, column, line, end));
}

void Tmux::click(const std::string& text) const {
  mouse(0, 'M', text);
  mouse(0, 'm', text);
}

std::string Tmux::screen() const {
  return command("capture-pane -p");
}

::testing::AssertionResult Tmux::shows(const std::string& text) const {
  if (eventually([&] { return screen().find(text) != std::string::npos; })) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << "no '" << text << "' in\n" << screen();
}

bool eventually(const std::function<bool()>& condition) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  }
  return true;
}

}  // namespace mastermind::testing
