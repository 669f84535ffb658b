#include <fmt/format.h>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

std::string progress_text(const SolveOptions& options, const SolveProgress& progress) {
  std::string text = fmt::format("{}: {} {}", duration_text(progress.seconds), measure_of(options),
                                 progress.upper_bound ? "" : "at least ");
  text += std::to_string(progress.lower_bound);
  if (progress.upper_bound) text += fmt::format(" to {}", *progress.upper_bound);
  // The openings are surveyed after the first second, and before that it can be far off.
  if (progress.share_done && progress.seconds_left && progress.seconds >= 1) {
    text += fmt::format(", {:.3g}% done, about {} left", 100 * *progress.share_done,
                        duration_text(*progress.seconds_left));
  }
  return text;
}

void print_most_found(const Solution& solution, int within, const std::string& restrictions) {
  const std::string rounds = "in " + counted(within, "guess", "guesses");
  if (solution.status == SolveStatus::Optimal) {
    fmt::print("Result       optimal: no strategy finds more secrets {}{}\n", rounds, restrictions);
  } else {
    fmt::print("Result       {}; none finds more than {} {}{}\n",
               solution.found ? "bounded, not proven" : "unknown: no strategy found yet",
               *solution.upper_bound, rounds, restrictions);
  }
  if (!solution.found) return;
  fmt::print("Found        {} of {} secrets {} ({:.2f}%)\n", with_commas(*solution.found),
             with_commas(solution.secrets), rounds,
             100.0 * static_cast<double>(*solution.found) / static_cast<double>(solution.secrets));
}

void print_solution(const api::SolveAnswer& answer) {
  const Position& position = answer.position;
  const SolveOptions& options = answer.request.options;
  const Solution& solution = answer.result;
  print_position(position);
  const std::string restrictions = restrictions_text(position.rules, options);
  const std::string_view measure = measure_of(options);
  if (solution.status == SolveStatus::Infeasible) {
    fmt::print("Result       infeasible: no strategy finds every secret{}\n", restrictions);
  } else if (solution.status == SolveStatus::Optimal && !solution.strategy) {
    fmt::print("Result       the game is already won\n");
  } else if (options.within) {
    print_most_found(solution, *options.within, restrictions);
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
  fmt::print("Time         {}\n", duration_text(answer.seconds));
  if (solution.strategy) print_cost(position.rules, solution.cost, solution.strategy->guess);
}

Report run_solve(Call& call, const api::SolveFunction& solve_function) {
  api::SolveRequest request{with_secrets(read_position(call), call)};
  SolveOptions& options = request.options = read_problem_options(request.position.rules, call);
  options.checkpoint = call.text("--checkpoint");
  options.within = call.integer("--within", 1, 200);
  if (options.within && call.has("--objective")) {
    throw Error("a search has one objective", {{"within"}, {"objective"}});
  }
  options.width = call.integer("--width", 1, 65535);
  options.on_progress = [&](const SolveProgress& progress) {
    call.progress.show(progress_text(options, progress), progress.share_done);
  };
  request.output = read_strategy_output(call);
  request.certificate = call.text("--certificate");
  request.solve = solve_function;
  api::SolveAnswer answer = call.run(request);
  warn_if_unwritten(call, answer.result.strategy.has_value());
  if (answer.result.status == SolveStatus::Unknown && answer.reserved >= 0.1) {
    call.notes.push_back("writing one would take about " + duration_text(answer.reserved) +
                         " of the --time-limit; raise it");
  }
  return report_of(std::move(answer), print_solution);
}

void print_certification(const api::CertifyAnswer& answer) {
  const Position& position = answer.position;
  const CertifyOptions& options = answer.request.options;
  const Certification& result = answer.result;
  print_position(position);
  const std::string restrictions = restrictions_text(position.rules, options.problem);
  if (!result.certified) {
    fmt::print("Result       not certified yet; the same command goes on from here\n");
  } else if (result.infeasible) {
    fmt::print("Result       certified: no strategy finds every secret{}\n", restrictions);
  } else {
    fmt::print("Result       certified: no strategy has a {} below {}{}\n",
               measure_of(options.problem), *result.lower_bound, restrictions);
  }
  fmt::print("Pieces       {} checked now, and {} taken from the verdicts in {}\n",
             result.pieces - result.resumed, result.resumed, quote(options.folder));
  fmt::print("Time         {}\n", duration_text(answer.seconds));
}

Report run_certify(Call& call) {
  const Position position = read_position(call);
  CertifyOptions options{read_problem_options(position.rules, call),
                         call.text("--output").value_or(""), read_checker(call)};
  if (options.folder.empty() || options.folder == "-") {
    throw Error("certify keeps its verdicts in a folder; name it with --output DIR");
  }
  options.on_progress = [&](const std::string& task) { call.show_progress(task); };
  return report_of(call.run(api::CertifyRequest{position, options}), print_certification);
}

}  // namespace

Command solve_command(const api::SolveFunction& solve_function) {
  return {
      .name = "solve",
      .summary = "Find the best strategy, and prove it",
      .operands = {board_operand(), rows_operand},
      .options = {problem_options,
                  {"--within", "N", "Find as many secrets as can be within N further guesses"},
                  secrets_option,
                  {"--time-limit", "SECONDS", "Stop then, with the best strategy and bound so far"},
                  memory_option,
                  {"--checkpoint", "FILE", "Save progress there, and resume from it", Use::Writes},
                  {"--certificate", "FILE",
                   "Write the lower bound's evidence, for mastermind-check", Use::Writes},
                  {"--width", "N",
                   "Skip the proof, and try the N best-looking guesses at each step"},
                  strategy_output_options,
                  position_options,
                  common_options},
      .examples = {"mastermind solve classic",
                   "mastermind solve 4x6 --objective worst --output five.json",
                   "mastermind solve 4x6 1122=0/3", "mastermind solve 4x6 --within 4",
                   "mastermind solve hard --time-limit 60",
                   "mastermind solve 5x7 --checkpoint 5x7.db"},
      .answer = [=](Call& call) { return run_solve(call, solve_function); }};
}

Command certify_command() {
  return {.name = "certify",
          .summary = "Prove a lower bound in pieces, each confirmed by mastermind-check",
          .operands = {board_operand(), rows_operand},
          .options = {{"--output", "DIR", "The folder for the verdicts; a run there is resumed",
                       Use::Writes},
                      problem_options,
                      {"--time-limit", "SECONDS", "Stop then, and keep the pieces that are done"},
                      memory_option,
                      checker_option,
                      position_options,
                      common_options},
          .examples = {"mastermind certify classic --output classic",
                       "mastermind certify 4x7 --objective worst --output 4x7-worst"},
          .answer = run_certify};
}

}  // namespace mastermind::cli
