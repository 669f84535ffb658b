#include "game/line_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include <mastermind/error.hpp>

#include "cli/terminal.hpp"

namespace mastermind::game {

std::optional<std::string> LineInput::next() {
  constexpr std::size_t longest_line = 1 << 20;
  while (!ended_ && buffer_.find('\n') == std::string::npos && !cli::was_interrupted()) {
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
  if (buffer_.empty() || cli::was_interrupted()) return {};
  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  return line;
}

}  // namespace mastermind::game
