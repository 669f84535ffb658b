#include "analysis/exact/run/driver.hpp"

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/run/progress.hpp"

namespace mastermind::exact {

Driver::Driver(const Job& job)
    : job_(job),
      cap_(job.cap()),
      best_root_(root_of(job.game, cap_)),
      memo_(job.shared_memo != nullptr ? *job.shared_memo : own_memo_.emplace(job.memo_bytes)),
      tree_recorder_(job.game, {&journal_, job.remotes, job.hints}),
      watchdog_(job.deadline, [this] { do_chores(); }) {}

Solution Driver::solve() {
  bound_by_counting();
  if (job_.store != nullptr) restore();
  // A tree this large takes too long to be left until the time is up.
  if (best_root_.size() > large_board && !best_ && !settled()) keep_known_tree();
  if (job_.options.width) {
    widen(forever, *job_.options.width);
  } else {
    take_turns();
  }
  if (lower_ < infinite && lower_ >= upper_ && (!final_ || tree_lags())) {
    watchdog_.start_slice(forever);
    keep(final_tree(), true);
  }
  if (lower_ < infinite && tree_lags()) keep_known_tree();
  watchdog_.finish();
  save([&](Store& store) { store.save(journal_.take_changes(), proof_seconds()); });
  return conclude();
}

// The counting bound holds for every first guess, so for a forced one too.
void Driver::bound_by_counting() {
  bound_by_breadth(job_.game, best_root_);
  int fewest = 1;
  while (job_.game.floor(best_root_.fanout, fewest)(best_root_.size()) >= infinite) ++fewest;
  lower_ = fewest > cap_ ? infinite
                         : std::max(meaning_of(fewest - 1, {infinite}).lower,
                                    meaning_of(cap_, {best_root_.bounds.lower}).lower);
  if (!job_.options.first) return;
  best_root_.bounds = {};
  best_root_.guess = *job_.options.first;
}

void Driver::restore() {
  Store::Saved saved = job_.store->load();
  basis_ = saved.basis;
  // A quick strategy, found before the search knows of them, exposes bounds that are far too high.
  if (basis_ == Basis::Imported && !settled()) {
    widen(forever, std::min(3, job_.options.width.value_or(3)));
    if (upper_ < infinite) keep_known_tree();
  }
  Journal::teach(saved.notes, job_.game, memo_);
  for (const auto& [place, known] : saved.notes) {
    journal_.note(place, known);
    if (place.path.empty() && place.guess == job_.options.first) learn(place.left, known);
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

void Driver::take_turns() {
  begin();
  const Deadline& deadline = job_.deadline;
  const double start = deadline.elapsed();
  const Total n = best_root_.size();
  // A good first limit saves the proof more than it costs, and the more so the larger the proof.
  const int widest = n < 2000 ? 1 : n < 6000 && !wants_strategy() ? 2 : 3;
  if (widest == 2) width_ = std::max(width_, widest);
  widen(forever, widest);
  double turn = std::max({1.0, 4 * (deadline.elapsed() - start), proof_seconds_ / 4});
  // A wider pass does not repay a short proof.
  if (n >= (wants_strategy() ? 6000 : 20000) && !job_.options.at_least) {
    widen(std::min(turn * 2, deadline.left().value_or(forever) / 2), 9);
  }
  for (; !settled() && !watchdog_.expired(); turn *= 2) {
    // Under a time limit, leave enough for every task to have another turn.
    take_turn(std::min(turn, std::max(0.1, deadline.left().value_or(forever) / 3)));
  }
}

/// For its own sake, and not only as a first limit for the proof.
bool Driver::wants_strategy() const {
  return job_.deadline.left() || job_.options.width || narrow_question().satisfice;
}

bool Driver::settled() const {
  return lower_ >= std::min(upper_.load(), job_.options.at_least.value_or(infinite));
}

void Driver::widen(double seconds, int widest) {
  watchdog_.start_slice(seconds);
  while (width_ <= widest && !settled() && !watchdog_.stop()) {
    const double start = job_.deadline.elapsed();
    const Total before = upper_;
    const Question question = narrow_question();
    run(question, width_);
    if (watchdog_.stop()) return;
    // A tree may beat its cap. Besides, the memo may forget a strategy that took long.
    const bool improved = upper_ < before;
    if (improved && (question.satisfice || job_.deadline.elapsed() - start > 1)) keep_known_tree();
    if (question.satisfice && improved) continue;
    width_ = width_ < widest ? std::min(widest, 3 * width_) : 3 * width_;
  }
}

void Driver::prove(double seconds) {
  watchdog_.start_slice(seconds);
  proof_started_ = job_.deadline.elapsed();
  while (!settled() && !watchdog_.stop()) {
    work_done_ = 0;
    run(proof_question(), full_width, true);
    most_work_done_ = watchdog_.stop() ? std::max(most_work_done_.load(), work_done_.load()) : 0;
  }
  proof_seconds_ = proof_seconds_ + job_.deadline.elapsed() - proof_started_.exchange(forever);
}

void Driver::survey(double seconds) {
  if (job_.options.first || best_root_.size() > 2 * large_board) return;
  watchdog_.start_slice(seconds);
  survey_.take(job_.game, watchdog_.stop());
}

void Driver::run(const Question& question, int width, bool counts_work) {
  const Game& game = job_.game;
  const std::optional<Code> first = job_.options.first;
  if (counts_work && !first_tried_) first_tried_ = best_root_.guess;
  const auto weights = survey_.weights(first_tried_.value_or(Code{}),
                                       proof_seconds_ / std::max(1e-6, most_work_done_.load()));
  Recorder recorder(
      game, {&journal_, job_.remotes, job_.hints, counts_work ? &work_done_ : nullptr, &weights});
  // Narrow passes find what their timing lets them, unless they have only one thread.
  Pass pass{width, question.satisfice, job_.options.width ? 1 : job_.threads, &recorder};
  // A checkpoint could not tell the floors of such a pass from those of a plain one.
  pass.tapers = !pass.proves() && width <= 3 && !wants_strategy() && job_.store == nullptr;
  const Search search(game, memo_, pass, watchdog_.stop());
  Subset root = root_of(game, question.left);
  root.work = counts_work ? 1 : 0;
  if (first) {
    // What is found of a forced guess is not true of the set, so the memo does not hear of it.
    Split split;
    split.assign(game, root, *first);
    hand_out(game, root.work, split);
    root.bounds = search.search(split, question.limit);
    root.guess = *first;
  } else {
    search.search(root, question.limit);
  }
  const Knowledge known{{pass.proves() ? root.bounds.lower : 0, root.bounds.upper}, root.guess};
  journal_.note({.guess = first, .left = question.left}, known);
  learn(question.left, known);
}

/// Takes in what is known of the root's total with so many guesses left.
void Driver::learn(int left, const Knowledge& known) {
  const auto [lower, upper] = meaning_of(left, known.bounds);
  if (upper < upper_) {
    upper_ = upper;
    best_root_ = root_of(job_.game, left);
    best_root_.bounds = known.bounds;
    best_root_.guess = known.guess;
  }
  lower_ = std::max(lower_.load(), lower);
}

Search Driver::tree_search() {
  const int threads = job_.options.width ? 1 : job_.threads;
  return {job_.game,
          memo_,
          {full_width, proof_question().satisfice, threads, &tree_recorder_},
          watchdog_.stop()};
}

void Driver::keep_known_tree() {
  const Deadline& deadline = job_.deadline;
  // The moment's grace after a deadline is not enough for a tree this large.
  if (deadline.passed() && best_root_.size() > 300'000) return;
  const double start = deadline.elapsed();
  std::atomic<double> give_up = forever;
  const auto abandon = [&] {
    if (give_up == forever && deadline.passed()) give_up = deadline.elapsed() + 0.25;
    return deadline.elapsed() > give_up;
  };
  keep(known_tree(tree_search(), best_root_, job_.options.first.has_value(), abandon));
  // The last tree must be built in time, and a better one takes longer.
  watchdog_.reserve(2 * (deadline.elapsed() - start));
}

void Driver::keep(std::optional<Tree> tree, bool final) {
  if (!tree || tree->cost.worst() > cap_ || (final && value_of(tree->cost) > upper_)) return;
  if (best_ && !final && value_of(best_->cost) <= value_of(tree->cost)) return;
  upper_ = std::min(upper_.load(), value_of(tree->cost));
  best_ = std::move(tree);
  save([&](Store& store) { store.save(best_->strategy, final); });
}

/// A search that cannot be saved is not worth going on with, but what it has found still holds.
void Driver::save(const std::function<void(Store&)>& write) {
  try {
    if (job_.store != nullptr) write(*job_.store);
  } catch (const Error& error) {
    const std::scoped_lock lock(failure_mutex_);
    if (!failure_) failure_ = error;
    watchdog_.expire();
  }
}

Solution Driver::conclude() {
  const bool was_cut_short = job_.deadline.passed() || job_.deadline.left() || failure_;
  if (lower_ > upper_ || (tree_lags() && upper_ < infinite && !was_cut_short))
    throw Contradiction();
  Solution solution{.status = SolveStatus::Infeasible,
                    .secrets = best_root_.size(),
                    .basis = basis_,
                    .failure = failure_};
  if (lower_ >= infinite) return solution;
  solution.status = SolveStatus::Unknown;
  solution.lower_bound = lower_;
  if (!best_) return solution;
  solution.status = value_of(best_->cost) == lower_ ? SolveStatus::Optimal : SolveStatus::Bounded;
  solution.strategy = std::move(best_->strategy);
  solution.cost = best_->cost;
  return solution;
}

double Driver::proof_seconds() const {
  return proof_seconds_ + std::max(0.0, job_.deadline.elapsed() - proof_started_);
}

void Driver::do_chores() {
  if (job_.deadline.elapsed() >= next_save_) {
    save([&](Store& store) { store.save(journal_.take_changes(), proof_seconds()); });
    next_save_ = job_.deadline.elapsed() + seconds_between_saves;
  }
  if (!job_.options.on_progress) return;
  SolveProgress progress{.lower_bound = lower_, .seconds = job_.deadline.elapsed()};
  if (upper_ < infinite) progress.upper_bound = upper_;
  const double done = std::min(1.0, std::max(most_work_done_.load(), work_done_.load()));
  // A proof begins with estimates that count for no work, so a tiny part means nothing at first.
  if (done > (proof_seconds() < 30 ? 0.001 : 0)) {
    progress.share_done = done;
    progress.seconds_left = proof_seconds() * (1 - done) / done;
  }
  job_.options.on_progress(progress);
}

}  // namespace mastermind::exact
