#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <mastermind/error.hpp>
#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>
#include <mastermind/strategy.hpp>

namespace mastermind {

/// What to make least: the guesses summed over all secrets, or the guesses for the worst one.
enum class Objective { Average, Worst };

/// Where a search stands. The bounds are on the total, the worst case or the secrets found.
struct SolveProgress {
  std::int64_t lower_bound = 0;
  std::optional<std::int64_t> upper_bound;
  double seconds = 0;
  std::optional<double> share_done;  ///< An estimate, from 0 to 1, once the proof is under way.
  std::optional<double> seconds_left;
};

struct SolveOptions {
  Objective objective = Objective::Average;
  std::optional<int> max_guesses;
  bool consistent = false;  ///< Only guesses that could be the secret.
  std::optional<Code> first;
  std::optional<std::string> checkpoint;  ///< A file to save progress in, and to resume from.
  /// Only look for a strategy, among this many of the best-looking guesses for each set. It runs on
  /// one thread, which makes it repeatable.
  std::optional<int> width;
  /// Stop as soon as the objective is proven to be at least this.
  std::optional<std::int64_t> at_least;
  /// Called a few times a second, from one thread at a time.
  std::function<void(const SolveProgress&)> on_progress;
  bool certificate = false;  ///< Gather the evidence for the lower bound.
  /// In place of the objective: find as many secrets as can be within this many guesses.
  std::optional<int> within;
};

enum class SolveStatus {
  Optimal,     ///< The search finished, and pruned by proofs alone.
  Bounded,     ///< Cut short with a strategy, which may not be the best.
  Infeasible,  ///< No strategy meets the cap, or no secret fits.
  Unknown,     ///< Cut short before any strategy met the cap.
};

/// What a lower bound rests on.
enum class Basis {
  Search,    ///< This run, and earlier runs of its checkpoint.
  Imported,  ///< Bounds that nothing has rechecked, such as a ledger's.
};

struct Solution {
  SolveStatus status = SolveStatus::Unknown;
  std::optional<Strategy> strategy;  ///< The best found. A game already won has none.
  Cost cost;                         ///< Of that strategy.
  std::int64_t secrets = 0;          ///< How many fit the position.
  /// Proven, on the total or the worst case as the objective is.
  std::optional<std::int64_t> lower_bound;
  Basis basis = Basis::Search;
  /// If asked for, a file's bytes from which `mastermind-check` proves the lower bound.
  std::string certificate;
  /// The checkpoint could not be written, which ended the search. The rest of this holds.
  std::optional<Error> failure;
  // With `within`, which has no lower bound: what the strategy finds, and the most that any can.
  std::optional<std::int64_t> found;
  std::optional<std::int64_t> upper_bound;
};

/// The best strategy from a position. Throws Error if the problem is past a limit.
Solution solve(const Position& position, const SolveOptions& options = {},
               const Resources& resources = {});

}  // namespace mastermind
