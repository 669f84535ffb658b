#include <fmt/format.h>

#include <filesystem>
#include <iostream>

#include "api/puzzle.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/puzzle_options.hpp"
#include "cli/options.hpp"
#include "cli/phrases.hpp"

namespace mastermind::cli {
namespace {

void print_puzzles(const api::GenerateAnswer& answer) {
  const auto& [puzzles, output, format] = answer.request;
  if (answer.puzzles.empty()) return;
  if (output && !answer.failure) {
    fmt::print("Wrote {} to {} (seed {}).\n",
               counted(std::ssize(answer.puzzles), "puzzle", "puzzles"), quote(*output),
               puzzles.seed);
    return;
  }
  write_sheet(std::cout, answer);
  if (format == api::SheetFormat::Text) std::cout << "\nSeed " << puzzles.seed << '\n';
}

Report run_puzzle_generate(Call& call) {
  const Rules rules = read_rules(call);
  api::GenerateRequest request{read_puzzle_options(call, 1, 1'000'000), call.text("--output")};
  request.puzzles.rules = rules;
  if (const auto format = call.choice("--format", {"text", "jsonl", "html", "csv"})) {
    if (call.has("--json") && !request.output) {
      throw Error("--json and --format both want standard output; drop one, or add --output FILE");
    }
    request.format = static_cast<api::SheetFormat>(*format);
  } else if (request.output && std::filesystem::path(*request.output).has_extension() &&
             !api::sheet_format_of(*request.output)) {
    call.notes.push_back(quote(*request.output) +
                         " gets plain text, since its ending names no format");
  }
  api::GenerateAnswer answer = run(request, read_context(call));
  if (std::ssize(answer.puzzles) < request.puzzles.count) {
    call.notes.push_back(
        shortfall_text(request.puzzles, std::ssize(answer.puzzles), answer.out_of_time));
  }
  return report_of(std::move(answer), print_puzzles);
}

}  // namespace

Command puzzle_generate_command() {
  return {.name = "puzzle generate",
          .summary = "Make graded puzzles that have one solution and no spare row",
          .operands = {board_operand(Operand::Count::One)},
          .options = join({{{"--count", "N", "How many puzzles, no two alike (default 1)"},
                            {"--format", "text|jsonl|html|csv",
                             "How to write them (default by the file's name, or text)"},
                            {"--output", "FILE", "Write them to a file", Use::Writes}},
                           puzzle_options,
                           rule_options,
                           common_options}),
          .examples =
              {"mastermind puzzle generate classic",
               "mastermind puzzle generate hard --difficulty easy --count 8 --output sheet.html",
               "mastermind puzzle generate classic --difficulty easy,hard --count 20 --format csv",
               "mastermind puzzle generate 4x6 --rows 4 --count 1000 --seed 1 --format jsonl"},
          .answer = run_puzzle_generate};
}

}  // namespace mastermind::cli
