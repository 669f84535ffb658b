#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace mastermind {

/// Bad input, an unusable file or a limit. The message names the cause and the mend.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A user's text made safe for a message: in quotes, shortened, with control characters and
/// invalid UTF-8 written as \xNN.
std::string quote(std::string_view text);

}  // namespace mastermind
