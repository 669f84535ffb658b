#include <fmt/format.h>

#include <iostream>

#include <mastermind/notation.hpp>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

std::string total_text(const RankedGuess& line) {
  if (!line.lower_bound) return "over the cap";
  if (line.is_proven()) return std::to_string(*line.total);
  return line.total ? fmt::format("{} to {}", *line.lower_bound, *line.total)
                    : fmt::format("at least {}", *line.lower_bound);
}

void print_ranking(const api::RankAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const Ranking& ranking = answer.result;
  print_position(answer.position);
  if (ranking.guesses.empty()) return fmt::print("Result       the game is already won\n");
  const std::string restrictions =
      restrictions_text(rules, {.max_guesses = answer.request.options.max_guesses,
                                .consistent = answer.request.options.consistent});
  fmt::print(
      "Secrets      {}\nResult       {}{}\nTime         {}\n\n", with_commas(ranking.secrets),
      answer.is_no      ? "infeasible: no strategy finds every secret"
      : ranking.optimal ? "proven: these are the best guesses, each with its least total"
                        : "cut short, so neither the order nor the choice of guesses is proven",
      restrictions, duration_text(answer.seconds));
  fmt::print("Rank  {:>18}  Average    Count  Could win  Guess\n", "Total");
  std::size_t place = 0;
  for (std::size_t i = 0; i < ranking.guesses.size(); ++i) {
    const RankedGuess& line = ranking.guesses[i];
    if (line.total != ranking.guesses[place].total) place = i;
    const std::string average =
        line.total ? fmt::format("{:.3f}", static_cast<double>(*line.total) /
                                               static_cast<double>(ranking.secrets))
                   : "-";
    fmt::print("{:>4}  {:>18}  {:>7}  {:>7}  {:<9}  {}\n",
               line.total ? std::to_string(place + 1) : "-", total_text(line), average,
               with_commas(line.count), line.could_win ? "yes" : "no", spell(rules, line.guess));
  }
  fmt::print("\nA line stands for Count guesses that symmetry makes equivalent.\n");
  if (ranking.more_tied > 0) {
    fmt::print("The last ties with {}; --all shows every line.\n",
               counted(ranking.more_tied, "more line", "more lines"));
  }
}

Report run_rank(Call& call) {
  api::RankRequest request{with_secrets(read_position(call, check_searchable), call)};
  const bool as_csv = wants_csv(call);
  RankOptions& options = request.options;
  if (call.has("--all") && call.has("--top"))
    throw Error("it gives either the top lines or all", {{"top"}, {"all"}});
  if (call.has("--all") || call.has("--top")) options.top = call.integer("--top", 1, 1'000'000'000);
  options.consistent = call.has("--consistent");
  options.max_guesses = call.integer("--max-guesses", 1, 1'000'000);
  options.on_progress = [&](double share) {
    call.show_progress(fmt::format("{:.1f}% of the guesses ranked", 100 * share), share);
  };
  api::RankAnswer answer = call.run(request);
  if (as_csv)
    return report_of(std::move(answer), [](const auto& done) { write_csv(std::cout, done); });
  return report_of(std::move(answer), print_ranking);
}

}  // namespace

Command rank_command() {
  return {
      .name = "rank",
      .summary = "List the next guesses by the least total that each allows",
      .operands = {board_operand(), rows_operand},
      .options = {{"--top", "N", "How many lines to give (default 10)"},
                  {"--all", "", "Give every legal guess"},
                  max_guesses_option,
                  consistent_option,
                  secrets_option,
                  csv_option,
                  {"--time-limit", "SECONDS", "Stop then, with the bounds so far"},
                  memory_option,
                  position_options,
                  common_options},
      .examples = {"mastermind rank classic", "mastermind rank 4x6 1123=0/1 --all --csv"},
      .answer = run_rank,
  };
}

}  // namespace mastermind::cli
