#include "api/puzzle_book.hpp"

#include "api/files.hpp"
#include "api/puzzle.hpp"

namespace mastermind::api {

PuzzleBookAnswer run(const PuzzleBookJob& request, const Context& context) {
  if (sheet_format_of(request.output).value_or(SheetFormat::Html) != SheetFormat::Html ||
      has_ending(request.output, ".pdf")) {
    throw Error("a book is HTML, which a browser prints to PDF; end " + quote(request.output) +
                " in .html");
  }
  check_output(request.output);
  PuzzleBookAnswer answer{
      {}, request, make_puzzle_book(request.book, context.rest()), context.is_over()};
  const std::vector<WorkedPuzzle>& puzzles = answer.book.puzzles;
  answer.is_no =
      std::ssize(puzzles) < request.book.count && (!answer.out_of_time || puzzles.empty());
  if (!puzzles.empty()) {
    answer.save(request.output, [&](std::ostream& out) { write_puzzle_book(out, answer.book); });
  }
  return answer;
}

Document to_json(const PuzzleBookAnswer& answer) {
  const PuzzleBook& book = answer.book;
  return {{{"title", book.title},
           {"paper", book.paper == Paper::A4 ? "a4" : "letter"},
           {"seed", book.seed}},
          "puzzles",
          book.puzzles.size(),
          [&](std::size_t i) {
            Json json = puzzle_json(book.puzzles[i].puzzle);
            json["page"] = book.puzzles[i].page;
            return json;
          }};
}

}  // namespace mastermind::api
