#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_set>

#include <mastermind/puzzle.hpp>

#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind::puzzle {

/// One bounded try at a puzzle with this many rows.
std::optional<Puzzle> build_puzzle(const PuzzleRequest& request, int rows, Random random,
                                   const Deadline& deadline);

/// Gives the puzzles of one request one by one, whatever its count.
class Source {
 public:
  /// The fingerprints of the puzzles given so far. Sources that share it give no two alike.
  using Seen = std::unordered_set<std::uint64_t>;

  /// A batch searches long, and keeps to one number of rows. A book would rather go on to other
  /// numbers of rows, and then to other grades.
  enum class Use { Batch, Book };

  /// Throws Error unless the board is listable.
  Source(PuzzleRequest request, const Deadline& deadline, Seen& seen, Use use);

  /// It is empty once a bounded search finds no more, or time has run out. `wanted` is how many are
  /// still to be asked for, and only sizes the batches. Call it within run_with_threads().
  std::optional<Puzzle> next(int wanted);

 private:
  PuzzleRequest request_;
  const Deadline& deadline_;
  Seen& seen_;
  Use use_;
  std::deque<int> sizes_;                    ///< The numbers of rows left to try.
  std::deque<std::optional<Puzzle>> tries_;  ///< Those that are not yet judged.
  bool has_given_ = false;
  std::int64_t judged_ = 0;
  std::int64_t failures_ = 0;  ///< Since the last puzzle.
};

}  // namespace mastermind::puzzle
