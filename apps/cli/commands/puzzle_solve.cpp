#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mastermind/notation.hpp>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

Position read_puzzle(Call& call) {
  const auto id = call.text("--id");
  if (!id && !call.has("BOARD") && !call.has("--history"))
    throw Error("give a BOARD and its rows, or --id ID");
  if (!id) return read_position(call);
  for (const Option& option : Options{{"BOARD", "", ""}, position_options}) {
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
  if (answer.request.query.audit)
    fmt::print("Spare rows   {}\n", spare_rows_text(answer.result.spare_rows));
  if (answer.request.query.explain) print_steps(answer.result);
}

Report run_puzzle_solve(Call& call) {
  api::SolvePuzzleRequest request{read_puzzle(call),
                                  {.audit = call.has("--audit"), .explain = call.has("--explain")}};
  request.query.limit = call.integer("--limit", 1, 1'000'000'000).value_or(request.query.limit);
  return report_of(call.run(request), print_puzzle_answer);
}

void print_static(const api::StaticAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const StaticGuesses& found = answer.result;
  print_position({rules});
  fmt::print("Guesses      {}, {}\n\n", found.guesses.size(),
             found.optimal ? "proven to be the fewest" : "not proven to be the fewest");
  for (const Code guess : found.guesses) fmt::print("  {}\n", spell(rules, guess));
  fmt::print("\nTheir replies tell all {} secrets apart, so one more guess always wins.\n",
             with_commas(static_cast<std::int64_t>(count_secrets(rules))));
  if (!found.optimal && answer.out_of_time) {
    fmt::print("The search was cut short; a longer --time-limit may find a shorter list.\n");
  }
}

Report run_puzzle_static(Call& call) {
  return report_of(call.run(api::StaticRequest{read_rules(call)}), print_static);
}

}  // namespace

Command puzzle_solve_command() {
  return {
      .name = "puzzle solve",
      .summary = "Find the codes that fit some rows, on boards up to 16x15",
      .operands = {board_operand(), rows_operand},
      .options = {{"--id", "ID", "Take the rules and rows from a puzzle's ID"},
                  {"--limit", "N", "Count up to this many solutions (default 1000)"},
                  {"--audit", "", "List the rows that could be dropped"},
                  {"--explain", "", "Give a worked solution, one deduction a step"},
                  {"--time-limit", "SECONDS", "Stop then, with what is known (default 60)"},
                  row_options,
                  rule_options,
                  common_options},
      .examples = {"mastermind puzzle solve 3x10 682=1/0 614=0/1 206=0/2 738=0/0 780=0/1 --audit",
                   "mastermind puzzle solve --id p1-6r1278eh2ge92880j80ps5 --explain"},
      .answer = run_puzzle_solve};
}

Command puzzle_static_command() {
  return {.name = "puzzle static",
          .summary = "Find a short fixed list of guesses whose replies tell every secret apart",
          .operands = {board_operand(Operand::Count::One)},
          .options = {{"--time-limit", "SECONDS", "Search for up to this long (default 5)"},
                      rule_options,
                      common_options},
          .examples = {"mastermind puzzle static classic",
                       "mastermind puzzle static hard --time-limit 60 --json"},
          .answer = run_puzzle_static};
}

}  // namespace mastermind::cli
