#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <span>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle_book.hpp>

#include "analysis/puzzle/card.hpp"
#include "analysis/puzzle/wording.hpp"

// Each page up to the answers is laid out here, so its number is known. The browser flows the
// answers over as many pages as they take.
namespace mastermind {
namespace {

using puzzle::escaped;
using puzzle::Size;

constexpr double heading_height = 10;

/// Inside the margins, less a millimeter that rounding may take.
Size page_area(Paper paper) {
  const Size sheet = paper == Paper::A4 ? Size{210, 297} : Size{215.9, 279.4};
  return {sheet.width - 2 * 14, sheet.height - 14 - 18 - 1};
}

std::string book_style(Paper paper) {
  const Size area = page_area(paper);
  return fmt::format(R"(@page {{ size: {}; margin: 14mm 14mm 18mm;
  @top-center {{ content: ""; }}
  @bottom-center {{ content: counter(page); font: 10pt Helvetica, Arial, sans-serif; }} }}
@page :first {{ @bottom-center {{ content: ""; }} }}
body {{ width: {:.1f}mm; margin: auto; }}
.page {{ min-height: {:.1f}mm; break-after: page; }}
h2 {{ font-size: 14pt; line-height: 7mm; height: {}mm; margin: 0; break-after: avoid; }}
)",
                     paper == Paper::A4 ? "A4" : "letter", area.width, area.height,
                     heading_height) +
         R"(.title { display: flex; flex-direction: column; justify-content: space-around;
  align-items: center; text-align: center; border: 1.6mm double; padding: 14mm; }
.title h1 { line-height: 1.15; margin-bottom: 8mm; }
.title header p { font-size: 14pt; }
.title svg { width: 90mm; }
.title table { width: 105mm; font-size: 12pt; border-collapse: collapse; }
.title td { text-align: left; padding: 1.8mm 0; border-bottom: .2mm dotted; }
.title td + td { text-align: right; }
.title footer { font-size: 8pt; }
.rules h2 ~ h2 { margin-top: 4mm; }
.rules .card { margin: 1mm auto 3mm; }
ol { margin: 0 0 .5em; padding-left: 2em; }
li { break-inside: avoid; margin-bottom: .2em; text-wrap: pretty; }
li div + div { padding-left: 1em; }
li div:last-child { padding-left: 0; }
.columns { columns: 2; column-gap: 7mm; }
.key { margin-bottom: 6mm; }
.solutions { font-size: 8.5pt; line-height: 1.25; column-rule: .15mm solid; }
h3 { font-size: 10pt; margin: 3mm 0 1mm; break-after: avoid; }
h3:first-child { margin-top: 0; }
h3 small { font-weight: normal; font-size: 9pt; }
.solutions p { break-before: avoid; padding-left: 2em; }
@media screen { .page { margin: 14mm 0; } }
)";
}

std::string grades_text(std::span<const WorkedPuzzle> puzzles) {
  const std::string first = to_string(puzzles.front().puzzle.difficulty);
  const std::string last = to_string(puzzles.back().puzzle.difficulty);
  return first == last ? first : first + " to " + last;
}

/// As in `Puzzles 9–16: easy`, for indices from `first` up to `end`.
std::string range_text(std::span<const WorkedPuzzle> puzzles, std::size_t first, std::size_t end) {
  const std::string grades = grades_text(puzzles.subspan(first, end - first));
  return end == first + 1 ? fmt::format("Puzzle {}: {}", end, grades)
                          : fmt::format("Puzzles {}–{}: {}", first + 1, end, grades);
}

std::string emblem_svg() {
  std::string svg = R"(<svg viewBox="0 0 60 12" aria-hidden="true">)";
  for (int i = 0; i < 4; ++i) {
    svg += fmt::format(R"(<circle cx="{0}" cy="6" r="5"/><text class="bold" x="{0}" y="8.1" )"
                       R"(font-size="6">?</text><circle class="{1}" cx="{2}" cy="{3}" r="1.8"/>)",
                       6 + 12 * i, i % 3 == 0 ? "black" : "", 52.5 + i % 2 * 5, i < 2 ? 3.5 : 8.5);
  }
  return svg + "</svg>\n";
}

void write_title_page(std::ostream& out, const PuzzleBook& book) {
  const std::vector<WorkedPuzzle>& puzzles = book.puzzles;
  const double font = std::min(15.0, std::sqrt(6000 / puzzle::text_width(book.title)));
  out << fmt::format(
      "<section class=\"page title\">\n<header><h1 dir=\"auto\" style=\"font-size: {:.1f}mm\">{}"
      "</h1>\n<p>{} puzzle{}, {}</p></header>\n{}<table>\n",
      font, escaped(book.title), puzzles.size(), puzzles.size() == 1 ? "" : "s",
      grades_text(puzzles), emblem_svg());
  const auto entry = [&](const std::string& name, int page) {
    out << fmt::format("<tr><td>{}</td><td>{}</td></tr>\n", name, page);
  };
  entry("How to solve them", puzzle::front_pages);
  for (std::size_t first = 0, end = 0; first < puzzles.size(); first = end) {
    const Difficulty grade = puzzles[first].puzzle.difficulty;
    while (end < puzzles.size() && puzzles[end].puzzle.difficulty == grade) ++end;
    entry(range_text(puzzles, first, end), puzzles[first].page);
  }
  entry("Answers and worked solutions", puzzles.back().page + 1);
  out << "</table>\n<footer>Seed " << book.seed << "</footer>\n</section>\n";
}

/// The board of each puzzle, the example first.
std::vector<Rules> boards_of(const PuzzleBook& book) {
  std::vector<Rules> boards;
  if (book.example) boards.push_back(book.example->puzzle.position.rules);
  for (const WorkedPuzzle& one : book.puzzles) boards.push_back(one.puzzle.position.rules);
  return boards;
}

puzzle::Words rule_paragraphs(const std::vector<Rules>& boards) {
  const auto has = [&](auto field, auto value) {
    return std::ranges::count(boards, value, field) > 0;
  };
  const bool has_counts = has(&Rules::feedback, Feedback::Counts);
  const bool has_positional = has(&Rules::feedback, Feedback::Positional);
  std::string marks = "A row gets a black for each peg of the right color in the right hole.";
  if (has_counts || has_positional) {
    marks +=
        " It gets a white for each other peg whose color the code has in another hole. A mark is a "
        "black or a white. Each peg of the code earns one mark at most, blacks first.";
  }
  if (has_counts) marks += " The order of the marks does not tell which pegs earned them.";
  if (has_positional) {
    marks +=
        " Where a puzzle says “marks by hole”, the first mark is for hole 1 and so on, and whites "
        "go to pegs from left to right.";
  }
  if (has(&Rules::feedback, Feedback::Exact)) {
    marks += " Where a puzzle says “blacks only”, no whites are given.";
  }
  if (has(&Rules::blanks, true)) marks += " In a row, _ is an empty hole and matches nothing.";
  return {
      "Each puzzle hides a code, which has a colored peg in each hole. The numbered rows are "
      "guesses at it, with the marks that they earned. Just one code fits them all, and reasoning "
      "alone finds it. Write it in the dashed holes. A puzzle's heading says whether a color may "
      "repeat in its code.",
      marks,
      "The pencil grid has a line for each color and a column for each hole. Cross out a square "
      "when that hole cannot have that color, and a whole line when the color is absent. Under "
      "“times”, note how often the color can appear in the code.",
      "An easy puzzle yields to one row at a time. A medium one may need two rows together. In a "
      "hard one you must suppose something and see it fail, and in an expert one it takes longer "
      "to fail."};
}

/// Says which pegs earned the marks of the row that has the most kinds of them.
std::string check_text(const Puzzle& example) {
  Rules rules = example.position.rules;
  const std::vector<Row>& rows = example.position.rows;
  const auto row = std::ranges::max_element(rows, {}, [](const Row& one) {
    return (one.reply.black > 0 ? 2 : 0) + (one.reply.white > 0 ? 1 : 0);
  });
  rules.feedback = Feedback::Positional;
  const Reply marks = score(rules, row->guess, example.solution);
  puzzle::Words parts;
  const auto add = [&](int count, const char* noun, puzzle::Values holes) {
    if (count == 0) return;
    parts.push_back(puzzle::spelled(count, noun) + " for " + puzzle::holes_text(holes));
  };
  add(row->reply.black, "black", marks.black_holes);
  add(row->reply.white, "white", marks.white_holes);
  return fmt::format("Against it, row {} earns {}.", row - rows.begin() + 1,
                     parts.empty() ? "no mark" : listed(parts));
}

/// A step that argues from a supposition gets a line for each sentence.
void write_steps(std::ostream& out, const WorkedPuzzle& worked, const std::string& ending) {
  out << "<ol>\n";
  for (const Step& step : worked.steps) {
    out << "<li>";
    if (step.difficulty < Difficulty::Hard) {
      out << escaped(step.text);
    } else {
      for (const std::string& line : step.sentences) out << "<div>" << escaped(line) << "</div>";
    }
    out << "</li>\n";
  }
  out << "</ol>\n<p>The code is "
      << puzzle::code_html(worked.puzzle.position.rules, worked.puzzle.solution) << "." << ending
      << "</p>\n";
}

void write_rules_page(std::ostream& out, const PuzzleBook& book) {
  const std::vector<Rules> boards = boards_of(book);
  const puzzle::Words paragraphs = rule_paragraphs(boards);
  const Size area = page_area(book.paper);
  // The type is as large as lets the page hold the text. `ems` is its length, with what the ends of
  // paragraphs waste.
  double ems = 200;
  for (const std::string& text : paragraphs) ems += puzzle::text_width(text) + 45;
  Size cell;
  if (book.example) {
    for (const Step& step : book.example->steps) ems += 1.15 * puzzle::text_width(step.text) + 16;
    const Size card = puzzle::card_size(book.example->puzzle.position);
    const double scale = std::min({1.1, area.width / card.width, 70 / card.height});
    cell = {card.width * scale, card.height * scale};
  }
  const double room = area.width * (area.height - cell.height - 2 * heading_height - 8);
  out << fmt::format("<section class=\"page rules\" style=\"font-size: {:.2f}mm\">\n",
                     std::min(4.2, std::sqrt(room / (1.45 * ems))))
      << "<h2>How to solve them</h2>\n";
  const auto gives_whites = [](const Rules& rules) { return rules.feedback != Feedback::Exact; };
  for (std::size_t i = 0; i < paragraphs.size(); ++i) {
    out << "<p>" << paragraphs[i] << "</p>\n";
    if (i == 1) out << puzzle::legend_html(std::ranges::any_of(boards, gives_whites));
  }
  if (book.example) {
    out << fmt::format("<h2>A worked example</h2>\n<div style=\"width: {:.1f}mm; margin: auto\">",
                       cell.width)
        << puzzle::card_svg(book.example->puzzle, "Example", cell)
        << "</div>\n<div class=\"columns\">\n";
    write_steps(out, *book.example, " " + check_text(book.example->puzzle));
    out << "</div>\n";
  }
  out << "</section>\n";
}

void write_puzzle_pages(std::ostream& out, const PuzzleBook& book) {
  const puzzle::PageGrid grid = puzzle::page_grid(book);
  const std::span<const WorkedPuzzle> puzzles = book.puzzles;
  for (std::size_t first = 0, end = 0; first < puzzles.size() && out; first = end) {
    while (end < puzzles.size() && puzzles[end].page == puzzles[first].page) ++end;
    out << "<section class=\"page\">\n<h2>" << range_text(puzzles, first, end) << "</h2>\n"
        << puzzle::cards_opening(grid.columns);
    for (std::size_t i = first; i < end; ++i) {
      out << puzzle::card_svg(puzzles[i].puzzle, fmt::format("Puzzle {}", i + 1), grid.cell);
    }
    out << "</div>\n</section>\n";
  }
}

void write_answers(std::ostream& out, const PuzzleBook& book) {
  const std::vector<WorkedPuzzle>& puzzles = book.puzzles;
  out << "<section>\n<h2>Answers</h2>\n"
      << puzzle::key_opening(std::ranges::max(boards_of(book), {}, &Rules::pegs));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    out << puzzle::key_entry(puzzles[i].puzzle, i + 1);
  }
  out << "</div>\n<h2>Worked solutions</h2>\n<div class=\"columns solutions\">\n";
  for (std::size_t i = 0; i < puzzles.size() && out; ++i) {
    out << fmt::format("<h3>Solution {} <small>({}, page {})</small></h3>\n", i + 1,
                       to_string(puzzles[i].puzzle.difficulty), puzzles[i].page);
    write_steps(out, puzzles[i], "");
  }
  out << "</div>\n</section>\n";
}

}  // namespace

puzzle::PageGrid puzzle::page_grid(const PuzzleBook& book) {
  const Size area = page_area(book.paper);
  PageGrid grid{.columns = 2};
  for (const WorkedPuzzle& one : book.puzzles) {
    grid.columns = std::min(grid.columns, card_columns(card_size(one.puzzle.position), area.width));
  }
  grid.cell.width = cell_length(area.width, grid.columns);
  // A card may shrink a little for its height too, but not on top of that for its width.
  double tallest = 40;
  for (const WorkedPuzzle& one : book.puzzles) {
    const Size card = card_size(one.puzzle.position);
    tallest = std::max(tallest, card.height * std::min(0.92, grid.cell.width / card.width));
  }
  const double height = area.height - heading_height;
  while (cell_length(height, grid.rows + 1) >= tallest) ++grid.rows;
  grid.cell.height = cell_length(height, grid.rows);
  return grid;
}

void write_puzzle_book(std::ostream& out, const PuzzleBook& book) {
  out << puzzle::html_head(book.title, book_style(book.paper));
  write_title_page(out, book);
  write_rules_page(out, book);
  write_puzzle_pages(out, book);
  write_answers(out, book);
  out << "</body>\n</html>\n";
}

}  // namespace mastermind
