#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

// What is kept from one run to the next, and its file. docs/game.md has the format.
namespace mastermind::game {

// How the player has done, and how well anyone can do.

/// The flags that ask for this kind of game, each after a space, as in ` --adversary`.
std::string kind_flags(const Settings& settings);
/// The board and those flags. Games of one kind are counted together, and share a daily game.
std::string kind_of(const Settings& settings);

struct Tally {
  std::int64_t played = 0;
  std::int64_t won = 0;
  std::int64_t hinted = 0;   ///< The wins that took a hint.
  std::int64_t guesses = 0;  ///< Of all the wins.
  std::int64_t most = 0;     ///< The guesses of the longest win.
  std::int64_t streak = 0;   ///< The wins since the last loss.
  std::string last_daily;    ///< The latest date whose daily game was finished.
};

struct Statistics {
  std::map<std::string, Tally> tallies;  ///< By kind.

  Tally of(const std::string& kind) const;
  bool has_finished(const std::string& kind, const std::string& day) const;
  /// Counts a game that is over or abandoned. A daily game counts once, another only if a guess
  /// was made, and the computer's games not at all.
  void add(const Game& game);
};

/// Two proven optima. No one strategy need reach both.
struct PerfectPlay {
  std::int64_t total = 0;  ///< The least sum of guesses over all secrets.
  int worst = 0;           ///< The least number of guesses that always suffices.
};

/// From the project's results, for the presets.
std::optional<PerfectPlay> perfect_play(const Rules& rules);

struct SavedGame {
  std::uint64_t id = 0;  ///< Another for each save, so that none replaces what it has not seen.
  Game game;
};

struct State {
  std::vector<SavedGame> games;  ///< The unfinished ones, the latest last.
  Statistics statistics;
};

std::string to_text(const State& state);
/// Nothing if the text is of a later version. Throws if it is damaged.
std::optional<State> parse_state(const std::string& text);

}  // namespace mastermind::game
