#include "analysis/exact/contest.hpp"

#include <future>

#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {
namespace {

// The sizes of set from which each kind of overhead is repaid.
constexpr Total least_for_threads = 100;
constexpr Total least_for_journal = 128;
constexpr Total least_for_crew = 400;

// What is not noted is lost by a crash, so these bound the loss for each set under way.
constexpr double seconds_to_note_set = 0.1;
constexpr double seconds_to_note_guesses = 0.5;

}  // namespace

Contest::Contest(const Search& search, Part& part)
    : search_(search),
      game_(search.game()),
      pass_(search.pass()),
      part_(part),
      layout_(part.ids.size()),
      candidates_(part.ids.size()) {}

void Contest::hold(Total limit, std::size_t most_guesses) {
  if (pass_.journal != nullptr && (part_.size() >= least_for_journal || part_.parent == nullptr)) {
    limit = resume(limit);
  }
  layout_->assign(game_, part_.ids);
  candidates_->list(game_, part_, *layout_,
                    {limit, static_cast<std::size_t>(pass_.width), most_guesses}, search_.stop());
  if (pass_.width == 0 && part_.bounds.upper < infinite) candidates_->prefer(part_.guess);
  do {
    run_batch();
  } while (!over() && candidates_->list_more(limit_));
  floor_ = std::min(floor_, candidates_->floor_of_rest());

  if (!over()) raise(floor_);
  if (place_ && !search_.stop()) conclude();
}

void Contest::raise(Total lower) {
  if (lower <= part_.bounds.lower) return;
  part_.bounds.lower = lower;
  pass_.reconcile(part_.bounds);
  if (pass_.hints == nullptr || pass_.width > 0) return;
  pass_.hints->add({fingerprint_of(game_.board, layout_->codes(), part_.left), lower});
}

void Contest::conclude() {
  if (!lasted(seconds_to_note_set) && noted_.empty() && part_.parent != nullptr) return;
  pass_.journal->note(*place_, pass_.knowledge(part_.bounds, part_.guess));
  // Notes from before this contest may belong to an unfinished one with a higher limit.
  const bool is_proof = pass_.width == 0;
  const bool keeps_higher = !noted_.empty() && !part_.bounds.exact();
  pass_.journal->drop_guesses(*place_, [&](const Knowledge& known) {
    const Total lower = known.bounds.lower;
    return lower == 0 || (is_proof && (!keeps_higher || lower <= part_.bounds.lower));
  });
}

/// Guesses that an interrupted search refuted stay refuted only up to its limit, so that limit is
/// proven before a higher one.
Total Contest::resume(Total limit) {
  start_ = std::chrono::steady_clock::now();
  place_ = place_of(game_, part_);
  noted_ = pass_.journal->guesses_of(*place_);
  std::vector<Total> floors;
  for (const auto& [guess, known] : noted_) {
    if (pass_.floor(known) > part_.bounds.lower) floors.push_back(pass_.floor(known));
  }
  return floors.size() < 32 ? limit : std::min(limit, std::ranges::min(floors));
}

void Contest::run_batch() {
  const std::size_t count = candidates_->size();
  limit_ = candidates_->limit();
  next_ = 0;
  share_of_work_ = 0;
  if (pass_.share_done != nullptr && part_.share > 1e-5 && count > 0) {
    double all = 0;
    for (std::size_t i = 0; i < count; ++i) all += work_of((*candidates_)[i]);
    share_of_work_ = std::exchange(part_.share, 0) / all;
  }
  // The first guess usually sets the limit that the rest are refuted against.
  if (count > 0) run(1, here);
  if (count > 1 && !over()) run_rest();
}

void Contest::run_rest() {
  const std::size_t count = candidates_->size();
  if (pass_.width == 0 && Screen::pays(game_, part_, *candidates_, limit_)) {
    screen_.emplace(game_, part_, *layout_, *candidates_);
  }
  // A proof's few openings take turns, so that all threads work within each.
  if (count < 3 || part_.size() < least_for_threads || (pass_.width == 0 && is_opening())) {
    return run(count, here);
  }
  const bool hires = pass_.crew != nullptr && pass_.width == 0 && part_.size() >= least_for_crew &&
                     !pass_.crew->hired.exchange(true);
  std::vector<std::future<void>> foremen;
  for (int member = 0; hires && member < pass_.crew->size() && member + 2U < count; ++member) {
    foremen.push_back(
        std::async(std::launch::async, [this, count, member] { run(count, member); }));
  }
  if (pass_.threads > 1) {
    for_each_index(pass_.threads, [&](std::size_t) { run(count, here); });
  } else {
    run(count, here);
  }
  for (std::future<void>& foreman : foremen) foreman.get();
  if (hires) pass_.crew->hired = false;
}

void Contest::run(std::size_t end, int member) {
  const Scratch<Split> split(part_.ids.size());
  Total floor = infinite;
  for (std::size_t index = next_; index < end && !over(); index = next_) {
    if (!next_.compare_exchange_weak(index, index + 1)) continue;
    try {
      floor = std::min(floor, attempt((*candidates_)[index], *split, member));
    } catch (...) {
      failed_ = true;  // The other threads stop early, and the exception leaves hold().
      throw;
    }
  }
  const std::scoped_lock lock(mutex_);
  floor_ = std::min(floor_, floor);
}

/// Returns a lower bound on the guess, which has reached the limit unless the contest is over.
Total Contest::attempt(const Candidate& candidate, Split& split, int member) {
  double share = share_of_work_ > 0 ? share_of_work_ * work_of(candidate) : 0;
  Total floor = candidate.floor;
  if (const auto found = noted_.find(candidate.guess); found != noted_.end()) {
    floor = std::max(floor, pass_.floor(found->second));
  }
  if (floor < limit_ && screen_) floor = screen_->floor(candidate, limit_);
  if (floor < limit_) {
    floor = member == here ? search_here(candidate, split, share)
                           : search_elsewhere(candidate.guess, member);
    if (place_ && !over()) note(candidate.guess, floor);
  }
  if (share > 0 && !over()) *pass_.share_done += share;
  return floor;
}

Total Contest::search_here(const Candidate& candidate, Split& split, double& share) {
  split.assign(game_, part_, *layout_, candidate.guess, candidates_->fanouts(candidate));
  if (share > 0) split.hand_out(share);
  for (Total limit = limit_; split.bounds().lower < limit && !over(); limit = limit_) {
    if (split.bounds().upper < limit) {
      improve(candidate.guess, split.bounds().upper);
    } else {
      search_.advance(split, limit);
      // A search that resumes finds classes settled in the memo, and their work is done too.
      if (share > 0) *pass_.share_done += split.take_settled_share();
    }
  }
  if (share > 0) share = split.unreported();
  return split.bounds().lower;
}

Total Contest::search_elsewhere(Code guess, int member) {
  const Unit unit{{place_->path, guess, place_->left}, limit_, pass_.satisfice};
  const Bounds bounds =
      pass_.crew->attempt(member, unit, *pass_.journal, pass_.hints, [this] { return over(); });
  improve(guess, bounds.upper);
  return bounds.lower;
}

void Contest::improve(Code guess, Total total) {
  const std::scoped_lock lock(mutex_);
  if (total >= limit_) return;
  limit_ = part_.bounds.upper = total;
  part_.guess = guess;
  pass_.reconcile(part_.bounds);
  if (pass_.satisfice || part_.bounds.exact()) won_ = true;
  if (place_ && lasted(seconds_to_note_set)) pass_.journal->note(*place_, {{0, total}, guess});
}

void Contest::note(Code guess, Total floor) {
  if (!lasted(seconds_to_note_guesses)) return;
  const Place place{place_->path, guess, place_->left};
  pass_.journal->note(place, pass_.knowledge({floor}, {}));
  // What lies below the best guess helps to build the tree, and the openings' classes are the
  // proof's main results.
  const std::scoped_lock lock(mutex_);
  if (guess != part_.guess && !is_opening()) pass_.journal->drop_below(place, pass_.width == 0);
}

/// The worse a guess looks beside the first, the sooner it falls.
double Contest::work_of(const Candidate& candidate) const {
  const double gap =
      std::max(0.0, static_cast<double>(candidate.estimate) / (*candidates_)[0].estimate - 1);
  return 1 / ((1 + 100 * gap) * (1 + 100 * gap));
}

bool Contest::lasted(double seconds) const {
  return std::chrono::steady_clock::now() - start_ >= std::chrono::duration<double>(seconds);
}

}  // namespace mastermind::exact
