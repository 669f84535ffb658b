#pragma once

#include <deque>

#include <mastermind/cache.hpp>
#include <mastermind/position.hpp>

#include "analysis/exact/run/watchdog.hpp"
#include "analysis/exact/search/search.hpp"

namespace mastermind {

struct Cache::Contents {
  explicit Contents(std::uint64_t bytes) : memo(bytes) {}

  exact::Memo memo;
  /// Of the last few small boards, with all their secrets. Making one, or starting a thread, takes
  /// longer than most questions do.
  std::deque<std::shared_ptr<const exact::Game>> games;
  exact::Watchdog watchdog{Deadline({})};
};

namespace exact {

/// The search, set up for many questions about one position and those that follow from it.
class Oracle {
 public:
  /// `secrets` are the position's, at least one. The chore is run a few times a second. Throws
  /// Error if the position is past a limit.
  Oracle(const Position& position, std::span<const Code> secrets, bool consistent,
         const Resources& resources, std::function<void()> chore = {});
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  ~Oracle();

  const Game& game() const { return *game_; }
  /// The position's secrets.
  Subset start(int left = uncapped) const { return subset(ids_, left); }
  Subset subset(Ids ids, int left = uncapped) const {
    return subset_of(*game_, ids, game_->widest(), left);
  }

  /// Searches stop when the time is up. Those with several threads must be made inside run().
  Search search(Pass pass = {}) const { return {*game_, memo(), pass, watchdog_->stop()}; }
  int threads() const { return threads_; }
  void run(const std::function<void()>& job) const;
  bool is_stopped() const { return watchdog_->stop(); }
  /// Stops searches after this long, or when the time is up.
  void start_slice(double seconds) const { watchdog_->start_slice(seconds); }

  /// Gives the set the upper bound that a narrow search finds.
  void estimate(Subset& set, int width) const;
  /// The guess that `solve` would open with. The set's bounds must be exact.
  std::optional<Code> best_guess(const Subset& set) const;

 private:
  Memo& memo() const { return cache_->contents().memo; }

  int threads_;
  std::optional<Cache> own_cache_;
  Cache* cache_;
  std::shared_ptr<const Game> game_;
  std::vector<Id> ids_;
  std::optional<Watchdog> own_watchdog_;
  Watchdog* watchdog_;
};

}  // namespace exact
}  // namespace mastermind
