#include <fmt/format.h>

#include <mastermind/notation.hpp>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

/// Prints the position, and why the strategy is invalid if it is.
bool print_if_valid(const api::VerifyAnswer& answer) {
  print_position(answer.position);
  if (answer.fault) fmt::print("Valid        no; {}\n", *answer.fault);
  return !answer.fault;
}

void print_verdict(const api::VerifyAnswer& answer) {
  if (!print_if_valid(answer)) return;
  fmt::print("Valid        yes; it finds every secret\n");
  print_cost(answer.position.rules, answer.verdict.cost, answer.first_guess);
}

Report run_verify(Call& call) {
  return report_of(call.run(api::VerifyRequest{read_strategy_input(call)}), print_verdict);
}

void print_audit(const api::AuditAnswer& answer, bool shows_all) {
  constexpr std::size_t most_shown = 20;
  if (!print_if_valid(answer)) return;
  const Rules& rules = answer.position.rules;
  const Audit& audit = *answer.audit;
  const Cost& cost = answer.verdict.cost;
  const bool is_least = audit.lower_bound == audit.least_total;
  fmt::print("Secrets      {}\nTotal        {} ({:.3f} on average)\n", with_commas(cost.secrets()),
             cost.total(), cost.average());
  fmt::print("Least total  {}\n", is_least ? fmt::format("{} (optimal)", audit.least_total)
                                           : fmt::format("{} to {} (bounded, not proven)",
                                                         audit.lower_bound, audit.least_total));
  fmt::print("Gives away   {}{}, in {}\n", is_least ? "" : "at least ",
             counted(cost.total() - audit.least_total, "guess", "guesses"),
             counted(std::ssize(audit.losses), "place", "places"));
  fmt::print("Time         {}\n", duration_text(answer.seconds));
  if (audit.losses.empty()) return;
  fmt::print("\n   Loss    Secrets  Where, and what to play\n");
  const std::size_t shown =
      shows_all ? audit.losses.size() : std::min(most_shown, audit.losses.size());
  for (const Loss& loss : std::span(audit.losses).first(shown)) {
    std::string where;
    for (const Row& row : loss.rows) where += (where.empty() ? "after " : ", ") + spell(rules, row);
    fmt::print("{:>7} {:>10}  {}: {}, not {}\n",
               fmt::format("{}{}", loss.optimal ? "" : "~", loss.loss), with_commas(loss.secrets),
               where.empty() ? "at the start" : where, spell(rules, loss.best_guess),
               spell(rules, loss.guess));
  }
  if (shown < audit.losses.size())
    fmt::print("... and {} more, which --all shows.\n", audit.losses.size() - shown);
  if (!audit.optimal) fmt::print("\nA ~ marks an estimate; a longer --time-limit proves more.\n");
}

Report run_audit(Call& call) {
  const auto show = [&](double share) {
    call.show_progress(fmt::format("{:.1f}% done", 100 * share), share);
  };
  return report_of(call.run(api::AuditRequest{read_strategy_input(call), show}),
                   [all = call.has("--all")](const auto& answer) { print_audit(answer, all); });
}

void print_improvement(const api::ImproveAnswer& answer) {
  if (!print_if_valid(answer)) return;
  fmt::print("Before       total {}, worst case {}\n", answer.before->total(),
             answer.before->worst());
  if (answer.is_no) {
    fmt::print("Result       no strategy within {} was found, so nothing was written\n",
               counted(*answer.max_guesses, "guess", "guesses"));
  }
  fmt::print("Time         {}\n", duration_text(answer.seconds));
  if (!answer.is_no) print_cost(answer.position.rules, answer.verdict.cost, answer.first_guess);
}

Report run_improve(Call& call) {
  const std::optional<api::StrategyOutput> output = read_strategy_output(call);
  if (!output) throw Error("name a file for the improved strategy with --output FILE");
  const auto show = [&](std::int64_t total) { call.show_progress(fmt::format("total {}", total)); };
  ImproveOptions options{call.integer("--max-guesses", 1, 1'000'000), show};
  api::ImproveRequest request{read_strategy_input(call), std::move(options), *output};
  return report_of(call.run(std::move(request)), print_improvement);
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Replay a strategy against every secret",
      .operands = strategy_operands,
      .options = {strategy_input_options, common_options},
      .examples = {"mastermind verify classic.json", "mastermind verify entry.braces --board 5x8",
                   "mastermind verify rest.paths --board classic 1122=1/0"},
      .answer = run_verify,
  };
}

Command audit_command() {
  return {
      .name = "audit",
      .summary = "Show where a strategy gives guesses away, and what to play instead",
      .operands = strategy_operands,
      .options = {{"--all", "", "Print every loss, and not just the 20 largest"},
                  {"--time-limit", "SECONDS", "Stop then, with estimates for what is not proven"},
                  memory_option,
                  strategy_input_options,
                  common_options},
      .examples = {"mastermind audit knuth.json",
                   "mastermind audit entry.braces --board 5x8 --time-limit 60"},
      .answer = run_audit,
  };
}

Command improve_command() {
  return {
      .name = "improve",
      .summary = "Make a strategy better, by solving its subtrees again",
      .operands = strategy_operands,
      .options = {{"--max-guesses", "N", "Bring the worst case within N first"},
                  {"--time-limit", "SECONDS",
                   "Go on for this long (default up to subtrees of 4,096 secrets)"},
                  memory_option,
                  strategy_output_options,
                  strategy_input_options,
                  common_options},
      .examples =
          {"mastermind improve knuth.json --output better.json",
           "mastermind improve 6x6.json.gz --max-guesses 7 --time-limit 60 --output 6x6.json.gz"},
      .answer = run_improve,
      .rewrites = true,
  };
}

}  // namespace mastermind::cli
