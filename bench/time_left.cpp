// Proves a board's least total on one thread, and compares the time left that it reported with the
// time that really was left.
//
//     time_left BOARD [--consistent | --blanks]
#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>
#include <mastermind/solve.hpp>

#include "analysis/runtime/deadline.hpp"

namespace mastermind {
namespace {

void compare(const Rules& rules, bool consistent) {
  std::vector<SolveProgress> reports;
  const Deadline clock({});
  solve({rules},
        {.consistent = consistent,
         .on_progress = [&](const SolveProgress& report) { reports.push_back(report); }},
        {.threads = 1});
  const double seconds = clock.elapsed();
  std::erase_if(reports,
                [&](const SolveProgress& report) { return report.seconds < seconds / 10; });
  if (reports.size() < 10) throw std::invalid_argument("the proof is too short for its reports");

  const auto ratio_of = [&](const SolveProgress& report) {
    return report.seconds_left.value_or(0) / (seconds - report.seconds);
  };
  fmt::print("{:.1f} s; reported over true time left, at each tenth:", seconds);
  for (int tenth = 1; tenth < 10; ++tenth) {
    const auto report =
        std::ranges::lower_bound(reports, seconds * tenth / 10, {}, &SolveProgress::seconds);
    if (report != reports.end()) fmt::print(" {:.2f}", ratio_of(*report));
  }
  const auto is_off = [](double ratio) { return ratio < 0.5 || ratio > 2; };
  fmt::print("\n{} of the {} reports after the first tenth are off by more than a factor of two\n",
             std::ranges::count_if(reports, is_off, ratio_of), reports.size());
  if (const auto off = std::ranges::find_if(reports, is_off, ratio_of); off != reports.end())
    fmt::print("the earliest of them came {:.1f} s before the end\n", seconds - off->seconds);
}

}  // namespace
}  // namespace mastermind

int main(int argc, char** argv) {
  try {
    const std::string_view variant = argc == 3 ? argv[2] : "";
    if (argc != 2 && variant != "--consistent" && variant != "--blanks")
      throw std::invalid_argument("usage: time_left BOARD [--consistent | --blanks]");
    mastermind::Rules rules = mastermind::parse_board(argv[1]);
    rules.blanks = rules.blanks || variant == "--blanks";
    mastermind::compare(rules, variant == "--consistent");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
