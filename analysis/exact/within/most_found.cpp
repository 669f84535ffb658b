#include "analysis/exact/within/most_found.hpp"

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/within/misses.hpp"

namespace mastermind::exact {
namespace {

/// Narrow passes that widen, and then the proof.
class MostFound {
 public:
  explicit MostFound(const Job& job)
      : job_(job),
        rounds_(std::min(*job.options.within, uncapped - 1)),
        misses_(job.memo_bytes / 2),
        totals_(job.memo_bytes / 4),
        root_(root_of(job.game, job.cap())),
        watchdog_(job.deadline, [this] { do_chores(); }) {}

  Solution solve() {
    tighten_by_breadth(job_.game, root_.ids, root_.fanout);
    search_with({}).count(root_, rounds_);
    lower_ = root_.bounds.lower;
    if (job_.store != nullptr) restore();
    const int widest = job_.options.width.value_or(root_.size() < 2000 ? 3 : 9);
    for (int width = 1; width < 3 * widest && lower_ < upper_; width *= 3) {
      // After the first strategy, the proof is owed most of the time.
      watchdog_.start_slice(best_ ? job_.deadline.left().value_or(forever) / 3 : forever);
      run({.width = std::min(width, widest)});
    }
    watchdog_.start_slice(forever);
    if (!job_.options.width && lower_ < infinite) run({.threads = job_.threads});
    watchdog_.finish();
    save_notes();
    if (lower_ > upper_) throw Contradiction();

    const Total n = root_.size();
    solution_.secrets = n;
    solution_.status = lower_ >= infinite ? SolveStatus::Infeasible : SolveStatus::Unknown;
    if (lower_ < infinite) solution_.upper_bound = n - lower_;
    if (!best_) return solution_;
    solution_.status = lower_ == upper_ ? SolveStatus::Optimal : SolveStatus::Bounded;
    solution_.found = n - upper_;
    solution_.strategy = std::move(best_->strategy);
    solution_.cost = best_->cost;
    return solution_;
  }

 private:
  MissSearch search_with(Pass pass) {
    const auto note = [this](const Subset& set) {
      const Place place = place_of(job_.game, set);
      if (job_.store != nullptr && place.path.size() <= 2)
        journal_.note(place, {set.bounds, set.guess});
    };
    return {job_.game, {misses_, totals_}, pass, watchdog_.stop(), note};
  }

  void run(Pass pass) {
    const MissSearch search = search_with(pass);
    const std::optional<Code> first = job_.options.first;
    // A saved strategy may be better than any that the memo knows of.
    const Total limit = pass.proves() ? std::min(infinite, upper_ + 1) : upper_.load();
    Subset root = root_;
    if (first) {
      Split split;
      root.bounds = search.search_guess(root_, rounds_, *first, split, limit);
      root.guess = *first;
    } else {
      search.search(root, rounds_, limit);
    }
    if (pass.proves()) lower_ = std::max(lower_.load(), root.bounds.lower);
    if (root.bounds.upper >= limit) return;
    Memo spare(job_.memo_bytes / 4);
    std::optional<Tree> tree = search.tree(root, rounds_, first.has_value(), spare);
    if (!tree) return;
    keep(std::move(*tree));
    save([&] { job_.store->save(best_->strategy, false); });
  }

  void keep(Tree tree) {
    Total missed = 0;
    for (int i = rounds_; i < tree.cost.worst(); ++i) missed += tree.cost.distribution[i];
    upper_ = missed;
    best_ = std::move(tree);
  }

  void restore() {
    Store::Saved saved = job_.store->load();
    solution_.basis = saved.basis;
    if (saved.tree) keep(std::move(*saved.tree));
    for (auto [place, known] : saved.notes) {
      Trail trail(job_.game, place);
      if (place.guess || trail.end().ids.empty()) continue;
      const int rounds = rounds_ - static_cast<int>(place.path.size());
      const Address address = MissSearch::address(job_.game, trail.end(), rounds);
      journal_.note(place, known);
      known.guess = address.to_image(known.guess, job_.game.board.pegs);
      misses_.store(address.key, trail.end().ids.size(), known);
    }
    journal_.take_changes();
    is_saving_ = true;
  }

  void save(const std::function<void()>& write) {
    const std::scoped_lock lock(mutex_);
    try {
      if (is_saving_ && !solution_.failure) write();
    } catch (const Error& error) {
      solution_.failure = error;
      watchdog_.expire();
    }
  }

  void save_notes() {
    save([&] {
      const Journal::Changes changes = journal_.take_changes();
      if (!changes.written.empty()) job_.store->save(changes, job_.deadline.elapsed());
    });
  }

  void do_chores() {
    save_notes();
    if (!job_.options.on_progress || lower_ >= infinite) return;
    const auto n = std::ssize(job_.game.all());
    job_.options.on_progress({std::max<Total>(0, n - upper_), n - lower_, job_.deadline.elapsed()});
  }

  const Job& job_;
  const int rounds_;
  Memo misses_;
  Memo totals_;
  Journal journal_;
  Subset root_;
  std::atomic<Total> lower_ = 0;  ///< These two count misses.
  std::atomic<Total> upper_ = infinite;
  std::atomic<bool> is_saving_ = false;
  std::optional<Tree> best_;
  std::mutex mutex_;
  Solution solution_;
  Watchdog watchdog_;  ///< Last, so that its thread ends first.
};

}  // namespace

Solution most_found(const Job& job) {
  return MostFound(job).solve();
}

}  // namespace mastermind::exact
