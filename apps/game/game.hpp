#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/play.hpp>
#include <mastermind/position.hpp>
#include <mastermind/puzzle.hpp>

// One game as plain data, and the moves that change it. A move that the rules forbid throws Error
// with the reason, and changes nothing.
namespace mastermind::game {

/// Where even a game of unlimited rounds ends.
inline constexpr int most_rounds = 100'000;

enum class Mode {
  Standard,
  Puzzle,     ///< The game opens with rows that leave one code.
  Adversary,  ///< The secret changes, within the replies given, to stay hard.
  Computer,   ///< The program guesses, and the player replies.
};

/// In the order of Mode. Saved games have these words.
inline constexpr std::array<std::string_view, 4> mode_words{"standard", "puzzle", "adversary",
                                                            "computer"};

struct Settings {
  Rules rules;
  std::optional<int> rounds = 10;  ///< Empty for unlimited.
  Mode mode = Mode::Standard;
  int given_rows = 4;                    ///< In a puzzle. With 0, as many as suit the board.
  std::optional<Difficulty> difficulty;  ///< Of a puzzle. Empty for any.
  /// Asks for the day's game. Once that is dealt, `Game::day` says so instead.
  bool daily = false;
};

/// Throws Error unless a game can be played with these settings.
void check_settings(const Settings& settings);

/// The rules without their symbols and names, which change nothing but the spelling.
Rules bare_rules(Rules rules);
bool is_beginner(const Rules& rules);
/// The usual number, unless a puzzle's given rows would leave none.
int default_rounds(const Rules& rules, int given_rows);

enum class Result { Open, Broken, OutOfRounds, GaveUp };

struct Game {
  Settings settings;
  std::optional<std::uint64_t> seed;  ///< What deals this game again, if it was dealt at random.
  std::string day;                    ///< The date of a daily game, as in `2026-03-01`.
  bool is_replay = false;             ///< Whether the player has finished this daily game before.
  std::string puzzle_id;
  std::optional<Difficulty> grade;
  int given = 0;               ///< How many of the rows the game opened with.
  std::optional<Code> secret;  ///< It fits every row. Empty while only the player knows it.
  std::vector<Row> rows;
  std::vector<double> row_seconds;  ///< What each row took.
  double round_seconds = 0;         ///< What the round under way has taken.
  double seconds = 0;
  ColorSet switched_off;  ///< The player's note. It says nothing about the secret.
  std::array<ColorSet, max_pegs> crossed_out;  ///< Pencil marks: the same, for each hole.
  int hints = 0;
  Result result = Result::Open;

  const Rules& rules() const { return settings.rules; }
  Mode mode() const { return settings.mode; }
  Position position() const { return {settings.rules, rows}; }
  bool over() const { return result != Result::Open; }
  int row_count() const { return static_cast<int>(rows.size()); }
  /// How many rows have been played since the game opened.
  int guesses() const { return row_count() - given; }
};

/// Throws Error, with the reason in a player's words, unless the guess may be played now.
void check_guess(const Game& game, Code guess);

/// Scores the guess against the secret, and ends the game if that is due.
void play(Game& game, Code guess);

/// Adds a row and stops its clock.
void add_row(Game& game, Row row);

/// Ends the game if the last row has won or was the last round.
void settle(Game& game);

/// The given rows, from 0, that would have had another reply if this answer were the secret.
std::vector<int> broken_rows(const Game& game, Code answer);

/// The last guess, if it was a wrong answer to a puzzle.
std::optional<Code> wrong_answer(const Game& game);

/// The number, from 1, of the first row that has this guess.
std::optional<int> row_with(const Game& game, Code guess);

/// The guess of a row, counted from 1.
Code guess_of_row(const Game& game, int number);

void switch_color(Game& game, int color, bool on);

}  // namespace mastermind::game
