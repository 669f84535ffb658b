#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mastermind/code.hpp>

namespace mastermind {

/// Where a color may appear more than once.
enum class Repeats { All, Guesses, None };

/// What a reply tells: black and white counts, a mark for each hole, or the black count alone.
enum class Feedback { Counts, Positional, Exact };

struct Rules {
  int pegs = 4;
  int colors = 6;
  Repeats repeats = Repeats::All;
  bool blanks = false;
  Feedback feedback = Feedback::Counts;
  /// One letter or digit for each color. Empty means the default ones; see symbols_of().
  std::string symbols;
  /// A word for each color, or none. They are for people, and strategy files leave them out.
  std::vector<std::string> names;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The symbols in force, lowest color first.
std::string symbols_of(const Rules& rules);

/// Throws Error unless the rules describe a game: 1-16 pegs, 2-15 colors, at least one secret and
/// usable symbols. Other functions assume rules that pass.
void check_rules(const Rules& rules);

/// Whether a valid board is small enough for work that lists its codes.
bool is_listable(const Rules& rules);

/// As check_rules(), and the board is listable.
void check_listable(const Rules& rules);

/// As check_listable(), and the replies are few enough for work that builds whole strategies.
void check_searchable(const Rules& rules);

std::uint64_t count_secrets(const Rules& rules);

/// The number of legal guesses, or the largest uint64_t if there are more than that.
std::uint64_t count_guesses(const Rules& rules);

bool is_secret(const Rules& rules, Code code);
bool is_guess(const Rules& rules, Code code);

}  // namespace mastermind
