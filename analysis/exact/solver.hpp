#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/root.hpp"
#include "analysis/exact/tree.hpp"
#include "analysis/exact/watchdog.hpp"

namespace mastermind::exact {

/// Shares a job's time among three tasks: finding a better strategy, with narrow passes that widen;
/// raising the lower bound, with limits that climb; and the proof itself. A depth-first proof tells
/// nothing until it ends, so the other two are what a run that is cut short has to show. A task
/// that is cut off picks up again from the memo.
class Solver {
 public:
  Solver(const Game& game, const SolveOptions& options, int threads, std::size_t memo_bytes,
         const Deadline& deadline);

  Solution solve();

 private:
  void take_turns();
  bool settled() const;
  bool proof_may_finish() const;
  void widen(double seconds, int widest);
  void climb(double seconds);
  void prove(double seconds);
  Part run(Pass pass, int left, Total limit);
  void keep_known_tree();
  void keep(std::optional<Tree> tree);
  void keep_final_tree();
  std::optional<Tree> first_narrow_tree();
  void report() const;
  Total value_of(const Cost& cost) const { return worst_ ? cost.worst() : cost.total(); }

  const Game& game_;
  const SolveOptions& options_;
  const int threads_;
  const std::size_t memo_bytes_;
  const Deadline& deadline_;
  const bool worst_;
  const int cap_;
  std::optional<Memo> memo_;

  // Bounds on the objective. The watchdog's thread reads these.
  std::atomic<Total> lower_ = 0;
  std::atomic<Total> upper_ = infinite;
  std::atomic<double> share_done_ = 0;
  std::atomic<double> best_share_ = 0;
  std::atomic<double> proof_seconds_ = 0;
  std::atomic<double> proof_started_ = forever;

  int width_ = 1;   ///< Of the next narrow pass.
  Part best_root_;  ///< What reaches the upper bound.
  std::optional<Tree> best_;
  double tree_seconds_ = 0;
  Watchdog watchdog_;  ///< Last, so that its thread ends first.
};

}  // namespace mastermind::exact
