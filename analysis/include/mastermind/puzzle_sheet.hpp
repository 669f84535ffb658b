#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include <mastermind/puzzle.hpp>

// Puzzles as a person, or a language model, is given them, in the rules' names if they have any. A
// sheet's puzzles share their rules, and there must be at least one.
namespace mastermind {

/// The rules and the rows in plain English, needing nothing else to be understood.
std::string question_text(const Position& position);

/// The rules, the puzzles and then the answers.
void write_text_sheet(std::ostream& out, std::span<const Puzzle> puzzles);

/// The same as one file that prints in black and white, with the answers on a page of their own.
void write_html_sheet(std::ostream& out, std::span<const Puzzle> puzzles);

/// A header and a line for each puzzle, with no cell that a spreadsheet would change.
void write_csv_sheet(std::ostream& out, std::span<const Puzzle> puzzles);

}  // namespace mastermind
