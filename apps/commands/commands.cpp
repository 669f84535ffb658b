#include "apps/commands/commands.hpp"

namespace mastermind::cli {

std::vector<Command> all_commands() {
  return {
      verify_command(),
  };
}

}  // namespace mastermind::cli
