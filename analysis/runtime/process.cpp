#include "analysis/runtime/process.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <memory>
#include <thread>

#include <mastermind/error.hpp>

extern char** environ;

namespace mastermind {

std::optional<Finished> run_process(std::vector<std::string> words,
                                    const std::function<bool()>& stop) {
  const auto fail = [&](int cause) {
    throw Error(fmt::format("cannot run {}: {}", quote(words[0]), std::strerror(cause)));
  };
  const auto close_file = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> log(std::tmpfile());
  if (!log) fail(errno);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(log.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(log.get()), STDERR_FILENO);
  pid_t child = 0;
  const int cause =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (cause != 0) fail(cause);

  int status = 0;
  for (int pause = 1;; pause = std::min(pause + 1, 50)) {
    const pid_t ended = waitpid(child, &status, WNOHANG);
    if (ended < 0) fail(errno);
    if (ended == child) break;
    if (stop()) kill(child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(pause));
  }
  if (!WIFEXITED(status) && stop()) return {};
  Finished finished{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
  if (std::fseek(log.get(), 0, SEEK_SET) != 0) throw Error("cannot read what a program printed");
  for (int byte = 0; (byte = std::fgetc(log.get())) != EOF;)
    finished.output += static_cast<char>(byte);
  return finished;
}

}  // namespace mastermind
