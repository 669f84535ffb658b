#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace mastermind::cli {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// The command that the words (without the program's name) ask for. It is empty if they asked for
/// help or the version, which is then printed. Throws Error on bad usage.
std::optional<Invocation> parse_command_line(const std::vector<Command>& commands,
                                             const std::vector<std::string>& words);

}  // namespace mastermind::cli
