#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>
#include <mastermind/strategy.hpp>

// Somebody's strategy beside the exact search. Both functions throw Error past a limit, or if the
// strategy loses a secret. They call `on_progress` a few times a second, from one thread at a time.
namespace mastermind {

/// A place where a strategy's guess is not the best.
struct Loss {
  std::vector<Row> rows;  ///< Those after the position's own.
  std::int64_t secrets = 0;
  Code guess;
  Code best_guess;
  /// The least total after `guess`, less the least total there.
  std::int64_t loss = 0;
  bool optimal = false;  ///< Whether both of those are proven, and not just the best found.
};

struct Audit {
  /// The losses add up to the strategy's total less this. Unless `optimal`, it is the best found.
  std::int64_t least_total = 0;
  std::int64_t lower_bound = 0;  ///< Proven, on the least total.
  bool optimal = false;          ///< Whether every figure is proven.
  std::vector<Loss> losses;      ///< The largest first.
};

Audit audit(const Position& position, const Strategy& strategy, const Resources& resources = {},
            const std::function<void(double share_done)>& on_progress = {});

struct ImproveOptions {
  /// Bring the worst case within this first, which may raise the total.
  std::optional<int> max_guesses;
  std::function<void(std::int64_t total)> on_progress;
};

/// Solves the strategy's subtrees again from the bottom up, ever larger ones with an ever wider
/// search. Neither the total nor the worst case grows, except that the total may to meet a cap, and
/// the worst case may up to one. Without a time limit it stops at subtrees of 4,096 secrets.
Strategy improve(const Position& position, Strategy strategy, const ImproveOptions& options = {},
                 const Resources& resources = {});

}  // namespace mastermind
