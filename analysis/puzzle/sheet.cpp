#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle_sheet.hpp>

#include "analysis/puzzle/card.hpp"
#include "analysis/puzzle/wording.hpp"
#include "core/notation/csv.hpp"
#include "core/notation/text.hpp"

namespace mastermind {
namespace {

using notation::csv_cell;

std::string scoring_text(Feedback feedback) {
  if (feedback == Feedback::Exact) {
    return "Each guess is told how many of its symbols are right and in the right place, and "
           "nothing else.";
  }
  if (feedback == Feedback::Counts) {
    return "A guess gets a black mark for each symbol that is right and in the right place, and a "
           "white mark for each that is right but in the wrong place. Each symbol of the code "
           "earns one mark at most, blacks first, and the marks do not say which symbols earned "
           "them.";
  }
  return "Each place of a guess gets a black mark if its symbol is right and in the right place, a "
         "white mark if it is right but in the wrong place, or no mark. Each symbol of the code "
         "earns one mark at most: blacks first, then whites from left to right.";
}

std::string rules_text(const Rules& rules) {
  return fmt::format("The secret code is {} long, chosen from {}. {} {}{}",
                     puzzle::spelled(rules.pegs, "symbol"),
                     listed(puzzle::color_words(rules, puzzle::up_to(rules.colors - 1))),
                     rules.repeats == Repeats::All ? "A symbol may appear more than once."
                                                   : "No symbol appears twice in it.",
                     scoring_text(rules.feedback),
                     rules.blanks ? " In a guess, _ is an empty place and matches nothing." : "");
}

std::string reply_text(const Rules& rules, Reply reply) {
  if (rules.feedback == Feedback::Exact) return fmt::format("{} in the right place", reply.black);
  if (rules.feedback == Feedback::Counts) {
    return fmt::format("{} black, {} white", reply.black, reply.white);
  }
  std::string text;
  for (const char mark : to_string(rules, reply)) {
    text += text.empty() ? "" : ", ";
    text += mark == 'B' ? "black" : mark == 'W' ? "white" : "none";
  }
  return text;
}

void write_wrapped(std::ostream& out, std::string_view text) {
  constexpr std::size_t width = 78;
  while (text.size() > width) {
    std::size_t end = text.rfind(' ', width);
    if (end == std::string_view::npos) end = text.find(' ');
    if (end == std::string_view::npos) break;
    out << text.substr(0, end) << '\n';
    text.remove_prefix(end + 1);
  }
  out << text << '\n';
}

constexpr std::string_view sheet_style = R"(@page { margin: 14mm; }
body { max-width: 182mm; margin: auto; }
.cards { margin-top: 4mm; }
.card { width: 100%; break-inside: avoid; }
.answers { break-before: page; }
@media screen { body { padding: 8mm 4mm; } .answers { margin-top: 100vh; } }
)";

/// Bare, a spreadsheet would read `0123` as a number, `1 2 3` as a date and `=a b` as a formula.
std::string code_cell(const Rules& rules, Code code) {
  std::string text = "[";
  for (int peg = 0; peg < rules.pegs; ++peg) text += spell_color(rules, code[peg]) + " ";
  text.back() = ']';
  return csv_cell(text);
}

}  // namespace

std::string question_text(const Position& position) {
  const Rules& rules = position.rules;
  std::string text = rules_text(rules);
  for (const Row& row : position.rows) {
    text += fmt::format(" The guess {} gets {}.", spell(rules, row.guess),
                        reply_text(rules, row.reply));
  }
  return text + " What is the secret code?";
}

void write_text_sheet(std::ostream& out, std::span<const Puzzle> puzzles) {
  const Rules& rules = puzzles.front().position.rules;
  write_wrapped(out, rules_text(rules) + " Just one code fits each puzzle.");
  for (std::size_t i = 0; i < puzzles.size() && out; ++i) {
    out << fmt::format("\nPuzzle {} ({})  {}\n", i + 1, to_string(puzzles[i].difficulty),
                       puzzle_id(puzzles[i].position));
    std::size_t width = 0;
    for (const Row& row : puzzles[i].position.rows) {
      width = std::max(width, spell(rules, row.guess).size());
    }
    for (const Row& row : puzzles[i].position.rows) {
      out << fmt::format("  {:<{}}   {}\n", spell(rules, row.guess), width,
                         reply_text(rules, row.reply));
    }
  }
  out << "\nAnswers\n";
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    out << "  " << i + 1 << ". " << spell(rules, puzzles[i].solution) << '\n';
  }
}

void write_html_sheet(std::ostream& out, std::span<const Puzzle> puzzles) {
  const Rules& rules = puzzles.front().position.rules;
  const puzzle::Size card = puzzle::card_size(puzzles.front().position);
  const int columns = puzzle::card_columns(card, 182);
  const double width = puzzle::cell_length(182, columns);
  const puzzle::Size cell{width, card.height * std::min(width / card.width, 1.0)};
  out << puzzle::html_head("Mastermind puzzles", sheet_style) << "<h1>Mastermind puzzles</h1>\n<p>"
      << puzzle::escaped(rules_text(rules)) << " Just one code fits each puzzle.</p>\n"
      << puzzle::legend_html(rules.feedback != Feedback::Exact) << puzzle::cards_opening(columns);
  for (std::size_t i = 0; i < puzzles.size() && out; ++i) {
    out << puzzle::card_svg(puzzles[i], fmt::format("Puzzle {}", i + 1), cell);
  }
  out << "</div>\n<section class=\"answers\">\n<h1>Answers</h1>\n" << puzzle::key_opening(rules);
  for (std::size_t i = 0; i < puzzles.size(); ++i) out << puzzle::key_entry(puzzles[i], i + 1);
  out << "</div>\n</section>\n</body>\n</html>\n";
}

void write_csv_sheet(std::ostream& out, std::span<const Puzzle> puzzles) {
  const Rules& rules = puzzles.front().position.rules;
  // Without a byte-order mark, Excel does not take a file for UTF-8.
  if (!notation::is_ascii(listed(rules.names))) out << "\xEF\xBB\xBF";
  std::size_t most_rows = 0;
  for (const Puzzle& one : puzzles) most_rows = std::max(most_rows, one.position.rows.size());
  out << "puzzle,id,board,difficulty,solution";
  for (std::size_t row = 1; row <= most_rows; ++row)
    out << fmt::format(",guess_{0},reply_{0}", row);
  out << ",question\n";
  for (std::size_t i = 0; i < puzzles.size() && out; ++i) {
    const auto& [position, solution, difficulty] = puzzles[i];
    out << fmt::format("{},{},{},{},{},", i + 1, puzzle_id(position), csv_cell(to_string(rules)),
                       to_string(difficulty), code_cell(rules, solution));
    for (const Row& row : position.rows) {
      out << code_cell(rules, row.guess) << ',' << csv_cell(reply_text(rules, row.reply)) << ',';
    }
    out << std::string(2 * (most_rows - position.rows.size()), ',')
        << csv_cell(question_text(position)) << '\n';
  }
}

}  // namespace mastermind
