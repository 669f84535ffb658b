#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/store.hpp"
#include "analysis/exact/tree.hpp"
#include "analysis/exact/watchdog.hpp"

namespace mastermind::exact {

/// What a solver works with.
struct Means {
  int threads = 1;
  std::size_t memo_bytes = 0;
  Store* store = nullptr;
  Crew* crew = nullptr;
  Hints* hints = nullptr;
};

/// Shares a job's time among three tasks: finding a better strategy, with narrow passes that widen;
/// raising the lower bound, with limits that climb; and the proof itself. A depth-first proof tells
/// nothing until it ends, so the other two are what a run that is cut short has to show. A task
/// that is cut off picks up again from the memo and the journal.
class Solver {
 public:
  Solver(const Game& game, const SolveOptions& options, const Means& means,
         const Deadline& deadline);

  Solution solve();

 private:
  void bound_by_counting();
  void restore();
  void take_turns();
  bool settled() const;
  bool proof_may_finish() const;
  void widen(double seconds, int widest);
  void climb(double seconds);
  void prove(double seconds);
  Search search_with(Pass pass);
  Part search_root(const Search& search, int left, Total limit) const;
  void run(Pass pass, int left, Total limit);
  void learn(int left, const Knowledge& known);
  void keep_known_tree();
  void keep(std::optional<Tree> tree, bool final = false);
  std::optional<Tree> final_tree();
  std::optional<Tree> first_narrow_tree();
  Solution conclude();
  void do_chores();
  double proof_seconds() const;
  bool lacks_capped_strategy() const { return cap_ != uncapped && upper_ >= infinite; }
  bool tree_lags() const { return !best_ || value_of(best_->cost) > upper_; }
  Total value_of(const Cost& cost) const { return worst_ ? cost.worst() : cost.total(); }

  const Game& game_;
  const SolveOptions& options_;
  const Means means_;
  const Deadline& deadline_;
  const bool worst_;
  const int cap_;
  std::optional<Memo> memo_;
  Journal journal_;

  // The watchdog's thread reads these. The bounds are on the objective.
  std::atomic<Total> lower_ = 0;
  std::atomic<Total> upper_ = infinite;
  std::atomic<double> share_done_ = 0;
  std::atomic<double> best_share_ = 0;
  std::atomic<double> proof_seconds_ = 0;
  std::atomic<double> proof_started_ = forever;
  std::atomic<double> next_save_ = forever;

  int width_ = 1;   ///< Of the next narrow pass.
  Part best_root_;  ///< What reaches the upper bound.
  std::optional<Tree> best_;
  bool final_ = false;
  Basis basis_ = Basis::Search;
  double tree_seconds_ = 0;
  Watchdog watchdog_;  ///< Last, so that its thread ends first.
};

}  // namespace mastermind::exact
