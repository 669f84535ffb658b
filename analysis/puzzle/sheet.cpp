#include "analysis/puzzle/sheet.hpp"

#include <fmt/core.h>

#include <ostream>

#include <mastermind/notation.hpp>

#include "analysis/puzzle/wording.hpp"

namespace mastermind::puzzle {
namespace {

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
  std::vector<std::string> symbols;
  for (const char symbol : symbols_of(rules)) symbols.emplace_back(1, symbol);
  return fmt::format("The secret code is {} long, chosen from {}. {} {}{}",
                     spelled(rules.pegs, "symbol"), listed(symbols),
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
    const std::size_t end = text.rfind(' ', width);
    out << text.substr(0, end) << '\n';
    text.remove_prefix(end + 1);
  }
  out << text << '\n';
}

// A browser prints no backgrounds by default, so a black mark is all border.
constexpr std::string_view sheet_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mastermind puzzles</title>
<style>
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { font: 10.5pt/1.35 sans-serif; color: #000; background: #fff; max-width: 190mm; margin: auto; }
h1 { font-size: 18pt; margin: 0 0 2mm; }
h2 { font-size: 11pt; margin: 0 0 1.5mm; }
h2 small { font-weight: normal; float: right; margin-left: 3mm; }
.puzzle { display: inline-block; vertical-align: top; break-inside: avoid; margin: 3mm 2mm 0 0;
  padding: 2.2mm; border: .3mm solid; border-radius: 2mm; }
.row { display: flex; align-items: center; gap: .7mm; margin-top: 1mm; }
.peg, .box { width: 6.2mm; height: 6.2mm; border: .3mm solid; font: bold 11pt/5.7mm monospace;
  text-align: center; }
.peg { border-radius: 50%; }
.box { margin-top: 1.5mm; }
.marks { display: flex; gap: .5mm; margin-left: 1.3mm; }
.mark { display: inline-block; width: 2.8mm; height: 2.8mm; border: .35mm solid; border-radius: 50%; }
.black { border-width: 1.4mm; background: #000; }
.none { height: 0; margin: 1.25mm .6mm; width: 1.6mm; border-width: .3mm 0 0; border-radius: 0; }
.id { font: 6.5pt monospace; margin-top: 2mm; width: 0; min-width: 100%; overflow-wrap: anywhere; }
.answers { break-before: page; }
.answers div { columns: 38mm; }
.answers p { margin: 0 0 1.5mm; }
.answers code { font: bold 12pt monospace; letter-spacing: .15em; }
@media screen { body { padding: 8mm 4mm; max-width: 198mm; } .answers { margin-top: 100vh; } }
</style>
</head>
<body>
<h1>Mastermind puzzles</h1>
)";

std::string mark_html(char mark) {
  const char* const name = mark == 'B' ? "black" : mark == 'W' ? "white" : "none";
  return fmt::format(R"(<span class="mark {0}" role="img" aria-label="{0}"></span>)", name);
}

// Symbols are letters and digits, as check_rules() insists, so nothing here needs escaping.
void write_card(std::ostream& out, const Puzzle& puzzle, std::size_t number) {
  const Rules& rules = puzzle.position.rules;
  out << fmt::format("<section class=\"puzzle\">\n<h2>Puzzle {} <small>{}</small></h2>\n", number,
                     to_string(puzzle.difficulty));
  for (const Row& row : puzzle.position.rows) {
    out << "<div class=\"row\">";
    for (const char peg : to_string(rules, row.guess)) {
      out << "<span class=\"peg\">" << peg << "</span>";
    }
    out << "<span class=\"marks\">";
    for (const char mark : marks_of(rules, row.reply)) out << mark_html(mark);
    out << "</span></div>\n";
  }
  out << "<div class=\"row\">";
  for (int peg = 0; peg < rules.pegs; ++peg) out << "<span class=\"box\"></span>";
  out << "</div>\n<div class=\"id\">" << puzzle_id(puzzle.position) << "</div>\n</section>\n";
}

}  // namespace

std::string question_text(const Position& position) {
  const Rules& rules = position.rules;
  std::string text = rules_text(rules);
  for (const Row& row : position.rows) {
    text += fmt::format(" The guess {} gets {}.", to_string(rules, row.guess),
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
    for (const Row& row : puzzles[i].position.rows) {
      out << "  " << to_string(rules, row.guess) << "   " << reply_text(rules, row.reply) << '\n';
    }
  }
  out << "\nAnswers\n";
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    out << "  " << i + 1 << ". " << to_string(rules, puzzles[i].solution) << '\n';
  }
}

void write_html_sheet(std::ostream& out, std::span<const Puzzle> puzzles) {
  const Rules& rules = puzzles.front().position.rules;
  out << sheet_head << "<p>" << rules_text(rules) << " Just one code fits each puzzle.</p>\n<p>"
      << mark_html('B') << " right place &emsp; ";
  if (rules.feedback != Feedback::Exact) out << mark_html('W') << " wrong place";
  out << "</p>\n";
  for (std::size_t i = 0; i < puzzles.size() && out; ++i) write_card(out, puzzles[i], i + 1);
  out << "<section class=\"answers\">\n<h1>Answers</h1>\n<div>\n";
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    out << "<p>" << i + 1 << ". <code>" << to_string(rules, puzzles[i].solution) << "</code></p>\n";
  }
  out << "</div>\n</section>\n</body>\n</html>\n";
}

}  // namespace mastermind::puzzle
