#pragma once

#include <functional>
#include <string>
#include <vector>

#include "apps/cli/arguments.hpp"

// Commands are described as data, so that parsing, help, the man page and the shell completions
// all come from one place.
namespace mastermind::cli {

enum class ExitStatus { Answered = 0, No = 1, BadUsage = 2, Interrupted = 130 };

struct Operand {
  enum class Count { One, Optional, Any };

  std::string name;  ///< As in `BOARD`.
  std::string help;
  Count count = Count::One;
};

struct Option {
  std::string name;   ///< As in `--threads`.
  std::string value;  ///< As in `N` or `FILE`, or the choices, as in `a|b`. Empty for a switch.
  std::string help;
};

struct Command {
  std::string name;  ///< One word, or a group and a word, as in `puzzle solve`.
  std::string summary;
  std::vector<Operand> operands;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Whole command lines.
  std::function<ExitStatus(const Arguments&)> run;
};

}  // namespace mastermind::cli
