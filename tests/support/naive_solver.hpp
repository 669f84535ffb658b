#pragma once

#include <map>
#include <random>
#include <unordered_map>
#include <vector>

#include <mastermind/solve.hpp>

namespace mastermind::testing {

/// The definition of the least total, with a table of answers. Its only shortcut is that a guess
/// finds one secret at most, so s secrets cost at least 2s - 1, and a guess is dropped once
/// that shows it to be no better than another.
class NaiveSolver {
 public:
  static constexpr std::int64_t impossible = std::int64_t{1} << 30;
  static constexpr int no_cap = 255;

  NaiveSolver(const Rules& rules, bool consistent);

  // These may stop early, with a lower bound of at least `enough`.
  std::int64_t total(const std::vector<Code>& secrets, int left = no_cap,
                     std::int64_t enough = impossible);
  std::int64_t total_after(Code guess, const std::vector<Code>& secrets, int left = no_cap,
                           std::int64_t enough = impossible);

  /// The classes of a guess, without the win.
  std::vector<std::vector<Code>> classes(Code guess, const std::vector<Code>& secrets) const;
  const std::vector<Code>& guesses_for(const std::vector<Code>& secrets) const {
    return consistent_ ? secrets : guesses_;
  }

 private:
  const std::vector<std::uint8_t>& replies_to(std::size_t guess) const;

  Rules rules_;
  bool consistent_;
  std::vector<Code> guesses_;
  std::unordered_map<std::uint64_t, std::size_t> indexes_;  ///< Of the guesses.
  mutable std::vector<std::vector<std::uint8_t>> replies_;  ///< Numbered, by guess and secret.
  std::map<std::pair<int, std::vector<Code>>, std::pair<std::int64_t, bool>>
      known_;  ///< A bound, and whether it is exact.
};

/// A problem with any rules and options, and the naive solver's answer to it.
struct Trial {
  Position position;
  SolveOptions options;
  std::int64_t answer = 0;  ///< The least total or worst case, or NaiveSolver::impossible.
};

Trial random_trial(std::mt19937_64& random, int most_guesses, std::size_t least_secrets,
                   std::size_t most_secrets);

}  // namespace mastermind::testing
