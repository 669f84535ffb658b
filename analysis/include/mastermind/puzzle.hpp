#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

namespace mastermind {

/// The hardest kind of deduction that a person needs. docs/puzzles.md gives the ladder.
enum class Difficulty { Easy, Medium, Hard, Expert };

std::string to_string(Difficulty difficulty);

/// Rows that one code fits, none of them winning or spare.
struct Puzzle {
  Position position;
  Code solution;
  Difficulty difficulty = Difficulty::Easy;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

inline constexpr int max_puzzle_rows = 100;

struct PuzzleRequest {
  Rules rules;
  std::optional<int> rows;  ///< By default, a number that suits the board.
  int count = 1;
  std::uint64_t seed = 0;
  std::optional<Difficulty> difficulty;
  bool giveaways = false;  ///< Allow rows that nearly tell the answer.
  /// Called now and then with how many puzzles there are so far, from one thread at a time.
  std::function<void(int found)> on_progress;
  /// If there are any, they replace `difficulty`, and the puzzles have these grades in turn.
  std::vector<Difficulty> difficulties;
};

/// Puzzles of which no two are alike up to renaming colors, holes and rows. There are fewer than
/// were asked for if a bounded search found no more, or time ran out. A smaller count gives the
/// start of the same list. Throws Error unless the board is listable.
std::vector<Puzzle> generate_puzzles(const PuzzleRequest& request, const Resources& resources = {});

/// A short name that holds the rules and up to max_puzzle_rows rows, and is never a number.
std::string puzzle_id(const Position& position);
/// Throws Error unless the text is an ID. It does not check that just one code fits.
Position parse_puzzle_id(std::string_view id);

/// One deduction, in plain sentences that use the rules' names. It rests on the rows that it names,
/// and on what earlier steps have stated.
struct Step {
  Difficulty difficulty = Difficulty::Easy;
  std::string text;
  /// For each hole, the colors that are still possible afterward: bit c stands for color c.
  std::vector<std::uint16_t> colors;
  std::vector<std::string> sentences;  ///< Those of the text.
  std::string text_in_symbols;         ///< The text as it is without names.
};

struct PuzzleQuery {
  std::int64_t limit = 1000;  ///< Count no more solutions than this.
  bool audit = false;         ///< Find the spare rows.
  bool explain = false;       ///< Find the steps, easiest first.
};

/// What was not asked for, or not settled in time, is empty.
struct PuzzleAnswer {
  std::int64_t count = 0;
  bool is_complete = false;                    ///< Whether the count is of all the solutions.
  bool has_more = false;                       ///< Whether a solution past the limit was seen.
  std::vector<Code> solutions;                 ///< The lowest 20 of those counted.
  std::optional<Difficulty> difficulty;        ///< Of a puzzle with one solution.
  std::optional<std::vector<int>> spare_rows;  ///< Each can be dropped without adding a solution.
  std::vector<Step> steps;
  bool is_explained = false;  ///< Whether the steps ended before the time did.

  bool is_unique() const { return count == 1 && is_complete; }
};

/// Takes any board.
PuzzleAnswer solve_puzzle(const Position& position, const PuzzleQuery& query = {},
                          const Resources& resources = {});

/// A fixed list of guesses to which no two secrets give the same replies.
struct StaticGuesses {
  std::vector<Code> guesses;
  bool optimal = false;  ///< Whether it is proven that no shorter list works.
};

/// Searches harder the more seconds it has, and as for 5 if there is no limit. Throws Error unless
/// the board is listable.
StaticGuesses find_static_guesses(const Rules& rules, const Resources& resources = {});

}  // namespace mastermind
