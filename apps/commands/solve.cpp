#include <fmt/core.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/solve.hpp>

#include "analysis/runtime/files.hpp"
#include "apps/cli/no_fit.hpp"
#include "apps/cli/options.hpp"
#include "apps/cli/report.hpp"
#include "apps/cli/strategy_output.hpp"
#include "apps/cli/terminal.hpp"
#include "apps/commands/commands.hpp"

namespace mastermind::cli {
namespace {

SolveOptions read_solve_options(const Rules& rules, const Arguments& arguments) {
  SolveOptions options{.objective = static_cast<Objective>(
                           arguments.choice("--objective", {"average", "worst"}).value_or(0)),
                       .max_guesses = arguments.integer("--max-guesses", 1, 1'000'000),
                       .consistent = arguments.has("--consistent"),
                       .checkpoint = arguments.text("--checkpoint"),
                       .width = arguments.integer("--width", 1, 65535),
                       .at_least = arguments.integer("--at-least", 1, 1'000'000'000),
                       .certificate = arguments.has("--certificate")};
  if (const auto text = arguments.text("--first")) options.first = parse_guess(rules, *text);
  return options;
}

std::string_view measure_of(const SolveOptions& options) {
  return options.objective == Objective::Worst ? "worst case" : "total";
}

std::string progress_text(const SolveOptions& options, const SolveProgress& progress) {
  std::string text = fmt::format("{}: {} {}", duration_text(progress.seconds), measure_of(options),
                                 progress.upper_bound ? "" : "at least ");
  text += std::to_string(progress.lower_bound);
  if (progress.upper_bound) text += fmt::format(" to {}", *progress.upper_bound);
  if (progress.share_done && progress.seconds_left) {
    text += fmt::format(", {:.3g}% done, about {} left", 100 * *progress.share_done,
                        duration_text(*progress.seconds_left));
  }
  return text;
}

Json solution_json(const Position& position, const SolveOptions& options, const Solution& solution,
                   double seconds) {
  constexpr std::array statuses{"optimal", "bounded", "infeasible", "unknown"};
  const bool solved = solution.status == SolveStatus::Optimal && !solution.strategy;
  Json json = position_json(position);
  json["objective"] = options.objective == Objective::Worst ? "worst" : "average";
  json["status"] = statuses.at(static_cast<std::size_t>(solution.status));
  json["solved"] = solved;
  json.update(
      cost_json(position.rules, solution.secrets,
                solution.strategy || solved ? std::optional(solution.cost) : std::nullopt,
                solution.strategy ? std::optional(solution.strategy->guess) : std::nullopt));
  json["lower_bound"] = or_null(solution.lower_bound);
  json["seconds"] = seconds;
  return json;
}

/// What was asked, beyond the position: an answer is optimal only among these strategies.
std::string restrictions_text(const Rules& rules, const SolveOptions& options) {
  std::string text;
  if (options.first) text += ", opening with " + to_string(rules, *options.first);
  if (options.consistent) text += ", guessing only codes that could be the secret";
  if (options.max_guesses) text += ", within " + counted(*options.max_guesses, "guess", "guesses");
  return text;
}

void print_solution(const Position& position, const SolveOptions& options, const Solution& solution,
                    double seconds) {
  print_position(position);
  const std::string restrictions = restrictions_text(position.rules, options);
  const std::string_view measure = measure_of(options);
  if (solution.status == SolveStatus::Infeasible) {
    fmt::print("Result       infeasible: no strategy finds every secret{}\n", restrictions);
  } else if (solution.status == SolveStatus::Optimal && !solution.strategy) {
    fmt::print("Result       the game is already won\n");
  } else if (solution.status == SolveStatus::Optimal) {
    fmt::print("Result       optimal: no strategy has a smaller {}{}\n", measure, restrictions);
  } else if (solution.strategy) {
    fmt::print(
        "Result       bounded, not proven: the least {} is {} to {}{}\n", measure,
        *solution.lower_bound,
        options.objective == Objective::Worst ? solution.cost.worst() : solution.cost.total(),
        restrictions);
  } else {
    fmt::print("Result       unknown: no strategy found yet; the least {} is at least {}{}\n",
               measure, *solution.lower_bound, restrictions);
  }
  fmt::print("Time         {}\n", duration_text(seconds));
  if (solution.strategy) print_cost(position.rules, solution.cost, solution.strategy->guess);
}

ExitStatus run_solve(const Arguments& arguments, const SolveFunction& solve_function) {
  const Position position = read_position(arguments);
  SolveOptions options = read_solve_options(position.rules, arguments);
  const auto output = read_strategy_output(position.rules, arguments);
  if (output && options.checkpoint && is_same_file(output->path, *options.checkpoint)) {
    throw Error("the strategy would overwrite the checkpoint; give --output another name");
  }
  const Resources resources = read_resources(arguments);

  ProgressLine line;
  options.on_progress = [&](const SolveProgress& progress) {
    line.show(progress_text(options, progress), progress.share_done);
  };
  const auto start = std::chrono::steady_clock::now();
  const Solution solution = solve_function(position, options, resources);
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  line.clear();

  const bool json = arguments.has("--json");
  if (const auto path = arguments.text("--certificate")) {
    write_file(*path, [&](std::ostream& out) { out << solution.certificate; });
  }
  if (solution.secrets == 0) {
    return report_no_fit(position, resources, json,
                         solution_json(position, options, solution, seconds));
  }
  if (solution.strategy) {
    write_strategy_output(output, position, *solution.strategy);
  } else if (output) {
    fmt::print(stderr, "mastermind: there is no strategy to write to {}\n", quote(output->path));
  }
  if (json) {
    print_json(solution_json(position, options, solution, seconds));
  } else {
    print_solution(position, options, solution, seconds);
  }
  return solution.status == SolveStatus::Infeasible ? ExitStatus::No : ExitStatus::Answered;
}

}  // namespace

Command solve_command(const SolveFunction& solve_function) {
  return {
      .name = "solve",
      .summary = "Find the best strategy, and prove it",
      .operands = {board_operand(), rows_operand()},
      .options = join({
          {
              {"--objective", "average|worst", "Least total (default), or least worst case"},
              {"--max-guesses", "N", "Only strategies that never need more than N further guesses"},
              {"--consistent", "", "Only guesses that could be the secret"},
              {"--first", "CODE", "Force the next guess"},
              {"--time-limit", "SECONDS", "Stop then, with the best strategy and bound so far"},
              {"--memory", "SIZE", "Memory to use, such as 512M (default half the machine's)"},
              {"--checkpoint", "FILE", "Save progress there, and resume from it"},
              {"--certificate", "FILE", "Write the lower bound's evidence, for mastermind-check"},
              {"--width", "N", "Skip the proof, and try the N best-looking guesses at each step"},
              {"--at-least", "N", "Stop once the total or worst case is proven to be at least N"},
          },
          strategy_output_options(),
          rule_options(),
          row_options(),
          common_options(),
      }),
      .examples = {"mastermind solve classic",
                   "mastermind solve 4x6 --objective worst --output five.json",
                   "mastermind solve 4x6 1122=0/3", "mastermind solve hard --time-limit 60",
                   "mastermind solve 5x7 --checkpoint 5x7.db"},
      .run = [=](const Arguments& arguments) { return run_solve(arguments, solve_function); }};
}

}  // namespace mastermind::cli
