#pragma once

#include <exception>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace mastermind::cli {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// The command that the words (without the program's name) ask for. It is empty if they asked for
/// help or the version, which is then printed. Throws Error on bad usage.
std::optional<Invocation> parse_command_line(const std::vector<Command>& commands,
                                             const std::vector<std::string>& words);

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

// Commands asked for in JSON, as `batch` and Python do.

/// Runs a request such as `{"id": 7, "args": ["hint", "4x6"]}`, with these resources where it names
/// none, and writes one line: `id`, `exit`, and `answer`, `error` or both. It returns the notes.
std::vector<std::string> respond(std::ostream& out, const std::vector<Command>& commands,
                                 std::string_view request, const Resources& resources);

/// The line for a request that could not even be read.
void refuse(std::ostream& out, const std::string& error);

}  // namespace mastermind::cli
