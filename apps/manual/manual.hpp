#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace mastermind::cli {

std::string man_page(const std::vector<Command>& commands);
std::string bash_completions(const std::vector<Command>& commands);
std::string zsh_completions(const std::vector<Command>& commands);
std::string fish_completions(const std::vector<Command>& commands);

}  // namespace mastermind::cli
