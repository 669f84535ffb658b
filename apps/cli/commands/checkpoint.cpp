#include <fmt/format.h>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

void print_ledger(const api::LedgerAnswer& answer) {
  fmt::print("{} {} of 'solve {}'\n",
             answer.request.imports ? "Imported"
             : answer.failure       ? "Found"
                                    : "Exported",
             counted(answer.result.positions, "position", "positions"), answer.result.problem);
}

Report transfer(Call& call, bool imports) {
  const api::LedgerRequest request{imports, *call.text("LEDGER"), *call.text("CHECKPOINT")};
  return report_of(call.run(request), print_ledger);
}

}  // namespace

Command checkpoint_export_command() {
  return {.name = "checkpoint export",
          .summary = "Write a checkpoint's proven bounds as text",
          .operands = {{"CHECKPOINT", "The file of 'solve --checkpoint', which may be in use",
                        Operand::Count::One, Use::Reads},
                       {"LEDGER", "The text file to write", Operand::Count::One, Use::Writes}},
          .options = common_options,
          .examples = {"mastermind checkpoint export 5x8.db 5x8.ledger"},
          .answer = [](Call& call) { return transfer(call, false); }};
}

Command checkpoint_import_command() {
  return {
      .name = "checkpoint import",
      .summary = "Start a checkpoint from a ledger, or add to one; its lines are taken on trust",
      .operands = {{"LEDGER", "The text file to read (- is standard input)", Operand::Count::One,
                    Use::Reads},
                   {"CHECKPOINT", "The file for 'solve --checkpoint'", Operand::Count::One,
                    Use::Writes}},
      .options = common_options,
      .examples = {"mastermind checkpoint import 5x8.ledger 5x8.db"},
      .answer = [](Call& call) { return transfer(call, true); }};
}

}  // namespace mastermind::cli
