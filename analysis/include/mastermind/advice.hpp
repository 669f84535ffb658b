#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

// Advice on real games. Both functions aim at the least total, and answer with what they have when
// time runs out, so give them a limit on all but small boards. They throw Error unless the board is
// listable.
namespace mastermind {

/// Where advice comes from.
enum class Source {
  Book,         ///< The opening book, which holds the results of earlier searches.
  Search,       ///< The exact search, run now.
  RuleOfThumb,  ///< A heuristic.
};

struct Hint {
  std::int64_t remaining = 0;    ///< How many secrets fit.
  std::vector<Code> candidates;  ///< The lowest 20 of them.
  std::optional<Code> guess;     ///< Empty if no secret fits or the game is won.
  bool could_win = false;        ///< Whether the guess is one of the secrets that fit.
  bool optimal = false;          ///< Whether it is proven that no guess gives a lower total.
  /// Of the best whole strategy that was found to start with the guess.
  std::optional<std::int64_t> total;
  /// Whether it is proven that every guess that could win gives a higher total.
  bool beats_every_candidate = false;
  Source source = Source::Search;
};

Hint hint(const Position& position, const Resources& resources = {});

struct Turn {
  Row row;
  std::int64_t before = 0;  ///< How many secrets fit the earlier rows.
  std::int64_t after = 0;   ///< How many of those fit this row too.
  Code best_guess;          ///< The row's own guess, if none better was found.
  double loss = 0;          ///< The expected guesses that the row's guess costs beyond the best.
  bool optimal = false;     ///< Whether the best guess and the loss are proven, not estimated.
  Source source = Source::Search;  ///< Of the best guess.
};

/// How good a turn's guess was. docs/commands.md has the thresholds.
enum class Grade { Best, NoneBetterFound, ToldNothing, Good, Inaccurate, Mistake, Blunder };

Grade grade_of(const Rules& rules, const Turn& turn);
/// As in `told nothing new`.
std::string to_string(Grade grade);

/// A turn for each row, up to the first that wins or that leaves no secret.
std::vector<Turn> review(const Position& game, const Resources& resources = {});

}  // namespace mastermind
