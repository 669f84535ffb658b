#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>

namespace mastermind::cli {

/// From now on Ctrl-C and SIGTERM set the returned flag, so that work can end in good order. One
/// that comes a second or more after the first ends the process at once.
const std::atomic<bool>* catch_interrupts();
bool was_interrupted();

/// Standard input, a line at a time. Unlike std::getline, it gives way to Ctrl-C and has a limit.
class LineInput {
 public:
  /// The next line, or nothing at the end of input or after an interrupt. Throws Error at a line
  /// too long to have been meant.
  std::optional<std::string> next();

 private:
  std::string buffer_;
  bool ended_ = false;
};

/// Writes a line to standard error under the program's name. It does not mind if nobody listens.
void warn(const std::string& text);

/// The state of long work, on standard error. A terminal gets one line that is redrawn and then
/// erased; a log gets a plain line now and then. Short work shows nothing.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(const std::string& text, std::optional<double> share_done = {});
  void clear();

  bool is_silent = false;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_log_ = 5;
  bool drawn_ = false;
};

}  // namespace mastermind::cli
