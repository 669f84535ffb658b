#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include <mastermind/error.hpp>
#include <mastermind/puzzle.hpp>

#include "analysis/puzzle/builder.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/runtime/threads.hpp"

namespace mastermind {
namespace {

/// A hash that renaming colors, holes and rows does not change: each of them takes its hash from
/// the pegs that it has, a few times over. Unlike puzzles that collide only cost another try.
/// The solution stands in for the replies, which follow from it.
std::uint64_t fingerprint(const Puzzle& puzzle) {
  struct Hashes {
    std::vector<std::uint64_t> codes;
    std::array<std::uint64_t, 16> holes{};
    std::array<std::uint64_t, 16> colors{};
    /// By hole and color. Without these, all puzzles whose codes are permutations look alike.
    std::array<std::array<std::uint64_t, 16>, 16> cells{};
  };
  std::vector<Code> codes{puzzle.solution};
  for (const Row& row : puzzle.position.rows) codes.push_back(row.guess);
  Hashes hashes{std::vector<std::uint64_t>(codes.size())};
  hashes.codes[0] = hashes.colors[blank] = 1;
  for (int round = 0; round < 4; ++round) {
    const Hashes old = hashes;
    for (std::size_t i = 0; i < codes.size(); ++i) {
      for (int hole = 0; hole < puzzle.position.rules.pegs; ++hole) {
        const int color = codes[i][hole];
        std::uint64_t peg = 1;
        for (const std::uint64_t part :
             {old.codes[i], old.holes[hole], old.colors[color], old.cells[hole][color]}) {
          peg = Random::mix(peg + part);
        }
        hashes.cells[hole][color] += peg;
        hashes.codes[i] += peg;
        hashes.holes[hole] += peg;
        hashes.colors[color] += peg;
      }
    }
  }
  std::uint64_t sum = 0;
  for (const std::uint64_t hash : hashes.codes) sum += Random::mix(hash);
  return sum;
}

/// About how many random rows it takes to leave one code: 4 on 4x6, and 5 on 5x8.
int natural_rows(const Rules& rules) {
  if (rules.pegs == 1) return rules.colors - 1;  // Each row can only deny one color.
  constexpr int trials = 4000;
  Random random(0);
  int alike = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Code guess = random_guess(rules, random);
    const Reply reply = score(rules, guess, random_secret(rules, random));
    if (score(rules, guess, random_secret(rules, random)) == reply) ++alike;
  }
  int rows = 0;
  for (auto left = static_cast<double>(count_secrets(rules)); left > 2.5; ++rows) {
    left = left * alike / trials;
  }
  return std::max(rows, 2);
}

/// How many tries in a row may fail before the search gives up. Tries cost more on a large board,
/// and soon repeat themselves on a tiny one.
std::int64_t patience_for(const Rules& rules) {
  const auto secrets = static_cast<double>(count_secrets(rules));
  return static_cast<std::int64_t>(
      std::min({40 * secrets + 500, 10'000.0, 6e5 / std::sqrt(secrets)}));
}

/// Each try has its own random numbers and is judged in order, so threads change nothing.
std::vector<Puzzle> generate_with(const PuzzleRequest& request, int rows, int threads,
                                  const Deadline& deadline) {
  // A try at one row looks at many, and there are few to find.
  const std::int64_t patience = rows == 1 ? 100 : patience_for(request.rules);
  std::vector<Puzzle> puzzles;
  std::unordered_set<std::uint64_t> seen;
  std::int64_t failures = 0;
  for (std::uint64_t first = 0; !deadline.passed();) {
    const std::int64_t missing = request.count - std::ssize(puzzles);
    std::vector<std::optional<Puzzle>> tries(
        std::clamp<std::int64_t>(missing + failures / 4, threads, 64 * threads));
    for_each_index(tries.size(), [&](std::size_t i) {
      tries[i] = puzzle::build_puzzle(request, rows, Random(request.seed, first + i), deadline);
    });
    first += tries.size();
    if (request.on_progress) request.on_progress(static_cast<int>(puzzles.size()));
    for (std::optional<Puzzle>& made : tries) {
      if (made && seen.insert(fingerprint(*made)).second) {
        puzzles.push_back(std::move(*made));
        failures = 0;
      } else {
        ++failures;
      }
      if (std::ssize(puzzles) == request.count || failures == patience) return puzzles;
    }
  }
  return puzzles;
}

}  // namespace

std::vector<Puzzle> generate_puzzles(const PuzzleRequest& request, const Resources& resources) {
  check_listable(request.rules);
  if (request.rows && (*request.rows < 1 || *request.rows > max_puzzle_rows)) {
    throw Error(
        fmt::format("a puzzle cannot have {} rows; use 1-{}", *request.rows, max_puzzle_rows));
  }
  const Deadline deadline(resources);
  std::vector<int> sizes{request.rows ? *request.rows : natural_rows(request.rules)};
  if (!request.rows) sizes.insert(sizes.end(), {sizes[0] - 1, sizes[0] + 1});
  std::vector<Puzzle> puzzles;
  run_with_threads(resources, [&] {
    for (const int rows : sizes) {
      if (!puzzles.empty() || request.count < 1) break;
      puzzles = generate_with(request, rows, thread_count(resources), deadline);
    }
  });
  return puzzles;
}

}  // namespace mastermind
