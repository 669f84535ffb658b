#include "cli/program.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <mastermind/notation.hpp>

#include "api/files.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

/// The limit of `ulimit -v`, in bytes.
std::optional<std::uint64_t> address_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return {};
  return limit.rlim_cur;
}

/// glibc reserves 64 MiB for each thread's heap, which would leave no addresses for the work.
void limit_heaps() {
#ifdef __GLIBC__
  if (const auto limit = address_limit()) {
    mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<std::uint64_t>(*limit >> 29, 1, 1024)));
  }
#endif
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           std::string_view(",./=_-+:").find(char(c)) != std::string::npos;
  };
  return std::ranges::all_of(text, is_plain) ? text : quoted_for_shell(text);
}

ExitStatus print_answer(const Command& command, Call& call) {
  // A reader that has gone must not end work that is bound for a file.
  const auto on_closed_pipe = std::signal(SIGPIPE, SIG_IGN);
  if (files_of(command, call, {Use::Writes}).empty()) std::signal(SIGPIPE, on_closed_pipe);
  const Report report = answer(command, call);
  // It is kept until the process ends, since freeing a large tree would overrun the time limit.
  [[maybe_unused]] static const Report* const kept = new Report(report);
  call.progress.clear();
  for (const std::string& note : call.notes) warn("note: " + note);
  const api::Answer& found = *report.answer;
  if (found.failure) warn(explain(*found.failure, &command));
  std::signal(SIGPIPE, on_closed_pipe);
  if (call.has("--json")) {
    api::write_json(std::cout, report.json(), call.notes);
    std::cout << '\n';
  } else if (found.no_fit && call.has("--csv")) {
    std::cerr << no_fit_text(found.position, *found.no_fit);
    report.show();
  } else if (found.no_fit) {
    print_position(found.position);
    fmt::print("\n{}", no_fit_text(found.position, *found.no_fit));
  } else {
    report.show();
  }
  return status_of(found);
}

}  // namespace

int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  // A file size limit then fails the write, which is reported, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  limit_heaps();
  const Command* command = nullptr;
  ExitStatus status = ExitStatus::Answered;
  try {
    if (auto invocation = parse_command_line(commands, words)) {
      command = invocation->command;
      Call call(std::move(invocation->arguments));
      status = command->answer ? print_answer(*command, call) : command->converse(call);
    }
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Error("cannot write to standard output; check where it leads");
    }
  } catch (const std::exception& error) {
    warn(explain(error, command));
    return static_cast<int>(was_interrupted() ? ExitStatus::Interrupted : ExitStatus::BadUsage);
  }
  // An interrupted run's status says that its work is saved.
  const bool is_saved = status != ExitStatus::BadUsage;
  return static_cast<int>(was_interrupted() && is_saved ? ExitStatus::Interrupted : status);
}

std::vector<std::string> files_of(const Command& command, const Arguments& arguments,
                                  std::initializer_list<Use> uses) {
  std::vector<std::string> paths;
  const auto add = [&](const auto& items) {
    for (const auto& item : items) {
      if (std::ranges::count(uses, item.use) == 0) continue;
      if (const auto path = arguments.text(item.name)) paths.push_back(*path);
    }
  };
  add(command.operands);
  add(command.options);
  return paths;
}

Report answer(const Command& command, Call& call) {
  std::vector<std::string> inputs = files_of(command, call, {Use::Reads});
  if (std::ranges::count(inputs, "-") > 1) {
    throw Error("two inputs cannot both come from standard input; name a file");
  }
  if (command.rewrites) inputs.erase(inputs.begin());
  api::check_distinct(inputs, files_of(command, call, {Use::Writes}));
  return command.answer(call);
}

ExitStatus status_of(const api::Answer& answer) {
  return answer.failure ? ExitStatus::BadUsage
         : answer.is_no ? ExitStatus::No
                        : ExitStatus::Answered;
}

std::string explain(const std::exception& error, const Command* command) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
    const auto limit = address_limit();
    return "out of memory; use a smaller board or " +
           (limit ? fmt::format("a limit above 'ulimit -v {}'", *limit >> 10)
                  : "allow more memory");
  }
  const auto* const ours = dynamic_cast<const Error*>(&error);
  if (ours == nullptr || command == nullptr) return error.what();
  std::vector<std::string> ways;
  for (const auto& [setting, value] : ours->mends()) {
    std::string flag = "--" + setting;
    std::ranges::replace(flag, '_', '-');
    if (std::ranges::count(command->options, flag, &Option::name) == 0) continue;
    ways.push_back(!value ? "drop " + flag
                          : "use " + flag + (value->empty() ? "" : " " + shell_word(*value)));
  }
  return error.what() + (ways.empty() ? "" : "; " + listed(ways, "or"));
}

}  // namespace mastermind::cli
