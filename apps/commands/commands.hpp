#pragma once

#include <vector>

#include "apps/cli/command.hpp"

namespace mastermind::cli {

Command verify_command();
Command puzzle_generate_command();
Command puzzle_solve_command();
Command puzzle_static_command();

/// Every command, in the order that help lists them.
std::vector<Command> all_commands();

}  // namespace mastermind::cli
