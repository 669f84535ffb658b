#pragma once

#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace mastermind::cli {

/// Runs the command that the words name, prints any error, and returns the exit status.
int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words);

}  // namespace mastermind::cli
