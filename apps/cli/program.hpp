#pragma once

#include <exception>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace mastermind::cli {

/// Runs the command that the words name, prints its answer or error, and returns the exit status.
int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words);

/// The files that the arguments name for these uses, those of operands first.
std::vector<std::string> files_of(const Command& command, const Arguments& arguments,
                                  std::initializer_list<Use> uses);

/// Runs a command that answers, after checking that it would overwrite none of its own files.
Report answer(const Command& command, Call& call);

ExitStatus status_of(const api::Answer& answer);

/// The cause, and the command's flags that would mend it.
std::string explain(const std::exception& error, const Command* command);

}  // namespace mastermind::cli
