#include "analysis/exact/solver.hpp"

#include "analysis/exact/fanout.hpp"

namespace mastermind::exact {
namespace {

constexpr int widest_pass = 19683;
constexpr double seconds_between_saves = 1;

}  // namespace

Solver::Solver(const Game& game, const SolveOptions& options, const Means& means,
               const Deadline& deadline)
    : game_(game),
      options_(options),
      means_(means),
      deadline_(deadline),
      worst_(options.objective == Objective::Worst),
      cap_(std::min(options.max_guesses.value_or(uncapped), uncapped)),
      memo_(means.memo_bytes),
      best_root_(root_of(game, cap_)),
      watchdog_(deadline, [this] { do_chores(); }) {}

Solution Solver::solve() {
  bound_by_counting();
  if (means_.store != nullptr) restore();
  // A tree this large takes too long to be left until the time is up.
  if (best_root_.size() > 40000 && !best_ && !settled()) keep_known_tree();
  if (options_.width) {
    widen(forever, *options_.width);
  } else {
    take_turns();
  }
  if (lower_ < infinite && lower_ >= upper_ && (!final_ || tree_lags())) keep(final_tree(), true);
  if (lower_ < infinite && tree_lags()) keep_known_tree();
  watchdog_.finish();
  if (means_.store != nullptr) means_.store->save(journal_.take_changes(), proof_seconds());
  return conclude();
}

// The counting bound holds for every first guess, so for a forced one too.
void Solver::bound_by_counting() {
  bound_by_breadth(game_, best_root_);
  int fewest = 1;
  while (game_.floor(best_root_.fanout, fewest)(best_root_.size()) >= infinite) ++fewest;
  lower_ = fewest > cap_ ? infinite : worst_ ? fewest : best_root_.bounds.lower;
  if (!options_.first) return;
  best_root_.bounds = {};
  best_root_.guess = *options_.first;
}

void Solver::restore() {
  Store::Saved saved = means_.store->load();
  basis_ = saved.basis;
  // A quick strategy, found before the search knows of them, exposes bounds that are far too high.
  if (basis_ == Basis::Imported && !settled()) {
    widen(forever, std::min(3, options_.width.value_or(3)));
    if (upper_ < infinite) keep_known_tree();
  }
  Journal::teach(saved.notes, game_, *memo_);
  for (const auto& [place, known] : saved.notes) {
    journal_.note(place, known);
    const bool same_cap = worst_ ? place.left <= cap_ : place.left == cap_;
    if (place.path.empty() && place.guess == options_.first && same_cap) learn(place.left, known);
  }
  journal_.take_changes();
  proof_seconds_ = saved.proof_seconds;
  next_save_ = 0;
  if (saved.tree && (!best_ || value_of(saved.tree->cost) <= value_of(best_->cost))) {
    upper_ = std::min(upper_.load(), value_of(saved.tree->cost));
    best_ = std::move(saved.tree);
    final_ = saved.final;
  }
  if (lower_ > upper_) throw Contradiction();
}

Solution Solver::conclude() {
  const bool unreached =
      tree_lags() && upper_ < infinite && !deadline_.passed() && !deadline_.left();
  if (lower_ > upper_ || unreached) throw Contradiction();
  Solution solution{
      .status = SolveStatus::Infeasible, .secrets = best_root_.size(), .basis = basis_};
  if (lower_ >= infinite) return solution;
  solution.status = SolveStatus::Unknown;
  solution.lower_bound = lower_;
  if (!best_) return solution;
  solution.status = value_of(best_->cost) == lower_ ? SolveStatus::Optimal : SolveStatus::Bounded;
  solution.strategy = std::move(best_->strategy);
  solution.cost = best_->cost;
  return solution;
}

void Solver::take_turns() {
  const double start = deadline_.elapsed();
  const Total n = best_root_.size();
  // A good first limit saves the proof more than it costs, and the more so the larger the proof.
  widen(forever, n < 2000 ? 1 : 3);
  double turn = std::max({1.0, 4 * (deadline_.elapsed() - start), proof_seconds_ / 4});
  if (n >= 6000 && !options_.at_least) {
    widen(std::min(turn * 2, deadline_.left().value_or(forever) / 2), 9);
  }
  for (bool first = true; !settled() && !watchdog_.expired(); first = false, turn *= 2) {
    // Under a time limit, leave enough for every task to have another turn.
    const double seconds = std::min(turn, std::max(0.1, deadline_.left().value_or(forever) / 3));
    if (options_.at_least) {
      climb(forever);
    } else if (first || proof_may_finish()) {
      prove(seconds);
      widen(seconds / (worst_ || lacks_capped_strategy() ? 8 : 64), widest_pass);
      if (!worst_) climb(seconds / 64);  // A worst case has no smaller steps than its proof.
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
  if (worst_ || !deadline_.left()) return true;
  return proof_seconds_ * (1 - best_share_) < 3 * *deadline_.left() * best_share_;
}

Search Solver::search_with(Pass pass) {
  // Under a tight cap, any strategy at all comes first.
  pass.satisfice = worst_ || (pass.width > 0 && lacks_capped_strategy());
  // Narrow passes find what their timing lets them, unless they have only one thread.
  pass.threads = options_.width ? 1 : means_.threads;
  pass.journal = &journal_;
  pass.crew = means_.crew;
  pass.hints = means_.hints;
  return {game_, *memo_, pass, watchdog_.stop()};
}

// What is found of a forced guess is not what is true of the set, so the memo does not hear of it.
Part Solver::search_root(const Search& search, int left, Total limit) const {
  Part root = root_of(game_, left);
  root.share = 1;
  if (options_.first) {
    root.bounds = search.search_guess(root, *options_.first, limit);
    root.guess = *options_.first;
  } else {
    search.search(root, limit);
  }
  return root;
}

void Solver::run(Pass pass, int left, Total limit) {
  const Part root = search_root(search_with(pass), left, limit);
  const Knowledge known{{pass.width == 0 ? root.bounds.lower : 0, root.bounds.upper}, root.guess};
  journal_.note({.guess = options_.first, .left = left}, known);
  learn(left, known);
}

/// Takes in what is known of the root's total with so many guesses left.
void Solver::learn(int left, const Knowledge& known) {
  const auto [lower, upper] = known.bounds;
  if (const Total reached = worst_ && upper < infinite ? left : upper; reached < upper_) {
    upper_ = reached;
    best_root_ = root_of(game_, left);
    best_root_.bounds = known.bounds;
    best_root_.guess = known.guess;
  }
  const Total fewest = lower < infinite ? 0 : left < cap_ ? left + 1 : infinite;
  lower_ = std::max(lower_.load(), worst_ ? fewest : lower);
}

void Solver::widen(double seconds, int widest) {
  watchdog_.start_slice(seconds);
  while (width_ <= widest && !settled() && !watchdog_.stop()) {
    const double start = deadline_.elapsed();
    const Total before = upper_;
    const bool satisficed = worst_ || lacks_capped_strategy();
    run({.width = width_}, worst_ ? static_cast<int>(std::min<Total>(cap_, before - 1)) : cap_,
        infinite);
    if (watchdog_.stop()) return;
    // A worst case may be below its cap. Besides, the memo may forget a strategy that took long.
    const bool improved = upper_ < before;
    if (improved && (worst_ || deadline_.elapsed() - start > 1)) keep_known_tree();
    if (!satisficed || !improved)
      width_ = width_ < widest ? std::min(widest, 3 * width_) : 3 * width_;
  }
}

void Solver::climb(double seconds) {
  watchdog_.start_slice(seconds);
  while (!settled() && !watchdog_.stop()) {
    const Total gap = upper_ < infinite ? upper_ - lower_ : best_root_.size();
    const Total limit = options_.at_least.value_or(lower_ + gap / 4 + 1);
    run({}, worst_ ? static_cast<int>(lower_) : cap_, worst_ ? infinite : limit);
  }
}

void Solver::prove(double seconds) {
  watchdog_.start_slice(seconds);
  proof_started_ = deadline_.elapsed();
  while (!settled() && !watchdog_.stop()) {
    share_done_ = 0;
    // An upper bound may come from a saved tree that the memo knows nothing of.
    const Total limit = worst_ ? infinite : std::min(infinite, upper_ + 1);
    run({.share_done = &share_done_}, worst_ ? static_cast<int>(lower_) : cap_, limit);
    best_share_ =
        worst_ && !watchdog_.stop() ? 0 : std::max(best_share_.load(), share_done_.load());
  }
  proof_seconds_ += deadline_.elapsed() - proof_started_.exchange(forever);
}

void Solver::keep_known_tree() {
  // The moment's grace after a deadline is not enough for a tree this large.
  if (deadline_.passed() && best_root_.size() > 300'000) return;
  const double start = deadline_.elapsed();
  std::atomic<double> give_up = forever;
  const auto abandon = [&] {
    if (give_up == forever && deadline_.passed())
      give_up = deadline_.elapsed() + 0.25 + tree_seconds_;
    return deadline_.elapsed() > give_up;
  };
  keep(known_tree(search_with({}), best_root_, options_.first.has_value(), abandon));
  tree_seconds_ = deadline_.elapsed() - start;
  watchdog_.reserve(std::min(tree_seconds_, deadline_.left().value_or(0) / 2));
}

void Solver::keep(std::optional<Tree> tree, bool final) {
  if (!tree || tree->cost.worst() > cap_ || (final && value_of(tree->cost) > upper_)) return;
  if (best_ && !final && value_of(best_->cost) <= value_of(tree->cost)) return;
  upper_ = std::min(upper_.load(), value_of(tree->cost));
  best_ = std::move(tree);
  if (means_.store != nullptr) means_.store->save(best_->strategy, final);
}

std::optional<Tree> Solver::final_tree() {
  watchdog_.start_slice(forever);
  if (worst_) return first_narrow_tree();
  Part root = best_root_;
  root.bounds = {upper_, upper_};
  return canonical_tree(search_with({}), root, options_.first.has_value());
}

// Showing which is the first guess that can meet a cap is far harder than finding one that does. So
// a worst case's tree is made repeatable another way: by one thread, from an empty memo.
std::optional<Tree> Solver::first_narrow_tree() {
  if (tree_lags()) keep_known_tree();
  memo_.emplace(means_.memo_bytes);
  const auto stopped = [&] { return watchdog_.stop().load(); };
  for (int width = 1; !stopped(); width = width < widest_pass ? 3 * width : 0) {
    const Search search(game_, *memo_, {.width = width, .satisfice = true}, watchdog_.stop());
    const Part root = search_root(search, static_cast<int>(upper_), infinite);
    if (root.bounds.upper < infinite) {
      return known_tree(Search(game_, *memo_, {.satisfice = true}, watchdog_.stop()), root,
                        options_.first.has_value(), stopped);
    }
    if (width == 0) break;
  }
  return {};
}

double Solver::proof_seconds() const {
  return proof_seconds_ + std::max(0.0, deadline_.elapsed() - proof_started_);
}

void Solver::do_chores() {
  if (deadline_.elapsed() >= next_save_) {
    means_.store->save(journal_.take_changes(), proof_seconds());
    next_save_ = deadline_.elapsed() + seconds_between_saves;
  }
  if (!options_.on_progress) return;
  SolveProgress progress{.lower_bound = lower_, .seconds = deadline_.elapsed()};
  if (upper_ < infinite) progress.upper_bound = upper_;
  const double share = std::min(1.0, std::max(best_share_.load(), share_done_.load()));
  // A proof begins with estimates that count for no share, so a tiny one means nothing at first.
  if (share > (proof_seconds() < 30 ? 0.001 : 0)) {
    progress.share_done = share;
    progress.seconds_left = proof_seconds() * (1 - share) / share;
  }
  options_.on_progress(progress);
}

}  // namespace mastermind::exact
