#pragma once

#include "cli/commands/commands.hpp"

namespace mastermind::cli {

Command play_command();

/// The commands of the `mastermind` program.
inline std::vector<Command> all_commands() {
  std::vector<Command> commands = answering_commands();
  commands.push_back(batch_command());
  commands.push_back(play_command());
  return commands;
}

}  // namespace mastermind::cli
