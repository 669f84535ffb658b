#pragma once

#include <iosfwd>
#include <string_view>

#include "cli/command.hpp"

// Commands asked for in JSON, as `batch` and Python do.
namespace mastermind::cli {

/// Runs a request such as `{"id": 7, "args": ["hint", "4x6"]}`, with these resources where it names
/// none, and writes one line: `id`, `exit`, and `answer`, `error` or both. It returns the notes.
std::vector<std::string> respond(std::ostream& out, const std::vector<Command>& commands,
                                 std::string_view request, const Resources& resources);

/// The line for a request that could not even be read.
void refuse(std::ostream& out, const std::string& error);

}  // namespace mastermind::cli
