#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mastermind {

struct Finished {
  int status = 0;      ///< Its exit status, or 128 and the signal that ended it.
  std::string output;  ///< Standard output and standard error together.
};

/// Runs a program, which is looked for in PATH, and waits for it. If `stop` returns true first, the
/// program is killed and the result is empty. Throws Error if it cannot be started.
std::optional<Finished> run_process(std::vector<std::string> words,
                                    const std::function<bool()>& stop);

}  // namespace mastermind
