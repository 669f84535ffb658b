#include "analysis/puzzle/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include <mastermind/error.hpp>

#include "analysis/runtime/parallel.hpp"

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
    const Code guess = random.guess(rules);
    const Reply reply = score(rules, guess, random.secret(rules));
    if (score(rules, guess, random.secret(rules)) == reply) ++alike;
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

}  // namespace

puzzle::Source::Source(PuzzleRequest request, const Deadline& deadline, Seen& seen, Use use)
    : request_(std::move(request)), deadline_(deadline), seen_(seen), use_(use) {
  check_listable(request_.rules);
  const std::optional<int> rows = request_.rows;
  if (rows && (*rows < 1 || *rows > max_puzzle_rows)) {
    throw Error(fmt::format("a puzzle cannot have {} rows; use 1-{}", *rows, max_puzzle_rows));
  }
  sizes_ = {rows ? *rows : natural_rows(request_.rules)};
  if (!rows) sizes_.insert(sizes_.end(), {sizes_[0] - 1, sizes_[0] + 1});
  // With the same random numbers, puzzles of different grades would start with the same rows.
  if (request_.difficulty) {
    request_.seed = Random(request_.seed, ~static_cast<std::uint64_t>(*request_.difficulty)).next();
  }
}

// Each try has its own random numbers and is judged in order, so threads change nothing.
std::optional<Puzzle> puzzle::Source::next(int wanted) {
  while (!sizes_.empty()) {
    if (tries_.empty()) {
      if (deadline_.passed()) break;
      const int threads = thread_count(deadline_.resources());
      tries_.resize(std::clamp<std::int64_t>(wanted + failures_ / 4, threads, 64 * threads));
      for_each_index(tries_.size(), [&](std::size_t i) {
        tries_[i] =
            build_puzzle(request_, sizes_.front(), Random(request_.seed, judged_ + i), deadline_);
      });
      if (request_.on_progress) request_.on_progress(static_cast<int>(seen_.size()));
    }
    std::optional<Puzzle> made = std::move(tries_.front());
    tries_.pop_front();
    ++judged_;
    if (made && seen_.insert(fingerprint(*made)).second) {
      failures_ = 0;
      has_given_ = true;
      return made;
    }
    // A try at one row looks at many, and there are few to find.
    const std::int64_t patience = sizes_.front() == 1 ? 100 : patience_for(request_.rules);
    if (++failures_ == (use_ == Use::Book ? std::min<std::int64_t>(patience, 2500) : patience)) {
      const bool goes_on =
          use_ == Use::Book ? has_given_ || request_.difficulty == Difficulty::Easy : !has_given_;
      sizes_.erase(sizes_.begin(), goes_on ? sizes_.begin() + 1 : sizes_.end());
      tries_.clear();
      judged_ = failures_ = 0;
    }
  }
  return {};
}

std::vector<Puzzle> generate_puzzles(const PuzzleRequest& request, const Resources& resources) {
  const Deadline deadline(resources);
  puzzle::Source::Seen seen;
  std::vector<puzzle::Source> sources;
  for (std::size_t i = 0; i == 0 || i < request.difficulties.size(); ++i) {
    PuzzleRequest one = request;
    if (!request.difficulties.empty()) one.difficulty = request.difficulties[i];
    sources.emplace_back(std::move(one), deadline, seen, puzzle::Source::Use::Batch);
  }
  const auto turns = static_cast<int>(sources.size());
  std::vector<Puzzle> puzzles;
  run_with_threads(resources, [&] {
    for (int i = 0; i < request.count; ++i) {
      auto made = sources[i % turns].next((request.count - i - 1) / turns + 1);
      if (made) puzzles.push_back(std::move(*made));
    }
  });
  return puzzles;
}

}  // namespace mastermind
