#include "analysis/advice/adviser.hpp"

#include <mastermind/error.hpp>
#include <mastermind/solve.hpp>

#include "analysis/heuristics/planner.hpp"

namespace mastermind::advice {
namespace {

/// The pairs of a guess and a secret that are worth giving the exact search for one second. With
/// more, it has no time to look past a greedy guess, which the heuristic picks better.
constexpr double pairs_per_second = 3e9;
/// So few secrets need so few guesses that a proof may be quick on any board.
constexpr std::size_t few_secrets = 500;
/// With so few pairs a proof takes some hundredths of a second, so it is tried before all else.
constexpr double pairs_to_prove_first = 2e6;

double count_pairs(const Position& position, std::span<const Code> secrets) {
  return static_cast<double>(secrets.size()) * static_cast<double>(count_guesses(position.rules));
}

}  // namespace

Line Adviser::best_line(double share, std::optional<Code> first) {
  // At most one secret is found by the first guess, and guessing it finds the other by the second.
  if (!first && secrets_.size() <= 2) return {secrets_.front(), 2 * std::ssize(secrets_) - 1, true};
  if (const auto line = prove(first, share / 2)) return *line;
  const std::optional<Line> known = book_line(position_, first);
  if (known && known->proven) return *known;

  const std::optional<double> left = deadline_.left();
  const bool can_search = first || !left || secrets_.size() <= few_secrets ||
                          count_pairs(position_, secrets_) < *left * share * pairs_per_second;
  const Deadline to_suggest(deadline_.share(share * (can_search ? 0.3 : 0.9)));
  const Line fallback =
      known   ? *known
      : first ? Line{*first}
              : Line{.guess = heuristics::suggest(position_.rules, secrets_, to_suggest,
                                                  deadline_.resources().kernel),
                     .source = Source::RuleOfThumb};
  const std::optional<Line> found = can_search ? search(first, share) : std::nullopt;
  return found && (found->proven || !known || found->total < known->total) ? *found : fallback;
}

/// The proof alone, without the turns and the tree of solve().
std::optional<Line> Adviser::prove(std::optional<Code> first, double share) {
  if (count_pairs(position_, secrets_) > pairs_to_prove_first || deadline_.passed()) return {};
  try {
    if (!oracle_) oracle_.emplace(position_, secrets_, false, deadline_.share());
  } catch (const Error&) {
    return {};  // Advice covers boards that are past the limits of the exact search.
  }
  oracle_->start_slice(share * deadline_.left().value_or(exact::forever));
  exact::Subset set = oracle_->start();
  std::optional<Code> guess = first;
  oracle_->run([&] {
    const exact::Search search = oracle_->search({.threads = oracle_->threads()});
    if (first) {
      set.bounds = search.search_guess(set, *first, exact::infinite);
      return;
    }
    search.look_up(set);
    if (set.size() >= exact::large_set && !set.bounds.exact()) oracle_->estimate(set, 1);
    search.search(set, exact::infinite);
    if (set.bounds.exact()) guess = oracle_->best_guess(set);
  });
  if (!guess || !set.bounds.exact()) return {};
  return Line{*guess, set.bounds.upper, true};
}

std::optional<Line> Adviser::search(std::optional<Code> first, double share) const {
  if (deadline_.passed()) return {};
  try {
    const Solution solution = solve(position_, {.first = first}, deadline_.share(share));
    if (!solution.strategy) return {};
    return Line{solution.strategy->guess, solution.cost.total(),
                solution.status == SolveStatus::Optimal};
  } catch (const Error&) {
    return {};
  }
}

Resources with_cache(Resources resources, std::optional<Cache>& own) {
  constexpr std::uint64_t most_bytes = 256 << 20;
  if (resources.cache == nullptr) {
    resources.cache = &own.emplace(std::min(most_bytes, resources.memory.value_or(UINT64_MAX) / 2));
  }
  return resources;
}

}  // namespace mastermind::advice
