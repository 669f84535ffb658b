#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/puzzle.hpp>

// A book of puzzles, ready to print.
namespace mastermind {

enum class Paper { A4, Letter };

inline constexpr int max_book_puzzles = 10'000;
inline constexpr int max_book_boards = 12;
inline constexpr int max_title_characters = 200;

struct PuzzleBookRequest {
  std::vector<Rules> boards;
  int count = 40;  ///< In all.
  std::uint64_t seed = 0;
  std::string title = "Mastermind Puzzles";
  Paper paper = Paper::A4;
  std::vector<Difficulty> difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                       Difficulty::Expert};
  std::optional<int> rows;  ///< By default, a number that suits each board.
  bool giveaways = false;
  /// Called now and then with how many puzzles there are so far, from one thread at a time.
  std::function<void(int found)> on_progress;
};

struct WorkedPuzzle {
  Puzzle puzzle;
  std::vector<Step> steps;
  int page = 0;  ///< The title page is 1.
};

struct PuzzleBook {
  std::string title;
  Paper paper = Paper::A4;
  std::uint64_t seed = 0;
  std::optional<WorkedPuzzle> example;  ///< Unless the boards had no puzzle to spare.
  std::vector<WorkedPuzzle> puzzles;    ///< By grade, then board, then length of solution.
};

/// Spreads the count evenly over the grades and the boards. Where one has too few puzzles the
/// others make up for it, so the book is short only if all run out, or time does. No two puzzles
/// are alike, and no solution needs cases or a search. Throws Error past a limit, or for an
/// unlistable board.
PuzzleBook make_puzzle_book(const PuzzleBookRequest& request, const Resources& resources = {});

/// One HTML file that needs no other. The book must have a puzzle.
void write_puzzle_book(std::ostream& out, const PuzzleBook& book);

}  // namespace mastermind
