#include "cli/program.hpp"
#include "commands.hpp"
#include "game/screen/curses_terminal.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words.empty() && mastermind::game::has_full_screen()) words = {"play", "--menu"};
  return mastermind::cli::run_program(mastermind::cli::all_commands(), words);
}
