#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include <mastermind/puzzle.hpp>

// Puzzles as a person, or a language model, is given them. A sheet's puzzles share their rules, and
// there must be at least one.
namespace mastermind::puzzle {

/// The rules and the rows in plain English, needing nothing else to be understood.
std::string question_text(const Position& position);

/// The rules, the puzzles and then the answers.
void write_text_sheet(std::ostream& out, std::span<const Puzzle> puzzles);

/// The same as one file that prints in black and white, with the answers on a page of their own.
void write_html_sheet(std::ostream& out, std::span<const Puzzle> puzzles);

}  // namespace mastermind::puzzle
