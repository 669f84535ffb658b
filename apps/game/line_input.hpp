#pragma once

#include <optional>
#include <string>

namespace mastermind::game {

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

}  // namespace mastermind::game
