#include "analysis/exact/run/oracle.hpp"

#include "analysis/exact/run/budget.hpp"
#include "analysis/exact/run/journal.hpp"
#include "analysis/exact/search/tree.hpp"
#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {

// The limits on the process must leave a job as much again.
Cache::Cache(std::uint64_t bytes)
    : contents_(
          std::make_unique<Contents>(std::min(bytes, memory_budget({.memory = UINT64_MAX}) / 2))) {}
Cache::~Cache() = default;

namespace exact {
namespace {

constexpr std::uint64_t most_guesses_kept = 32768;
constexpr std::size_t most_games_kept = 4;
/// Waking other threads takes longer than searching fewer secrets.
constexpr std::size_t least_to_share = 400;

std::shared_ptr<const Game> whole_game(Cache& cache, const Rules& rules, bool consistent,
                                       Kernel kernel) {
  auto& games = cache.contents().games;
  for (const auto& game : games) {
    if (game->variant == variant_of(rules, consistent) &&
        &game->kernels == &kernel::kernels_for(kernel)) {
      return game;
    }
  }
  if (games.size() == most_games_kept) games.pop_front();
  return games.emplace_back(std::make_shared<const Game>(rules, list_secrets({rules}), consistent,
                                                         kernel, Pruning{}, 1 << 21));
}

}  // namespace

Oracle::Oracle(const Position& position, std::span<const Code> secrets, bool consistent,
               const Resources& resources, std::function<void()> chore)
    : threads_(secrets.size() >= least_to_share || chore ? thread_count(resources) : 1),
      cache_(resources.cache) {
  const Deadline deadline(resources);
  const Rules& rules = position.rules;
  check_searchable(rules);
  if (cache_ != nullptr && !position.codebook.is_restricted() &&
      count_guesses(rules) <= most_guesses_kept) {
    game_ = whole_game(*cache_, rules, consistent, resources.kernel);
    Trail trail(*game_, {position.rows});
    ids_.assign(trail.end().ids.begin(), trail.end().ids.end());
  } else {
    const Budget budget = plan_memory(rules, secrets.size(), resources);
    if (cache_ == nullptr) cache_ = &own_cache_.emplace(budget.memo);
    game_ = std::make_shared<const Game>(rules, secrets, consistent, resources.kernel, Pruning{},
                                         budget.table);
    ids_.assign(game_->all().begin(), game_->all().end());
  }
  watchdog_ =
      chore ? &own_watchdog_.emplace(deadline, std::move(chore)) : &cache_->contents().watchdog;
  watchdog_->restart(deadline);
}

// The cache's watchdog outlives the job's interrupt flag.
Oracle::~Oracle() {
  if (!own_watchdog_) watchdog_->restart(Deadline({}));
}

void Oracle::run(const std::function<void()>& job) const {
  threads_ > 1 || own_watchdog_ ? run_with_threads({.threads = threads_}, job) : job();
}

void Oracle::estimate(Subset& set, int width) const {
  Subset copy = set;
  search({.width = width, .threads = threads_}).search(copy, infinite);
  set.bounds.upper = copy.bounds.upper;
  set.guess = copy.guess;
}

std::optional<Code> Oracle::best_guess(const Subset& set) const {
  const Key key = own_key_of(*game_, set);
  if (const auto known = memo().find(key)) return known->guess;
  const std::optional<Code> guess = canonical_guess(search({.threads = threads_}), set);
  if (guess && set.size() > 64) memo().store(key, set.ids.size(), {set.bounds, *guess});
  return guess;
}

}  // namespace exact
}  // namespace mastermind
