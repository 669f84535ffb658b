#include <fmt/core.h>

#include <iostream>
#include <random>

#include "api/puzzle.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

PuzzleRequest read_puzzle_request(Call& call) {
  const auto seed = call.seed("--seed");
  PuzzleRequest request{.rules = read_rules(call),
                        .rows = call.integer("--rows", 1, max_puzzle_rows),
                        .count = call.integer("--count", 1, 1'000'000).value_or(1),
                        .seed = seed ? *seed : std::random_device()(),
                        .giveaways = call.has("--giveaways")};
  if (const auto grade = call.choice("--difficulty", {"easy", "medium", "hard", "expert"})) {
    request.difficulty = static_cast<Difficulty>(*grade);
  }
  return request;
}

std::string shortfall_text(const PuzzleRequest& request, std::int64_t found, bool out_of_time) {
  const std::string result = found == 0
                                 ? "found no puzzle"
                                 : fmt::format("found only {} of {} puzzles", with_commas(found),
                                               with_commas(request.count));
  if (out_of_time) return result + (was_interrupted() ? "" : " in the time; raise --time-limit");
  std::string mends = found > 0 ? "a lower --count, " : "";
  mends += request.rows ? "another number of --rows (or none), " : "a number of --rows, ";
  if (request.difficulty) mends += "another --difficulty, ";
  if (!request.giveaways) mends += "--giveaways, ";
  return fmt::format("{} in a bounded search; try {}or another board", result, mends);
}

void print_puzzles(const api::GenerateAnswer& answer) {
  const auto& [puzzles, output, format] = answer.request;
  if (answer.puzzles.empty()) return;
  if (output && !answer.failure) {
    fmt::print("Wrote {} to {} (seed {}).\n",
               counted(std::ssize(answer.puzzles), "puzzle", "puzzles"), quote(*output),
               puzzles.seed);
    return;
  }
  write_sheet(std::cout, answer.puzzles, *format);
  if (format == api::SheetFormat::Text) std::cout << "\nSeed " << puzzles.seed << '\n';
}

Report run_puzzle_generate(Call& call) {
  api::GenerateRequest request{read_puzzle_request(call), call.text("--output")};
  if (const auto format = call.choice("--format", {"text", "jsonl", "html"})) {
    if (call.has("--json") && !request.output) {
      throw Error("--json and --format both want standard output; drop one, or add --output FILE");
    }
    request.format = static_cast<api::SheetFormat>(*format);
  }
  const int count = request.puzzles.count;
  request.puzzles.on_progress = [&](int found) {
    call.progress.show(fmt::format("{} of {} puzzles", with_commas(found), with_commas(count)),
                       static_cast<double>(found) / count);
  };
  api::GenerateAnswer answer = run(request, read_context(call));
  if (std::ssize(answer.puzzles) < count) {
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
          .options =
              join({{{"--rows", "N", "Rows in each puzzle (default a number that suits the board)"},
                     {"--count", "N", "How many puzzles, no two alike (default 1)"},
                     {"--seed", "N", "The same seed gives the same puzzles (default random)"},
                     {"--difficulty", "easy|medium|hard|expert", "Only puzzles of this grade"},
                     {"--giveaways", "", "Allow rows that nearly tell the answer"},
                     {"--format", "text|jsonl|html",
                      "How to write them (default by the file's name, or text)"},
                     {"--output", "FILE", "Write them to a file", Use::Writes},
                     {"--time-limit", "SECONDS", "Stop then, with the puzzles made so far"}},
                    rule_options(),
                    common_options()}),
          .examples =
              {"mastermind puzzle generate classic",
               "mastermind puzzle generate hard --difficulty easy --count 8 --output sheet.html",
               "mastermind puzzle generate 4x6 --rows 4 --count 1000 --seed 1 --format jsonl"},
          .answer = run_puzzle_generate};
}

}  // namespace mastermind::cli
