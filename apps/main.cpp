#include "apps/cli/program.hpp"
#include "apps/commands/commands.hpp"

int main(int argc, char** argv) {
  return mastermind::cli::run_program(mastermind::cli::all_commands(), {argv + 1, argv + argc});
}
