#pragma once

#include <initializer_list>
#include <vector>

#include "cli/command.hpp"
#include "cli/position.hpp"

// The options that say what a command may use.
namespace mastermind::cli {

std::vector<Option> join(std::initializer_list<std::vector<Option>> groups);

inline const std::vector<Option> machine_options{
    {"--kernel", "auto|scalar|sse4|avx2|avx512|neon", "Instruction set (default the fastest here)"},
    {"--threads", "N", "Threads to use (default one for each core, within any CPU quota)"},
};
inline const std::vector<Option> common_options =
    join({{{"--json", "", "Print one JSON object"}}, machine_options});
inline const Option memory_option{"--memory", "SIZE",
                                  "Memory to use, such as 512M (default half the machine's)"};

/// The call's context, with the machine options, and --time-limit and --memory where the command
/// has them. Call it after reading input: from then on Ctrl-C ends the work, and not the process.
const api::Context& read_context(Call& call);

}  // namespace mastermind::cli
