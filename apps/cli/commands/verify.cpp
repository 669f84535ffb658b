#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/strategy_files.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

void print_verdict(const api::VerifyAnswer& answer) {
  print_position(answer.position);
  const std::optional<std::string> fault = answer.fault();
  fmt::print("Valid        {}\n", fault ? "no; " + *fault : "yes; it finds every secret");
  if (!fault) print_cost(answer.position.rules, answer.verdict.cost, answer.first_guess);
}

Report run_verify(Call& call) {
  const api::VerifyRequest request{read_strategy_input(call)};
  return report_of(run(request, read_context(call)), print_verdict);
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Replay a strategy against every secret",
      .operands = strategy_operands,
      .options = join({strategy_input_options, common_options}),
      .examples = {"mastermind verify classic.json", "mastermind verify entry.braces --board 5x8",
                   "mastermind verify rest.paths --board classic 1122=1/0"},
      .answer = run_verify,
  };
}

}  // namespace mastermind::cli
