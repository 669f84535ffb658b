#include <filesystem>
#include <fstream>
#include <iostream>

#include "commands.hpp"
#include "manual/manual.hpp"

int main(int argc, char** argv) try {
  using namespace mastermind::cli;
  if (argc != 2) throw std::invalid_argument("name the folder to write into");
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);
  const auto write = [&](const char* name, const std::string& text) {
    if (!(std::ofstream(folder / name) << text << std::flush))
      throw std::runtime_error("cannot write " + std::string(name));
  };
  const std::vector<Command> commands = all_commands();
  write("mastermind.1", man_page(commands));
  write("mastermind.bash", bash_completions(commands));
  write("mastermind.fish", fish_completions(commands));
  write("_mastermind", zsh_completions(commands));
} catch (const std::exception& error) {
  std::cerr << "mastermind_manual: " << error.what() << '\n';
  return 2;
}
