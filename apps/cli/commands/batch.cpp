#include <iostream>
#include <limits>

#include <mastermind/cache.hpp>

#include "cli/commands/commands.hpp"
#include "cli/program.hpp"

namespace mastermind::cli {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;
constexpr std::uint64_t default_kept = 256 * mebibyte;
constexpr std::uint64_t least_memory = 32 * mebibyte;

ExitStatus run_batch(Call& call) {
  // Ctrl-C ends the process, even while it waits for a line. Every answer so far has been written.
  const std::atomic<bool> never = false;
  call.context.resources.interrupt = &never;
  Resources resources = call.start().resources;
  if (resources.memory.value_or(least_memory) < least_memory) {
    throw Error("a batch needs 32 MiB", {{"memory", "32M"}});
  }
  // What is kept gets half of what the smallest request leaves, and each request the rest.
  const std::uint64_t kept =
      resources.memory ? (*resources.memory - 28 * mebibyte) / 2 : default_kept;
  if (resources.memory) *resources.memory -= kept;
  Cache cache(kept);
  resources.cache = &cache;

  const std::vector<Command> commands = answering_commands();
  std::string buffer(mebibyte + 1, '\0');
  while (std::cin.good() && std::cout.flush()) {
    std::cin.getline(buffer.data(), std::ssize(buffer));
    const std::string_view line(buffer.data(), std::cin.gcount() - (std::cin.good() ? 1 : 0));
    if (std::cin.fail() && line.size() == mebibyte) {
      std::cin.clear();
      std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      refuse(std::cout, "the request is over the limit of 1 MiB");
    } else if (line.find_first_not_of(" \t\r") != std::string_view::npos) {
      for (const std::string& note : respond(std::cout, commands, line, resources))
        warn("note: " + note);
    }
  }
  return ExitStatus::Answered;
}

}  // namespace

Command batch_command() {
  return {
      .name = "batch",
      .summary = "Answer a stream of requests in JSON, one a line, and keep what is proven",
      .options = {{"--memory", "SIZE",
                   "Memory to use in all (by default it keeps up to 256M between requests)"},
                  common_options},
      .examples = {"mastermind batch < requests.jsonl", "mastermind batch --memory 1G --threads 1"},
      .converse = run_batch,
  };
}

}  // namespace mastermind::cli
