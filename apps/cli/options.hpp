#pragma once

#include <initializer_list>
#include <vector>

#include "cli/command.hpp"
#include "cli/position.hpp"

// The options that say what a command may use.
namespace mastermind::cli {

std::vector<Option> join(std::initializer_list<std::vector<Option>> groups);

/// --threads and --kernel.
std::vector<Option> machine_options();
/// --json and the machine options.
std::vector<Option> common_options();
Option memory_option();

/// The call's context, with the machine options, and --time-limit and --memory where the command
/// has them. Call it after reading input: from then on Ctrl-C ends the work, and not the process.
const api::Context& read_context(Call& call);

}  // namespace mastermind::cli
