#include "analysis/exact/solver.hpp"

#include "analysis/exact/fanout.hpp"
#include "analysis/exact/tune.hpp"

namespace mastermind::exact {
namespace {

constexpr int widest_pass = 19683;

}  // namespace

Solver::Solver(const Game& game, const SolveOptions& options, int threads, std::size_t memo_bytes,
               const Deadline& deadline)
    : game_(game),
      options_(options),
      threads_(threads),
      memo_bytes_(memo_bytes),
      deadline_(deadline),
      worst_(options.objective == Objective::Worst),
      cap_(std::min(options.max_guesses.value_or(uncapped), uncapped)),
      memo_(memo_bytes),
      best_root_(root_of(game, cap_)),
      watchdog_(deadline, [this] { report(); }) {}

Solution Solver::solve() {
  // The counting bound holds for every first guess, so for a forced one too.
  bound_by_breadth(game_, best_root_);
  Total lower = worst_ ? 1 : best_root_.bounds.lower;
  while (worst_ &&
         game_.floor(best_root_.fanout, static_cast<int>(lower))(best_root_.size()) >= infinite) {
    ++lower;
  }
  lower_ = worst_ && lower > cap_ ? infinite : lower;
  if (options_.first)
    best_root_ = {.ids = game_.all(),
                  .guess = *options_.first,
                  .fanout = best_root_.fanout,
                  .left = best_root_.left};

  // A tree this large takes too long to be left until the time is up.
  if (best_root_.size() > 40000 && !settled()) keep_known_tree();
  if (options_.width) {
    widen(forever, *options_.width);
  } else {
    take_turns();
  }

  Solution solution{.secrets = best_root_.size()};
  if (lower_ >= infinite) {
    solution.status = SolveStatus::Infeasible;
    return solution;
  }
  if (lower_ >= upper_) keep_final_tree();
  if (!best_ || value_of(best_->cost) > upper_) keep_known_tree();
  watchdog_.expired();
  solution.status = SolveStatus::Unknown;
  solution.lower_bound = lower_;
  if (best_) {
    solution.status = value_of(best_->cost) == lower_ ? SolveStatus::Optimal : SolveStatus::Bounded;
    solution.strategy = std::move(best_->strategy);
    solution.cost = best_->cost;
  }
  return solution;
}

void Solver::take_turns() {
  const auto done = [&] { return settled() || watchdog_.expired(); };
  const double start = deadline_.elapsed();
  widen(forever, game_.all().size() < TUNE(W3, 3000) ? 1 : 3);
  for (double turn = std::max(1.0, 4 * (deadline_.elapsed() - start)); !done(); turn *= 2) {
    // Under a time limit, leave turns enough for every task to have another.
    const double seconds = std::min(turn, std::max(0.1, deadline_.left().value_or(forever) / 3));
    if (options_.at_least) {
      climb(forever);
    } else if (proof_may_finish()) {
      prove(proof_seconds_ > 0 ? seconds : seconds / 4);
      widen(seconds / 32, widest_pass);
      climb(seconds / 64);
    } else {
      widen(seconds, widest_pass);
      climb(seconds);
    }
  }
}

bool Solver::settled() const {
  return lower_ >= std::min(upper_.load(), options_.at_least.value_or(infinite));
}

bool Solver::proof_may_finish() const {
  // The work to raise a worst case's bound by one is all the climbing there is.
  if (worst_ && proof_seconds_ > 0 && deadline_.left()) return false;
  if (!deadline_.left() || proof_seconds_ == 0) return true;
  return proof_seconds_ * (1 - best_share_) < 3 * *deadline_.left() * best_share_;
}

Part Solver::run(Pass pass, int left, Total limit) {
  pass.satisfice = worst_;
  // Narrow passes find what their timing lets them, unless they have only one thread.
  pass.threads = options_.width ? 1 : threads_;
  const Part root =
      Root{left, options_.first}.search(Search(game_, *memo_, pass, watchdog_.stop()), limit);
  const Total reached = worst_ && root.bounds.upper < infinite ? left : root.bounds.upper;
  if (reached < upper_) {
    upper_ = reached;
    best_root_ = root;
  }
  if (pass.width > 0) return root;
  if (!worst_) lower_ = std::max(lower_.load(), root.bounds.lower);
  if (worst_ && root.bounds.lower >= infinite) lower_ = left >= cap_ ? infinite : left + 1;
  return root;
}

void Solver::widen(double seconds, int widest) {
  watchdog_.start_slice(seconds);
  while (width_ <= widest && !settled() && !watchdog_.stop()) {
    const double start = deadline_.elapsed();
    const Total before = upper_;
    run({.width = width_}, worst_ ? static_cast<int>(std::min<Total>(cap_, before - 1)) : cap_,
        infinite);
    if (watchdog_.stop()) return;
    // A worst case may be below its cap. Besides, the memo may forget a strategy that took long.
    const bool improved = upper_ < before;
    if (improved && (worst_ || deadline_.elapsed() - start > 1)) keep_known_tree();
    if (!worst_ || !improved) width_ = width_ < widest ? std::min(widest, 3 * width_) : 3 * width_;
  }
}

void Solver::climb(double seconds) {
  watchdog_.start_slice(seconds);
  while (!settled() && !watchdog_.stop()) {
    if (worst_) {
      run({}, static_cast<int>(lower_), infinite);
    } else if (options_.at_least) {
      run({}, cap_, *options_.at_least);
    } else {
      const Total gap = upper_ < infinite ? upper_ - lower_ : std::ssize(game_.all()) / 4;
      run({}, cap_, lower_ + gap / 4 + 1);
    }
  }
}

void Solver::prove(double seconds) {
  watchdog_.start_slice(seconds);
  proof_started_ = deadline_.elapsed();
  while (!settled() && !watchdog_.stop()) {
    share_done_ = 0;
    run({.share_done = &share_done_}, worst_ ? static_cast<int>(lower_) : cap_, infinite);
    best_share_ = worst_ ? 0 : std::max(best_share_.load(), share_done_.load());
  }
  proof_seconds_ += deadline_.elapsed() - proof_started_.exchange(forever);
}

void Solver::keep_known_tree() {
  // When the time is up, this is what it was saved for.
  const double start = deadline_.elapsed();
  std::atomic<double> give_up = forever;
  const auto abandon = [&] {
    if (give_up == forever && deadline_.passed())
      give_up = deadline_.elapsed() + 0.25 + tree_seconds_;
    return deadline_.elapsed() > give_up;
  };
  const Pass pass{.satisfice = worst_, .threads = options_.width ? 1 : threads_};
  keep(known_tree(Search(game_, *memo_, pass, watchdog_.stop()), best_root_,
                  options_.first.has_value(), abandon));
  tree_seconds_ = deadline_.elapsed() - start;
  watchdog_.reserve(std::min(tree_seconds_, deadline_.left().value_or(0) / 2));
}

void Solver::keep(std::optional<Tree> tree) {
  if (!tree || tree->cost.worst() > cap_) return;
  if (best_ && value_of(best_->cost) < value_of(tree->cost)) return;
  upper_ = std::min(upper_.load(), value_of(tree->cost));
  best_ = std::move(tree);
}

void Solver::keep_final_tree() {
  watchdog_.start_slice(forever);
  if (worst_) return keep(first_narrow_tree());
  best_root_.bounds = {upper_, upper_};
  best_root_.stage = Stage::Size;
  const Search search(game_, *memo_, {.threads = threads_}, watchdog_.stop());
  keep(canonical_tree(search, best_root_, options_.first.has_value()));
}

// Showing which is the first guess that can meet a cap is far harder than finding one that does. So
// a worst case's tree is made repeatable another way: by one thread, from an empty memo.
std::optional<Tree> Solver::first_narrow_tree() {
  if (!best_ || value_of(best_->cost) > upper_) keep_known_tree();
  memo_.emplace(memo_bytes_);
  const Root root{static_cast<int>(upper_), options_.first};
  for (int width = 1; !watchdog_.stop(); width = width < widest_pass ? 3 * width : 0) {
    const Search search(game_, *memo_, {.width = width, .satisfice = true}, watchdog_.stop());
    const Part found = root.search(search, infinite);
    if (found.bounds.upper >= infinite) continue;
    return known_tree(Search(game_, *memo_, {.satisfice = true}, watchdog_.stop()), found,
                      options_.first.has_value(), [&] { return watchdog_.stop().load(); });
  }
  return {};
}

void Solver::report() const {
  if (!options_.on_progress) return;
  SolveProgress progress{.lower_bound = lower_, .seconds = deadline_.elapsed()};
  if (upper_ < infinite) progress.upper_bound = upper_;
  const double share = std::min(1.0, std::max(best_share_.load(), share_done_.load()));
  if (share > 0) {
    const double spent = proof_seconds_ + std::max(0.0, progress.seconds - proof_started_);
    progress.share_done = share;
    progress.seconds_left = spent * (1 - share) / share;
  }
  options_.on_progress(progress);
}

}  // namespace mastermind::exact
