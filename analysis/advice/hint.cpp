#include <algorithm>

#include <mastermind/advice.hpp>

#include "analysis/advice/adviser.hpp"

namespace mastermind {
namespace {

constexpr std::size_t most_candidates_shown = 20;

/// A player who can see the list of secrets wonders why the hint is not on it. This tries each of
/// them against an optimal guess that cannot win, and takes one that does as well.
void compare_with_candidates(Hint& hint, advice::Adviser& adviser) {
  for (const Code candidate : hint.candidates) {
    const advice::Line line = adviser.best_line(1, candidate);
    if (!line.proven) return;
    if (line.total == hint.total) {
      hint.guess = candidate;
      hint.could_win = true;
      hint.source = line.source;
      return;
    }
  }
  hint.beats_every_candidate = true;
}

}  // namespace

Hint hint(const Position& position, const Resources& resources) {
  const Deadline deadline(resources);
  const std::vector<Code> secrets = list_secrets(position);
  Hint result{.remaining = std::ssize(secrets)};
  result.candidates.assign(secrets.begin(),
                           secrets.begin() + std::min(secrets.size(), most_candidates_shown));
  if (secrets.empty() || is_won(position)) return result;

  std::optional<Cache> cache;
  advice::Adviser adviser(position, secrets, advice::with_cache(deadline.share(), cache));
  const std::optional<advice::Line> known = advice::book_line(position);
  const advice::Line line = known && known->proven ? *known : adviser.best_line(1);
  result.source = line.source;
  result.guess = line.guess;
  result.could_win = std::ranges::binary_search(secrets, line.guess);
  result.optimal = line.proven;
  result.total = line.total;
  if (result.optimal && !result.could_win && secrets.size() <= most_candidates_shown) {
    compare_with_candidates(result, adviser);
  }
  return result;
}

}  // namespace mastermind
