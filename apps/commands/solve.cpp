#include <fmt/core.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/solve.hpp>

#include "analysis/runtime/files.hpp"
#include "apps/cli/no_fit.hpp"
#include "apps/cli/options.hpp"
#include "apps/cli/problem_options.hpp"
#include "apps/cli/report.hpp"
#include "apps/cli/strategy_output.hpp"
#include "apps/cli/terminal.hpp"
#include "apps/commands/commands.hpp"

namespace mastermind::cli {
namespace {

SolveOptions read_solve_options(const Rules& rules, const Arguments& arguments) {
  SolveOptions options = read_problem_options(rules, arguments);
  options.checkpoint = arguments.text("--checkpoint");
  options.width = arguments.integer("--width", 1, 65535);
  options.certificate = arguments.has("--certificate");
  return options;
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
  Json json = problem_json(position, options);
  json["status"] = statuses.at(static_cast<std::size_t>(solution.status));
  json["solved"] = solved;
  json.update(
      cost_json(position.rules, solution.secrets,
                solution.strategy || solved ? std::optional(solution.cost) : std::nullopt,
                solution.strategy ? std::optional(solution.strategy->guess) : std::nullopt));
  json["lower_bound"] = or_null(solution.lower_bound);
  json["basis"] = solution.basis == Basis::Imported ? "imported" : "search";
  json["seconds"] = seconds;
  return json;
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
  if (solution.basis == Basis::Imported) {
    fmt::print("Basis        imported: it rests on bounds in {} that nothing has rechecked\n",
               quote(*options.checkpoint));
  } else {
    fmt::print("Basis        this search{}\n",
               options.checkpoint ? ", and any earlier runs of its checkpoint" : "");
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
  const auto certificate = arguments.text("--certificate");
  if (certificate) {
    if (*certificate == "-")
      throw Error("standard output holds the report; give --certificate a file's name");
    for (const auto& other :
         {options.checkpoint, arguments.text("--output"), arguments.text("--history")}) {
      if (other && is_same_file(*certificate, *other))
        throw Error("the certificate would overwrite " + quote(*other) + "; give it another name");
    }
    check_writable(*certificate);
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
  if (certificate)
    write_file(*certificate, [&](std::ostream& out) { out << solution.certificate; });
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
          problem_options(),
          {
              {"--time-limit", "SECONDS", "Stop then, with the best strategy and bound so far"},
              {"--memory", "SIZE", "Memory to use, such as 512M (default half the machine's)"},
              {"--checkpoint", "FILE", "Save progress there, and resume from it"},
              {"--certificate", "FILE", "Write the lower bound's evidence, for mastermind-check"},
              {"--width", "N", "Skip the proof, and try the N best-looking guesses at each step"},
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
