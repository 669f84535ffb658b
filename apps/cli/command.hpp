#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "api/jobs.hpp"
#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "cli/text.hpp"

// Commands are described as data, so that parsing, help, the man page, the shell completions, batch
// and Python all come from one place.
namespace mastermind::cli {

enum class ExitStatus { Answered = 0, No = 1, BadUsage = 2, Interrupted = 130 };

/// What a command does with the file that an operand or option names.
enum class Use { NoFile, Reads, Writes };

struct Operand {
  enum class Count { One, Optional, Any };

  std::string name;  ///< As in `BOARD`.
  std::string help;
  Count count = Count::One;
  Use use = Use::NoFile;
};

struct Option {
  std::string name;   ///< As in `--threads`.
  std::string value;  ///< As in `N` or `FILE`, or the choices, as in `a|b`. Empty for a switch.
  std::string help;
  Use use = Use::NoFile;
};

/// One option, or any mix of options and lists of them, as one flat list.
struct Options : std::vector<Option> {
  Options() = default;
  Options(const char* name, const char* value, std::string help, Use use = Use::NoFile)
      : vector{{name, value, std::move(help), use}} {}
  Options(std::initializer_list<Options> lists) {
    for (const Options& list : lists) insert(end(), list.begin(), list.end());
  }
};

/// What a command has to say, in each form.
struct Report {
  std::shared_ptr<const api::Answer> answer;
  std::function<api::Document()> json;
  std::function<void()> show;  ///< Prints it for a person.
};

/// The report of an answer, which `show` prints unless no code fits.
template <typename Answer, typename Show>
Report report_of(Answer answer, Show show) {
  const auto kept = std::make_shared<const Answer>(std::move(answer));
  return {kept, [kept] { return to_json(*kept); }, [kept, show] { show(*kept); }};
}

/// One run of a command.
struct Call : Arguments {
  explicit Call(Arguments arguments) : Arguments(std::move(arguments)) {}

  /// Shows the text on the progress line, after the time so far.
  void show_progress(const std::string& text, std::optional<double> share_done = {}) {
    progress.show(duration_text(context.elapsed()) + ": " + text, share_done);
  }

  /// Reads the machine options, --time-limit and --memory into the context. Call it after reading
  /// input: from then on Ctrl-C ends the work, and not the process.
  const api::Context& start();
  /// Starts, and runs the job.
  template <typename Request>
  auto run(Request&& request) {
    return api::run(std::forward<Request>(request), start());
  }

  /// Its clock is running, and start() fills in the rest.
  api::Context context;
  std::vector<std::string> notes;  ///< On what was assumed or skipped while reading.
  ProgressLine progress;
};

struct Command {
  std::string name;  ///< One word, or a group and a word, as in `puzzle solve`.
  std::string summary;
  std::vector<Operand> operands;
  Options options;
  std::vector<std::string> examples;  ///< Whole command lines.
  /// A command has one of these two. One that converses does its own printing.
  std::function<Report(Call&)> answer;
  std::function<ExitStatus(Call&)> converse;
  bool rewrites = false;  ///< Its output may be its first input, since rewriting that is its job.
};

}  // namespace mastermind::cli
