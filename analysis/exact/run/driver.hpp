#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/run/progress.hpp"
#include "analysis/exact/run/watchdog.hpp"

namespace mastermind::exact {

/// What a run works with.
struct Job {
  const Game& game;
  const SolveOptions& options;
  const Deadline& deadline;
  int threads = 1;
  std::size_t memo_bytes = 0;
  Memo* shared_memo = nullptr;  ///< Used in place of a memo of its own.
  Store* store = nullptr;
  Remotes* remotes = nullptr;
  Hints* hints = nullptr;

  int cap() const { return std::min(options.max_guesses.value_or(uncapped), uncapped); }
};

// A function for each objective.
Solution least_total(const Job& job);
Solution least_worst(const Job& job);

/// What the two objectives share. A run takes turns between finding a better strategy, with narrow
/// passes that widen, and proving. A depth-first proof tells nothing until it ends, so the other
/// turns are what a run that is cut short has to show. A task that is cut off picks up again from
/// the memo and the journal.
class Driver {
 public:
  explicit Driver(const Job& job);
  virtual ~Driver() = default;

  Solution solve();

 protected:
  /// With more secrets than this, a tree or a narrow pass takes seconds.
  static constexpr Total large_board = 40000;

  /// What a pass asks about the total of all the secrets.
  struct Question {
    int left;
    Total limit = infinite;
    bool satisfice = false;
  };

  virtual Total value_of(const Cost& cost) const = 0;
  /// What bounds on the total, with so many guesses left, say of the objective.
  virtual Bounds meaning_of(int left, Bounds total) const = 0;
  /// The question that a better strategy answers.
  virtual Question narrow_question() const = 0;
  /// The question that is to be proven next.
  virtual Question proof_question() const = 0;
  /// What comes before the first narrow pass.
  virtual void begin() {}
  virtual void take_turn(double seconds) = 0;
  /// The strategy to give once the bounds have met. It must not depend on timing.
  virtual std::optional<Tree> final_tree() = 0;

  void widen(double seconds, int widest = widest_pass);
  void prove(double seconds);
  void survey(double seconds);
  void run(const Question& question, int width = full_width, bool counts_work = false);
  void keep_known_tree();
  Search tree_search();
  bool settled() const;
  bool tree_lags() const { return !best_ || value_of(best_->cost) > upper_; }

  const Job job_;
  const int cap_;
  std::optional<Memo> own_memo_;
  Subset best_root_;  ///< What reaches the upper bound.

  // The watchdog's thread reads these. The bounds are on the objective.
  std::atomic<Total> lower_ = 0;
  std::atomic<Total> upper_ = infinite;
  std::atomic<double> most_work_done_ = 0;  ///< By any turn of the present proof, from 0 to 1.
  std::atomic<double> proof_seconds_ = 0;

  Watchdog& watchdog() { return watchdog_; }

 private:
  void bound_by_counting();
  void restore();
  void take_turns();
  bool wants_strategy() const;
  void learn(int left, const Knowledge& known);
  void keep(std::optional<Tree> tree, bool final = false);
  void save(const std::function<void(Store&)>& write);
  Solution conclude();
  void do_chores();
  double proof_seconds() const;

  Memo& memo_;
  Journal journal_;
  Recorder tree_recorder_;
  Survey survey_;
  std::optional<Code> first_tried_;  ///< The opening that the proof began with.
  std::atomic<double> work_done_ = 0;
  std::atomic<double> proof_started_ = forever;
  std::atomic<double> next_save_ = forever;
  int width_ = 1;  ///< Of the next narrow pass.
  std::optional<Tree> best_;
  bool final_ = false;
  Basis basis_ = Basis::Search;
  std::mutex failure_mutex_;
  std::optional<Error> failure_;
  Watchdog watchdog_;  ///< Last, so that its thread ends first.
};

}  // namespace mastermind::exact
