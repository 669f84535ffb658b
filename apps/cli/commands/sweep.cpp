#include <fmt/format.h>

#include <cstdio>

#include "cli/commands/commands.hpp"
#include "cli/program.hpp"

namespace mastermind::cli {
namespace {

/// Reads `4` or `2-8`. `least` is above 0.
std::pair<int, int> read_span(const Arguments& arguments, const std::string& name, int least,
                              int most) {
  const std::string text = arguments.text(name).value_or("2-8");
  const std::size_t dash = text.find('-');
  const int first = whole_number<int>(text.substr(0, dash)).value_or(0);
  const int last =
      dash == std::string::npos ? first : whole_number<int>(text.substr(dash + 1)).value_or(0);
  if (first < least || last < first || last > most) {
    throw Error(fmt::format("{} is {}; give a number or a rising range within {}-{}", name,
                            quote(text), least, most));
  }
  return {first, last};
}

void print_entry(const atlas::Surveyed& board) {
  const auto& [entry, found] = board;
  const auto text = [](const atlas::Range& range, const atlas::Range& own) {
    const std::string figure = atlas::range_text(range);
    if (!api::is_own(range, own)) {
      return figure + (own.certified() ? " (lower bound certified, upper from atlas.csv)"
                                       : " (from atlas.csv, not rechecked)");
    }
    if (range.proven())
      return figure + (range.certified() ? " (optimal, certified)" : " (optimal)");
    return figure + (range.certified() ? " (lower bound certified)" : "");
  };
  const Rules& rules = entry.subject.rules;
  const std::string line = fmt::format(
      "{:<6} total {:<24} worst case {}\n", fmt::format("{}x{}", rules.pegs, rules.colors),
      text(entry.total, found.total), text(entry.worst, found.worst));
  std::fputs(line.c_str(), stdout);  // Unlike fmt::print, it does not throw if the reader has gone.
  std::fflush(stdout);
}

void print_sweep(const api::SweepAnswer& answer) {
  if (answer.result.boards.empty() || answer.failure) return;
  fmt::print("The folder {} has atlas.csv, its tables and its plots.\n",
             quote(answer.request.options.folder));
}

Report run_sweep(Call& call) {
  api::SweepRequest request{
      read_span(call, "--pegs", 1, max_pegs),
      read_span(call, "--colors", 2, max_colors),
      apply_rule_options({}, call),
      call.has("--consistent"),
      {.folder = call.text("--output").value_or(""), .effort = call.integer("--effort", 1, 10)}};
  atlas::SweepOptions& options = request.options;
  options.objective = read_objective(call);
  if (call.has("--certify")) options.checker = read_checker(call);
  if (options.folder.empty() || options.folder == "-") {
    throw Error("a sweep writes several files; name their folder with --output DIR");
  }
  options.on_progress = [&](const atlas::Subject& subject, const std::string& task,
                            std::optional<double> share) {
    call.progress.show(fmt::format("{}: {}{}", name_of(subject), task,
                                   share ? fmt::format(", {:.1f}% done", 100 * *share) : ""),
                       share);
  };
  options.on_refusal = [&](const atlas::Subject& subject, const Error& error) {
    const Command command = sweep_command();
    call.notes.push_back(
        fmt::format("left out a step on {}: {}", name_of(subject), explain(error, &command)));
  };
  options.on_board = [&](const atlas::Surveyed& board) {
    call.progress.clear();
    if (!call.has("--json")) print_entry(board);
  };
  api::SweepAnswer answer = call.run(request);
  if (answer.result.lock_failure) {
    call.notes.push_back(
        fmt::format("{}; run only one sweep there at a time", answer.result.lock_failure->what()));
  }
  if (answer.result.boards.empty() && !was_interrupted()) {
    call.notes.emplace_back("every board has more pegs than colors, and is skipped");
  }
  return report_of(std::move(answer), print_sweep);
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .summary = "Tabulate the best known totals and worst cases over many boards",
      .options = {{"--pegs", "RANGE", "The numbers of pegs, such as 4 or 2-8 (the default)"},
                  {"--colors", "RANGE", "The numbers of colors, likewise"},
                  {"--output", "DIR",
                   "The folder for atlas.csv, its tables and its plots; an atlas there is improved",
                   Use::Writes},
                  {"--time-limit", "SECONDS", "The time for each board (default 10)"},
                  {"--effort", "N", "Also play lookahead at this effort, however long it takes"},
                  {"--objective", "average|worst", "Search for this one only (default both)"},
                  consistent_option,
                  {"--certify", "", "Also certify the lower bounds, however long it takes"},
                  checker_option,
                  memory_option,
                  rule_options,
                  common_options},
      .examples = {"mastermind sweep --pegs 2-4 --colors 2-6 --output atlas",
                   "mastermind sweep --pegs 4 --colors 4-8 --repeats none --output atlas",
                   "mastermind sweep --pegs 6 --colors 5 --objective worst --time-limit 600 "
                   "--output atlas"},
      .answer = run_sweep,
  };
}

}  // namespace mastermind::cli
