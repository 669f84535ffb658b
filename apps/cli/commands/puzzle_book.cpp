#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "api/puzzle_book.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/puzzle_options.hpp"
#include "cli/options.hpp"
#include "cli/phrases.hpp"

namespace mastermind::cli {
namespace {

/// The symbols and names are those of the board with the most colors. The others take the first.
std::vector<Rules> read_boards(Call& call) {
  std::vector<Rules> given;
  for (const std::string& text : call.list("BOARD")) given.push_back(parse_board(text));
  if (given.empty()) throw Error("give a BOARD or several, such as classic or 5x8");
  const Rules widest = apply_rule_options(std::ranges::max(given, {}, &Rules::colors), call);
  check_rules(widest);
  std::vector<Rules> boards;
  for (const Rules& board : given) {
    Rules rules = board;
    rules.blanks = widest.blanks;
    if (call.has("--repeats")) rules.repeats = widest.repeats;
    if (call.has("--feedback")) rules.feedback = widest.feedback;
    rules.symbols = widest.symbols.substr(0, rules.colors);
    rules.names = widest.names;
    if (!rules.names.empty()) rules.names.resize(std::max(rules.colors, 0));
    check_rules(rules);
    if (std::ranges::count(boards, rules) == 0) {
      boards.push_back(rules);
    } else {
      call.notes.push_back(to_string(rules) + " was given again, and counts once");
    }
  }
  return boards;
}

std::int64_t count_puzzles(const PuzzleBook& book, const Rules& board, Difficulty grade) {
  return std::ranges::count_if(book.puzzles, [&](const WorkedPuzzle& one) {
    return one.puzzle.difficulty == grade && one.puzzle.position.rules == board;
  });
}

void note_uneven_shares(const api::PuzzleBookAnswer& answer, Call& call) {
  const PuzzleBookRequest& request = answer.request.book;
  const auto share = request.count / std::ssize(request.boards) / std::ssize(request.difficulties);
  for (const Rules& board : request.boards) {
    std::vector<std::string> grades;
    for (const Difficulty grade : request.difficulties) {
      if (count_puzzles(answer.book, board, grade) < share) grades.push_back(to_string(grade));
    }
    if (grades.empty()) continue;
    call.notes.push_back(fmt::format("found too few {} puzzles on {}, so others took their place",
                                     listed(grades), to_string(board)));
  }
}

void print_book(const api::PuzzleBookAnswer& answer) {
  const PuzzleBook& book = answer.book;
  if (book.puzzles.empty()) return;
  if (answer.failure) {
    for (const auto& [puzzle, steps, page] : book.puzzles) {
      fmt::print("{:<7} {}  {}\n", to_string(puzzle.difficulty), puzzle_id(puzzle.position),
                 spell(puzzle.position.rules, puzzle.solution));
    }
    fmt::print("\nSeed {}\n", book.seed);
    return;
  }
  fmt::print("Wrote {} to {} (seed {}).\n", counted(std::ssize(book.puzzles), "puzzle", "puzzles"),
             quote(answer.request.output), book.seed);
  for (const Rules& board : answer.request.book.boards) {
    std::vector<std::string> shares;
    shares.reserve(answer.request.book.difficulties.size());
    for (const Difficulty grade : answer.request.book.difficulties) {
      shares.push_back(with_commas(count_puzzles(book, board, grade)) + " " + to_string(grade));
    }
    fmt::print("  {}: {}\n", to_string(board), listed(shares));
  }
  fmt::print("The answers start on page {}. Print it from Chromium, Chrome or Edge, on {} paper.\n",
             book.puzzles.back().page + 1, book.paper == Paper::A4 ? "A4" : "Letter");
}

Report run_puzzle_book(Call& call) {
  PuzzleBookRequest request{read_boards(call)};
  const PuzzleRequest options = read_puzzle_options(call, request.count, max_book_puzzles);
  request.count = options.count;
  request.seed = options.seed;
  request.rows = options.rows;
  request.giveaways = options.giveaways;
  request.on_progress = options.on_progress;
  if (!options.difficulties.empty()) request.difficulties = options.difficulties;
  request.title = call.text("--title").value_or(request.title);
  request.paper = static_cast<Paper>(call.choice("--paper", {"a4", "letter"}).value_or(0));
  const auto output = call.text("--output");
  if (!output) throw Error("a book needs a file; add --output book.html");
  api::PuzzleBookAnswer answer = run(api::PuzzleBookJob{request, *output}, read_context(call));
  const std::int64_t found = std::ssize(answer.book.puzzles);
  if (found < request.count) {
    call.notes.push_back(shortfall_text(options, found, answer.out_of_time));
  } else {
    note_uneven_shares(answer, call);
  }
  return report_of(std::move(answer), print_book);
}

}  // namespace

Command puzzle_book_command() {
  return {.name = "puzzle book",
          .summary = "Make a book of puzzles to print, with rules, answers and worked solutions",
          .operands = {board_operand(Operand::Count::Any)},
          .options = join({{{"--output", "FILE", "The HTML file to write", Use::Writes},
                            {"--count", "N", "How many puzzles in all (default 40)"},
                            {"--title", "TEXT", "What the title page says"},
                            {"--paper", "a4|letter", "The size of the pages (default a4)"}},
                           puzzle_options,
                           rule_options,
                           common_options}),
          .examples = {"mastermind puzzle book classic --output book.html",
                       "mastermind puzzle book classic hard --count 80 --paper letter --output "
                       "book.html"},
          .answer = run_puzzle_book};
}

}  // namespace mastermind::cli
