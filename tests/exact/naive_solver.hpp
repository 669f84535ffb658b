#pragma once

#include <map>
#include <vector>

#include <mastermind/position.hpp>

namespace mastermind::testing {

/// The definition of the least total, with a table of answers. Its only shortcut is that a guess
/// finds one secret at most, so s secrets cost at least 2s - 1.
class NaiveSolver {
 public:
  static constexpr std::int64_t impossible = std::int64_t{1} << 30;
  static constexpr int no_cap = 255;

  NaiveSolver(const Rules& rules, bool consistent);

  std::int64_t total(const std::vector<Code>& secrets, int left = no_cap);
  std::int64_t total_after(Code guess, const std::vector<Code>& secrets, int left = no_cap);

  /// The classes of a guess, without the win.
  std::vector<std::vector<Code>> classes(Code guess, const std::vector<Code>& secrets) const;
  const std::vector<Code>& guesses_for(const std::vector<Code>& secrets) const {
    return consistent_ ? secrets : guesses_;
  }

 private:
  std::int64_t total_of(const std::vector<std::vector<Code>>& classes, std::size_t count, int left);

  Rules rules_;
  bool consistent_;
  std::vector<Code> guesses_;
  std::map<std::pair<int, std::vector<Code>>, std::int64_t> known_;
};

}  // namespace mastermind::testing
