#pragma once

#include <string>
#include <string_view>

#include <mastermind/puzzle_book.hpp>

// What the HTML sheet and the book share. Lengths are in millimeters. A puzzle's card is an SVG, so
// that its size does not depend on the reader's fonts.
namespace mastermind::puzzle {

struct Size {
  double width = 0;
  double height = 0;
};

/// The text as HTML, with spaces for control characters.
std::string escaped(std::string_view text);
/// In ems. It errs on the wide side for the usual sans-serif fonts.
double text_width(std::string_view text);

/// A document up to the start of its body, with the shared style and then this one.
std::string html_head(std::string_view title, std::string_view style);
std::string legend_html(bool has_whites);
/// As in `4 holes, 6 colors, no repeats`.
std::string board_text(const Rules& rules);
/// The code's colors from left to right, even if their names run the other way.
std::string code_html(const Rules& rules, Code code);
/// Opens a `div` of answers, in columns that suit the rules.
std::string key_opening(const Rules& rules);
std::string key_entry(const Puzzle& puzzle, std::size_t number);

/// The size at which a card is comfortable to write on.
Size card_size(const Position& position);
/// How many such cards go side by side, if they may shrink a little.
int card_columns(Size card, double width);
/// The length of each of so many cells that share a length.
double cell_length(double length, int cells);
/// Opens a `div` of cards.
std::string cards_opening(int columns);
/// The numbered rows, holes for the answer and a pencil grid, scaled to the cell.
std::string card_svg(const Puzzle& puzzle, std::string_view heading, Size cell);

/// The title page, and the rules with their example.
inline constexpr int front_pages = 2;

/// How a book's cards fill each page.
struct PageGrid {
  int columns = 1;
  int rows = 1;
  Size cell;
};

PageGrid page_grid(const PuzzleBook& book);

}  // namespace mastermind::puzzle
