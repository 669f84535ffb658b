#include "apps/cli/program.hpp"

#include <csignal>
#include <cstdio>
#include <iostream>
#include <new>

#include <mastermind/error.hpp>

#include "apps/cli/command_line.hpp"
#include "apps/cli/terminal.hpp"

namespace mastermind::cli {

int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  // A file size limit then fails the write, which is reported, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto invocation = parse_command_line(commands, words);
    const ExitStatus status =
        invocation ? invocation->command->run(invocation->arguments) : ExitStatus::Answered;
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Error("cannot write to standard output; check where it leads");
    }
    return static_cast<int>(was_interrupted() ? ExitStatus::Interrupted : status);
  } catch (const std::bad_alloc&) {
    std::fputs("mastermind: out of memory; use a smaller board or allow more memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mastermind: %s\n", error.what());
  }
  return static_cast<int>(was_interrupted() ? ExitStatus::Interrupted : ExitStatus::BadUsage);
}

}  // namespace mastermind::cli
