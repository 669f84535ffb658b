#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mastermind/notation.hpp>

#include "api/puzzle.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

Position read_puzzle(Call& call) {
  const auto id = call.text("--id");
  if (!id && !call.has("BOARD") && !call.has("--history"))
    throw Error("give a BOARD and its rows, or --id ID");
  if (!id) return read_position(call);
  for (const Option& option : join({{{"BOARD"}}, rule_options, row_options})) {
    if (call.has(option.name) && option.name != "--names") {
      throw Error(fmt::format("an ID holds its own rules and rows; drop {} or --id", option.name));
    }
  }
  Position position = parse_puzzle_id(*id);
  position.rules = apply_rule_options(position.rules, call);
  check_rules(position.rules);
  return position;
}

void print_solutions(const Rules& rules, const PuzzleAnswer& answer) {
  std::string codes;
  for (const Code code : answer.solutions) {
    codes += (codes.empty() || rules.names.empty() ? " " : ", ") + spell(rules, code);
  }
  if (answer.is_unique()) {
    fmt::print("Solution    {}, and no other\n", codes);
    fmt::print("Difficulty   {}\n",
               answer.difficulty ? to_string(*answer.difficulty) : "not graded in the time");
    return;
  }
  const std::string count = with_commas(answer.count);
  if (answer.is_complete) {
    fmt::print("Solutions    {}, so the puzzle is not unique\n", count);
  } else if (answer.has_more) {
    fmt::print("Solutions    more than {} (--limit counts further)\n", count);
  } else {
    fmt::print("Solutions    {} so far; the search was cut short (see --time-limit)\n", count);
  }
  if (codes.empty()) return;
  fmt::print("            {}{}\n", codes,
             answer.count > std::ssize(answer.solutions) ? " ..." : "");
}

std::string spare_rows_text(const std::optional<std::vector<int>>& rows) {
  if (!rows) return "not settled in the time";
  if (rows->empty()) return "none";
  return row_numbers(*rows) + (rows->size() > 1 ? " (any one can be dropped)" : "");
}

/// Each sentence gets a line.
void print_steps(const PuzzleAnswer& answer) {
  fmt::print("\n");
  for (std::size_t i = 0; i < answer.steps.size(); ++i) {
    fmt::print("{:>3}. {:<7} {}\n", i + 1, to_string(answer.steps[i].difficulty),
               fmt::join(answer.steps[i].sentences, "\n             "));
  }
  if (!answer.is_explained) {
    fmt::print("The explanation was cut short (see --time-limit).\n");
  } else if (!answer.is_unique()) {
    fmt::print("No deduction is left to make.\n");
  }
}

void print_puzzle_answer(const api::SolvePuzzleAnswer& answer) {
  print_position(answer.position);
  print_solutions(answer.position.rules, answer.result);
  if (answer.query.audit)
    fmt::print("Spare rows   {}\n", spare_rows_text(answer.result.spare_rows));
  if (answer.query.explain) print_steps(answer.result);
}

Report run_puzzle_solve(Call& call) {
  api::SolvePuzzleRequest request{read_puzzle(call),
                                  {.audit = call.has("--audit"), .explain = call.has("--explain")}};
  request.query.limit = call.integer("--limit", 1, 1'000'000'000).value_or(request.query.limit);
  return report_of(run(request, read_context(call)), print_puzzle_answer);
}

}  // namespace

Command puzzle_solve_command() {
  return {
      .name = "puzzle solve",
      .summary = "Find the codes that fit some rows, on boards up to 16x15",
      .operands = {board_operand(), rows_operand},
      .options = join({{{"--id", "ID", "Take the rules and rows from a puzzle's ID"},
                        {"--limit", "N", "Count up to this many solutions (default 1000)"},
                        {"--audit", "", "List the rows that could be dropped"},
                        {"--explain", "", "Give a worked solution, one deduction a step"},
                        {"--time-limit", "SECONDS", "Stop then, with what is known (default 60)"}},
                       row_options,
                       rule_options,
                       common_options}),
      .examples = {"mastermind puzzle solve 3x10 682=1/0 614=0/1 206=0/2 738=0/0 780=0/1 --audit",
                   "mastermind puzzle solve --id p1-6r1278eh2ge92880j80ps5 --explain"},
      .answer = run_puzzle_solve};
}

}  // namespace mastermind::cli
