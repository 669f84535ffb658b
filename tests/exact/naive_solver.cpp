#include "tests/exact/naive_solver.hpp"

#include <algorithm>

#include "tests/support/naive.hpp"

namespace mastermind::testing {

NaiveSolver::NaiveSolver(const Rules& rules, bool consistent)
    : rules_(rules), consistent_(consistent), guesses_(naive_guesses(rules)) {}

std::vector<std::vector<Code>> NaiveSolver::classes(Code guess,
                                                    const std::vector<Code>& secrets) const {
  std::vector<Reply> replies;
  std::vector<std::vector<Code>> result;
  for (const Code secret : secrets) {
    if (secret == guess) continue;
    const Reply reply = naive_score(rules_, guess, secret);
    const std::size_t index = std::find(replies.begin(), replies.end(), reply) - replies.begin();
    if (index == replies.size()) {
      replies.push_back(reply);
      result.emplace_back();
    }
    result[index].push_back(secret);
  }
  return result;
}

std::int64_t NaiveSolver::total_of(const std::vector<std::vector<Code>>& classes, std::size_t count,
                                   int left) {
  auto sum = static_cast<std::int64_t>(count);
  for (const auto& part : classes) sum += total(part, left == no_cap ? no_cap : left - 1);
  return std::min(sum, impossible);
}

std::int64_t NaiveSolver::total_after(Code guess, const std::vector<Code>& secrets, int left) {
  return total_of(classes(guess, secrets), secrets.size(), left);
}

std::int64_t NaiveSolver::total(const std::vector<Code>& secrets, int left) {
  if (left == 0) return impossible;
  if (secrets.size() == 1) return 1;
  const auto found = known_.find({left, secrets});
  if (found != known_.end()) return found->second;
  std::int64_t best = impossible;
  for (const Code guess : guesses_for(secrets)) {
    const auto parts = classes(guess, secrets);
    std::size_t least = secrets.size();
    for (const auto& part : parts) least += 2 * part.size() - 1;
    if (parts[0].size() == secrets.size() || static_cast<std::int64_t>(least) >= best) continue;
    best = std::min(best, total_of(parts, secrets.size(), left));
  }
  return known_[{left, secrets}] = best;
}

}  // namespace mastermind::testing
