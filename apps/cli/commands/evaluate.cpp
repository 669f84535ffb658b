#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <sstream>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

constexpr std::array all_builtins{Builtin::Simple,  Builtin::Knuth,     Builtin::ExpectedSize,
                                  Builtin::Entropy, Builtin::MostParts, Builtin::Lookahead};
constexpr const char* builtin_names =
    "simple, knuth, expected-size, entropy, most-parts, lookahead";

using api::Played;

std::vector<Builtin> read_heuristics(const Arguments& arguments) {
  std::vector<Builtin> chosen;
  std::istringstream names(arguments.text("--strategy").value_or("lookahead") + ",");
  for (std::string typed; std::getline(names, typed, ',');) {
    std::string name = typed;
    std::erase(name, ' ');
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    const auto is_named = [&](Builtin known) { return name == "all" || name == to_string(known); };
    if (std::ranges::none_of(all_builtins, is_named)) {
      throw Error(
          fmt::format("there is no strategy {}; use {} or all", quote(typed), builtin_names));
    }
    for (const Builtin known : all_builtins) {
      if (is_named(known) && std::ranges::count(chosen, known) == 0) chosen.push_back(known);
    }
  }
  return chosen;
}

void warn_of_long_runs(const Rules& rules, std::uint64_t secrets,
                       const std::vector<Builtin>& chosen, const EvaluateOptions& options,
                       const Resources& resources) {
  constexpr double long_seconds = 3600;
  for (const Builtin heuristic : chosen) {
    const double seconds = forecast_seconds(rules, secrets, heuristic, options, resources);
    if (seconds < long_seconds) continue;
    const bool lookahead = heuristic == Builtin::Lookahead;
    const EvaluateOptions quick{.consistent = options.consistent,
                                .effort = lookahead ? std::optional(1) : std::nullopt};
    const Resources whole{.threads = resources.threads};
    warn(fmt::format(
        "{} will take very roughly {} here; {}{} takes about {}", to_string(heuristic),
        duration_text(seconds), lookahead ? "--effort 1" : "--strategy lookahead",
        resources.kernel == resolve(Kernel::Auto) ? "" : " without --kernel",
        duration_text(forecast_seconds(rules, secrets, Builtin::Lookahead, quick, whole))));
  }
}

/// A column for each heuristic, so that the table stays narrow however long the games are.
void print_comparison(const Rules& rules, const std::vector<Played>& results, int worst) {
  const auto print_line = [&](const std::string& title, const auto& cell) {
    fmt::print("{:<11}", title);
    for (const Played& played : results) {
      const std::size_t width =
          std::max({played.name.size(), spell(rules, *played.evaluation.first_guess).size(),
                    std::size_t{9}});
      fmt::print(" {:>{}}", cell(played), width + 1);
    }
    fmt::print("\n");
  };
  fmt::print("Secrets      {}\n\n", with_commas(results.front().evaluation.cost.secrets()));
  print_line("Strategy", [](const Played& p) { return p.name; });
  print_line("First guess",
             [&](const Played& p) { return spell(rules, *p.evaluation.first_guess); });
  print_line("Total", [](const Played& p) { return p.evaluation.cost.total(); });
  print_line("Average",
             [](const Played& p) { return fmt::format("{:.3f}", p.evaluation.cost.average()); });
  print_line("Worst case", [](const Played& p) { return p.evaluation.cost.worst(); });
  print_line("Time", [](const Played& p) { return duration_text(p.seconds); });
  fmt::print("\nSecrets found on\n");
  for (int guess = 1; guess <= worst; ++guess) {
    print_line(fmt::format("guess {}", guess), [&](const Played& p) {
      const Cost& cost = p.evaluation.cost;
      return guess <= cost.worst() ? with_commas(cost.distribution[guess - 1]) : "-";
    });
  }
}

void print_results(const api::EvaluateAnswer& answer) {
  const Position& position = answer.position;
  const std::vector<Played>& results = answer.result;
  print_position(position);
  const auto& [name, evaluation, seconds] = results.front();
  if (!evaluation.first_guess) {
    fmt::print("Result       the game is already won\n");
  } else if (results.size() > 1) {
    print_comparison(position.rules, results, answer.worst);
  } else {
    fmt::print("Strategy     {}\nTime         {}\n", name, duration_text(seconds));
    print_cost(position.rules, evaluation.cost, *evaluation.first_guess);
  }
}

Report run_evaluate(Call& call, const ChooseGuess& custom) {
  const Position position = with_secrets(read_position(call, check_searchable), call);
  const bool as_csv = wants_csv(call);
  const std::vector<Builtin> chosen =
      custom && !call.has("--strategy") ? std::vector<Builtin>{} : read_heuristics(call);
  api::EvaluateRequest request{
      position,
      {chosen.begin(), chosen.end()},
      {.consistent = call.has("--consistent"), .effort = call.integer("--effort", 1, 10)},
      read_strategy_output(call),
      call.text("--plot")};
  if (custom) request.heuristics.emplace(request.heuristics.begin(), custom);
  if (const auto text = call.text("--first"))
    request.options.first = parse_typed_guess(position.rules, *text);
  request.on_progress = [&](const std::string& name, double share) {
    call.show_progress(fmt::format("{}, {:.1f}% of the secrets played", name, 100 * share), share);
  };
  warn_of_long_runs(position.rules, count_fitting(position), chosen, request.options,
                    call.start().resources);
  api::EvaluateAnswer answer = call.run(request);
  warn_if_unwritten(call, !answer.no_fit && !is_won(position));
  if (request.plot && answer.worst == 0) {
    call.notes.push_back("there is no distribution to draw in " + quote(*request.plot));
  }
  if (as_csv)
    return report_of(std::move(answer), [](const auto& done) { write_csv(std::cout, done); });
  return report_of(std::move(answer), print_results);
}

}  // namespace

Command evaluate_command(const ChooseGuess& custom) {
  return {
      .name = "evaluate",
      .summary = "Play heuristics against every secret",
      .operands = {board_operand(), rows_operand},
      .options = {{"--strategy", "NAME[,NAME...]",
                   std::string(builtin_names) + " (default) or all"},
                  {"--effort", "N",
                   "For lookahead, 1 to 10 (default 4); each step doubles the time"},
                  consistent_option,
                  first_option,
                  secrets_option,
                  csv_option,
                  {"--plot", "FILE", "Draw the distributions side by side, as SVG", Use::Writes},
                  strategy_output_options,
                  position_options,
                  common_options},
      .examples = {"mastermind evaluate classic --strategy all",
                   "mastermind evaluate 5x8 --strategy knuth,entropy --first 11223",
                   "mastermind evaluate 6x6 --effort 2 --output 6x6.json.gz"},
      .answer = [custom](Call& call) { return run_evaluate(call, custom); },
  };
}

}  // namespace mastermind::cli
