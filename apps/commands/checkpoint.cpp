#include "analysis/checkpoint/checkpoint.hpp"

#include <fmt/core.h>

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"
#include "apps/cli/options.hpp"
#include "apps/cli/report.hpp"
#include "apps/commands/commands.hpp"

namespace mastermind::cli {
namespace {

void report_ledger(const Arguments& arguments, const checkpoint::Ledger& ledger,
                   const std::string& verb) {
  const auto lines = std::ranges::count_if(
      ledger.notes, [](const auto& note) { return note.second.bounds != exact::Bounds{}; });
  if (arguments.has("--json")) {
    print_json({{"rules", rules_json(ledger.problem.position.rules)},
                {"problem", to_string(ledger.problem)},
                {"positions", lines}});
  } else {
    fmt::print("{} {} of 'solve {}'\n", verb, counted(lines, "position", "positions"),
               to_string(ledger.problem));
  }
}

ExitStatus export_checkpoint(const Arguments& arguments) {
  const std::string from = *arguments.text("CHECKPOINT");
  const std::string to = *arguments.text("LEDGER");
  read_resources(arguments);
  if (to == "-") throw Error("standard output holds the report; give the ledger a file's name");
  if (is_same_file(from, to)) {
    throw Error("the ledger would replace the checkpoint; name another file");
  }
  const checkpoint::Ledger ledger = checkpoint::Checkpoint::read(from);
  write_file(to, [&](std::ostream& out) { out << to_string(ledger); });
  report_ledger(arguments, ledger, "Exported");
  return ExitStatus::Answered;
}

ExitStatus import_checkpoint(const Arguments& arguments) {
  const std::string from = *arguments.text("LEDGER");
  const std::string text = read_file(from, checkpoint::most_ledger_bytes);
  read_resources(arguments);
  checkpoint::Ledger ledger;
  try {
    ledger = checkpoint::parse_ledger(text);
  } catch (const Error& error) {
    throw Error(quote(from) + ", " + error.what());
  }
  checkpoint::Checkpoint(*arguments.text("CHECKPOINT"), ledger.problem).add(ledger, from);
  report_ledger(arguments, ledger, "Imported");
  return ExitStatus::Answered;
}

}  // namespace

Command checkpoint_export_command() {
  return {.name = "checkpoint export",
          .summary = "Write a checkpoint's proven bounds as text",
          .operands = {{"CHECKPOINT", "The file of 'solve --checkpoint', which may be in use"},
                       {"LEDGER", "The text file to write"}},
          .options = common_options(),
          .examples = {"mastermind checkpoint export 5x8.db 5x8.ledger"},
          .run = export_checkpoint};
}

Command checkpoint_import_command() {
  return {
      .name = "checkpoint import",
      .summary = "Start a checkpoint from a ledger, or add to one; its lines are taken on trust",
      .operands = {{"LEDGER", "The text file to read (- is standard input)"},
                   {"CHECKPOINT", "The file for 'solve --checkpoint'"}},
      .options = common_options(),
      .examples = {"mastermind checkpoint import 5x8.ledger 5x8.db"},
      .run = import_checkpoint};
}

}  // namespace mastermind::cli
