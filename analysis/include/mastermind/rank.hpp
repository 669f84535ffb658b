#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

namespace mastermind {

/// The most legal guesses that a board may have for rank().
inline constexpr std::uint64_t most_ranked_guesses = 1 << 20;

struct RankOptions {
  std::optional<int> top = 10;  ///< How many lines to give. Without it, all.
  bool consistent = false;      ///< Only guesses that could be the secret, now and later.
  std::optional<int> max_guesses;
  /// Called a few times a second, from one thread at a time.
  std::function<void(double share_done)> on_progress;
};

/// A guess, and those that symmetry makes equivalent to it.
struct RankedGuess {
  Code guess;  ///< The lowest of them.
  std::int64_t count = 1;
  bool could_win = false;
  /// Of the best strategy found that starts with it.
  std::optional<std::int64_t> total;
  /// Proven. It is empty if no strategy that starts with the guess meets the cap.
  std::optional<std::int64_t> lower_bound;

  bool is_proven() const { return total == lower_bound; }
};

struct Ranking {
  std::int64_t secrets = 0;
  /// By total, then those that could win, then by code. Empty if no secret fits or the game is won.
  std::vector<RankedGuess> guesses;
  bool optimal = false;  ///< Every total is proven, and so is that no other guess does better.
  std::int64_t more_tied = 0;  ///< The lines that `top` cut off although they tie with the last.
};

/// The next guesses, by the least total that each allows. Throws Error past a limit.
Ranking rank(const Position& position, const RankOptions& options = {},
             const Resources& resources = {});

}  // namespace mastermind
