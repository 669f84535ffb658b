#pragma once

#include <gmock/gmock.h>

#include <string>

#include "tests/support/program.hpp"

namespace mastermind::testing {

/// A shell in an 80x24 terminal, on a tmux server of its own, with the program on its PATH and
/// the game's state in the scratch folder.
class Tmux {
 public:
  Tmux();
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  /// Runs a tmux command, and returns what it prints.
  std::string command(const std::string& arguments) const;
  /// Types a command line.
  void enter(const std::string& line) const;
  /// Keys by their tmux names, as in `1122 Enter C-c`.
  void keys(const std::string& names) const;
  /// Sends a mouse report for the first place on the screen that shows the text.
  void mouse(int button, char end, const std::string& text) const;
  void click(const std::string& text) const;

  std::string screen() const;
  /// Waits until the screen shows the text.
  [[nodiscard]] ::testing::AssertionResult shows(const std::string& text) const;

  const Scratch& scratch() const { return scratch_; }

 private:
  Scratch scratch_;
};

/// Polls, with a timeout far beyond what a loaded machine needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace mastermind::testing
