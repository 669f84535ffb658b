#include "cli/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <ctime>

#include <mastermind/error.hpp>

namespace mastermind::cli {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<std::int64_t> interrupted_at{0};

// Supervisors such as `timeout` deliver one signal twice, so a repeat counts only after a pause.
void on_interrupt(int /*signal*/) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t milliseconds = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  std::int64_t first = 0;
  if (!interrupted_at.compare_exchange_strong(first, milliseconds) &&
      milliseconds - first >= 1000) {
    _exit(130);
  }
  interrupted = true;
}

}  // namespace

const std::atomic<bool>* catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  return &interrupted;
}

bool was_interrupted() {
  return interrupted;
}

std::optional<std::string> LineInput::next() {
  constexpr std::size_t longest_line = 1 << 20;
  while (!ended_ && buffer_.find('\n') == std::string::npos && !was_interrupted()) {
    if (buffer_.size() > longest_line) {
      throw Error("a line of input is over 1 MiB; give one guess or command a line");
    }
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 500) <= 0) continue;
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) buffer_.append(bytes.data(), count);
    ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  }
  if (buffer_.empty() || was_interrupted()) return {};
  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  return line;
}

void warn(const std::string& text) {
  std::fprintf(stderr, "mastermind: %s\n", text.c_str());
}

void ProgressLine::show(const std::string& text, std::optional<double> share_done) {
  if (is_silent) return;
  const double elapsed =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (isatty(STDERR_FILENO) == 0) {
    if (elapsed < next_log_) return;
    next_log_ = elapsed + std::min(elapsed, 60.0);
    std::fprintf(stderr, "%s\n", text.c_str());
  } else if (elapsed >= 0.5) {
    std::string line = text;
    if (share_done) {
      const auto filled = static_cast<std::size_t>(std::clamp(*share_done, 0.0, 1.0) * 10);
      line = "[" + std::string(filled, '#') + std::string(10 - filled, '.') + "] " + text;
    }
    winsize window{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 1) {
      line.resize(std::min<std::size_t>(line.size(), window.ws_col - 1));
    }
    std::fprintf(stderr, "\r%s\x1b[K", line.c_str());
    drawn_ = true;
  }
}

void ProgressLine::clear() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

}  // namespace mastermind::cli
