#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <random>
#include <sstream>

#include <mastermind/notation.hpp>

#include "cli/commands/commands.hpp"

namespace mastermind::cli {
namespace {

const Options puzzle_options{
    {"--rows", "N", "Rows in each puzzle (default a number that suits the board)"},
    {"--seed", "N", "The same seed gives the same puzzles (default random)"},
    {"--difficulty", "easy|medium|hard|expert|all",
     "One grade, or several between commas for an even mix"},
    {"--giveaways", "", "Allow rows that nearly tell the answer"},
    {"--time-limit", "SECONDS", "Stop then, with the puzzles made so far"}};

/// Each grade once, in the order given.
std::vector<Difficulty> parse_grades(std::string list) {
  std::ranges::replace(list, ',', ' ');
  std::istringstream in(list);
  std::vector<std::string> words(std::istream_iterator<std::string>(in), {});
  if (words.empty()) words.emplace_back();
  std::vector<Difficulty> grades;
  for (const std::string& word : words) {
    const int choice =
        index_among("--difficulty", word, {"easy", "medium", "hard", "expert", "all"});
    for (int rung = 0; rung < 4; ++rung) {
      const auto grade = static_cast<Difficulty>(rung);
      if ((choice == rung || choice == 4) && std::ranges::count(grades, grade) == 0) {
        grades.push_back(grade);
      }
    }
  }
  return grades;
}

/// Reads those options but for the time, and --count, into a request for puzzles or for a book,
/// which then reports its progress.
void read_puzzle_options(Call& call, int most_count, auto& request) {
  const auto seed = call.seed("--seed");
  request.seed = seed ? *seed : std::random_device()();
  request.count = call.integer("--count", 1, most_count).value_or(request.count);
  request.rows = call.integer("--rows", 1, max_puzzle_rows);
  request.giveaways = call.has("--giveaways");
  if (const auto list = call.text("--difficulty")) request.difficulties = parse_grades(*list);
  request.on_progress = [&call, count = request.count](int found) {
    call.progress.show(fmt::format("{} of {} puzzles", with_commas(found), with_commas(count)),
                       static_cast<double>(found) / count);
  };
}

/// Why there are fewer puzzles than were asked for, and what to relax.
std::string shortfall_text(const Call& call, std::int64_t found, int wanted, bool out_of_time) {
  const std::string result = found == 0 ? "found no puzzle"
                                        : fmt::format("found only {} of {} puzzles",
                                                      with_commas(found), with_commas(wanted));
  if (out_of_time) return result + (was_interrupted() ? "" : " in the time; raise --time-limit");
  std::string mends = found > 0 ? "a lower --count, " : "";
  mends += call.has("--rows") ? "another number of --rows (or none), " : "a number of --rows, ";
  if (call.has("--difficulty")) mends += "another --difficulty, ";
  if (!call.has("--giveaways")) mends += "--giveaways, ";
  return fmt::format("{} in a bounded search; try {}or another board", result, mends);
}

void print_puzzles(const api::GenerateAnswer& answer) {
  const auto& [puzzles, output, format] = answer.request;
  if (answer.result.empty()) return;
  if (output && !answer.failure) {
    fmt::print("Wrote {} to {} (seed {}).\n",
               counted(std::ssize(answer.result), "puzzle", "puzzles"), quote(*output),
               puzzles.seed);
    return;
  }
  write_sheet(std::cout, answer);
  if (format == api::SheetFormat::Text) std::cout << "\nSeed " << puzzles.seed << '\n';
}

Report run_puzzle_generate(Call& call) {
  api::GenerateRequest request{{.rules = read_rules(call)}, call.text("--output")};
  read_puzzle_options(call, 1'000'000, request.puzzles);
  request.format = call.choice<api::SheetFormat>("--format", {"text", "jsonl", "html", "csv"});
  if (request.format && call.has("--json") && !request.output) {
    throw Error("--json and --format both want standard output; drop one, or add --output FILE");
  }
  if (!request.format && request.output && std::filesystem::path(*request.output).has_extension() &&
      !api::sheet_format_of(*request.output)) {
    call.notes.push_back(quote(*request.output) +
                         " gets plain text, since its ending names no format");
  }
  api::GenerateAnswer answer = call.run(request);
  if (const auto found = std::ssize(answer.result); found < request.puzzles.count) {
    call.notes.push_back(shortfall_text(call, found, request.puzzles.count, answer.out_of_time));
  }
  return report_of(std::move(answer), print_puzzles);
}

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

void note_uneven_shares(const api::BookAnswer& answer, Call& call) {
  const PuzzleBookRequest& request = answer.request.book;
  const auto share = request.count / std::ssize(request.boards) / std::ssize(request.difficulties);
  for (const Rules& board : request.boards) {
    std::vector<std::string> grades;
    for (const Difficulty grade : request.difficulties) {
      if (count_puzzles(answer.result, board, grade) < share) grades.push_back(to_string(grade));
    }
    if (grades.empty()) continue;
    call.notes.push_back(fmt::format("found too few {} puzzles on {}, so others took their place",
                                     listed(grades), to_string(board)));
  }
}

void print_book(const api::BookAnswer& answer) {
  const PuzzleBook& book = answer.result;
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
  read_puzzle_options(call, max_book_puzzles, request);
  request.title = call.text("--title").value_or(request.title);
  request.paper = call.choice<Paper>("--paper", {"a4", "letter"}).value_or(Paper::A4);
  const auto output = call.text("--output");
  if (!output) throw Error("a book needs a file; add --output book.html");
  api::BookAnswer answer = call.run(api::BookRequest{request, *output});
  const std::int64_t found = std::ssize(answer.result.puzzles);
  if (found < request.count) {
    call.notes.push_back(shortfall_text(call, found, request.count, answer.out_of_time));
  } else {
    note_uneven_shares(answer, call);
  }
  return report_of(std::move(answer), print_book);
}

}  // namespace

Command puzzle_generate_command() {
  return {.name = "puzzle generate",
          .summary = "Make graded puzzles that have one solution and no spare row",
          .operands = {board_operand(Operand::Count::One)},
          .options = {{"--count", "N", "How many puzzles, no two alike (default 1)"},
                      {"--format", "text|jsonl|html|csv",
                       "How to write them (default by the file's name, or text)"},
                      {"--output", "FILE", "Write them to a file", Use::Writes},
                      puzzle_options,
                      rule_options,
                      common_options},
          .examples =
              {"mastermind puzzle generate classic",
               "mastermind puzzle generate hard --difficulty easy --count 8 --output sheet.html",
               "mastermind puzzle generate classic --difficulty easy,hard --count 20 --format csv",
               "mastermind puzzle generate 4x6 --rows 4 --count 1000 --seed 1 --format jsonl"},
          .answer = run_puzzle_generate};
}

Command puzzle_book_command() {
  return {.name = "puzzle book",
          .summary = "Make a book of puzzles to print, with rules, answers and worked solutions",
          .operands = {board_operand(Operand::Count::Any)},
          .options = {{"--output", "FILE", "The HTML file to write", Use::Writes},
                      {"--count", "N", "How many puzzles in all (default 40)"},
                      {"--title", "TEXT", "What the title page says"},
                      {"--paper", "a4|letter", "The size of the pages (default a4)"},
                      puzzle_options,
                      rule_options,
                      common_options},
          .examples = {"mastermind puzzle book classic --output book.html",
                       "mastermind puzzle book classic hard --count 80 --paper letter --output "
                       "book.html"},
          .answer = run_puzzle_book};
}

}  // namespace mastermind::cli
