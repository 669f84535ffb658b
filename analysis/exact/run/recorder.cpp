#include <cmath>
#include <mutex>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/run/progress.hpp"
#include "analysis/runtime/deadline.hpp"

namespace mastermind::exact {
namespace {

// The sizes of set from which each kind of overhead is repaid.
constexpr Total least_for_journal = 128;
constexpr Total least_for_remotes = 400;
constexpr double least_work_to_follow = 1e-5;
constexpr double least_work_to_follow_small = 1e-2;  ///< For a set too small for the journal.

// What is not noted is lost by a crash, so these bound the loss for each set under way.
constexpr double seconds_to_note_set = 0.1;
constexpr double seconds_to_note_guesses = 0.5;

constexpr std::size_t least_notes_to_resume = 32;

class SetRecorder final : public Watch {
 public:
  SetRecorder(const Game& game, const Outlets& outlets, const Pass& pass, Subset& set, bool noted)
      : game_(game), outlets_(outlets), pass_(pass), set_(set), best_(set.guess) {
    if (!noted) return;
    place_ = place_of(game, set);
    notes_ = outlets.journal->guesses_of(*place_);
  }
  SetRecorder(const SetRecorder&) = delete;
  SetRecorder& operator=(const SetRecorder&) = delete;
  ~SetRecorder() override {
    if (has_hired_) outlets_.remotes->hired = false;
  }

  // Guesses that an interrupted search refuted stay refuted only up to its limit, so that limit is
  // proven before a higher one. It is the highest that enough notes reach, which leaves too few to
  // call for another: each such step would refute nearly every guess again.
  Total resume(Total limit) override {
    std::vector<Total> floors;
    for (const auto& [guess, known] : notes_) {
      if (pass_.floor(known) > set_.bounds.lower) floors.push_back(pass_.floor(known));
    }
    if (floors.size() < least_notes_to_resume) return limit;
    std::ranges::sort(floors, std::greater());
    const Total spared = std::max<Total>(0, limit - floors[least_notes_to_resume - 1]);
    part_of_work_ =
        std::exp(-static_cast<double>(spared) / (sparing_scale * static_cast<double>(set_.size())));
    return limit - spared;
  }

  Total floor_of(Code guess) const override {
    const auto found = notes_.find(guess);
    return found == notes_.end() ? 0 : pass_.floor(found->second);
  }

  std::vector<Remote> hire() override {
    Remotes* const remotes = outlets_.remotes;
    if (remotes == nullptr || !pass_.proves() || set_.size() < least_for_remotes) return {};
    has_hired_ = has_hired_ || !remotes->hired.exchange(true);
    std::vector<Remote> hired;
    for (int i = 0; has_hired_ && i < remotes->size() && i + 2U < candidates_->size(); ++i) {
      hired.emplace_back([this, i](Code guess, Total limit, const std::function<bool()>& is_over) {
        const Unit unit{{place_->path, guess, place_->left}, limit, pass_.satisfice};
        return outlets_.remotes->attempt(i, unit, *outlets_.journal, outlets_.hints, is_over);
      });
    }
    return hired;
  }

  void listed(const Candidates& candidates) override {
    candidates_ = &candidates;
    work_per_weight_ = 0;
    if (outlets_.work_done == nullptr || set_.work <= least_work_to_follow) return;
    double all = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) all += weight_of(candidates[i]);
    const auto work = static_cast<float>(set_.work * part_of_work_);
    set_.work -= work;
    work_per_weight_ = work / all;
    // These count at once, since a better strategy may have put another guess before them.
    for (const Candidate& candidate : candidates.all()) {
      if (was_refuted(candidate)) add_work(work_per_weight_ * weight_of(candidate));
    }
  }

  void began(const Candidate& candidate, Split& split) override {
    if (work_per_weight_ <= 0) return;
    hand_out(game_, work_per_weight_ * weight_of(candidate), split);
    if (are_openings(set_, *candidates_)) awaits_probes_ = true;
  }

  // A search that resumes finds classes settled in the memo, and their work is done too.
  void advanced(Split& split) override {
    if (work_per_weight_ <= 0) return;
    if (awaits_probes_ && split.stage == Stage::SecondProbe) {
      hand_out_again(game_, split, std::min(candidates_->limit(), set_.bounds.upper));
      awaits_probes_ = false;
    }
    if (!awaits_probes_) report(split, false);
  }

  void refuted(const Candidate& candidate, Total floor, bool searched, Split* split) override {
    if (work_per_weight_ > 0 && split != nullptr) report(*split, true);
    if (work_per_weight_ > 0 && split == nullptr && !was_refuted(candidate)) {
      add_work(work_per_weight_ * weight_of(candidate));
    }
    if (!searched || !place_ || clock_.elapsed() < seconds_to_note_guesses) return;
    const Place place{place_->path, candidate.guess, place_->left};
    // resume() finds the limit by these notes.
    const bool is_opening = are_openings(set_, *candidates_);
    const Total noted = is_opening ? floor : std::min(floor, candidates_->limit());
    outlets_.journal->note(place, pass_.knowledge({noted}, {}));
    // What lies below the best guess helps to build the tree, and the openings' classes are the
    // proof's main results.
    const std::scoped_lock lock(mutex_);
    if (candidate.guess != best_ && !is_opening)
      outlets_.journal->drop_below(place, pass_.proves());
  }

  void improved(Code guess, Total total) override {
    const std::scoped_lock lock(mutex_);
    best_ = guess;
    if (place_ && clock_.elapsed() >= seconds_to_note_set) {
      outlets_.journal->note(*place_, {{0, total}, guess});
    }
  }

  void finished() override {
    const bool was_quick = clock_.elapsed() < seconds_to_note_set && notes_.empty();
    if (!place_ || (was_quick && set_.parent != nullptr)) return;
    outlets_.journal->note(*place_, pass_.knowledge(set_.bounds, set_.guess));
    // Notes from before may belong to an unfinished search with a higher limit.
    const bool keeps_higher = !notes_.empty() && !set_.bounds.exact();
    outlets_.journal->drop_guesses(*place_, [&](const Knowledge& known) {
      const Total lower = known.bounds.lower;
      return lower == 0 || (pass_.proves() && (!keeps_higher || lower <= set_.bounds.lower));
    });
  }

 private:
  bool was_refuted(const Candidate& candidate) const {
    return floor_of(candidate.guess) >= candidates_->limit();
  }

  /// The worse a guess looks beside the first, the sooner it falls. The first sets the limit.
  double weight_of(const Candidate& candidate) const {
    if (const auto* surveyed = outlets_.opening_weights;
        set_.parent == nullptr && surveyed != nullptr && surveyed->contains(candidate.guess)) {
      return surveyed->at(candidate.guess);
    }
    const Candidate& first = (*candidates_)[0];
    const double lead = &candidate == &first ? 1.5 : 1;
    const double gap = std::max(0.0, static_cast<double>(candidate.estimate) / first.estimate - 1);
    return lead / ((1 + 100 * gap) * (1 + 100 * gap));
  }

  void report(Split& split, bool all) const {
    double work = 0;
    for (Subset& set : split.classes()) {
      if (all || set.bounds.exact()) work += std::exchange(set.work, 0);
    }
    if (work > 0) add_work(work);
  }

  // libc++ has no fetch_add for doubles before version 18.
  void add_work(double work) const {
    double done = *outlets_.work_done;
    while (!outlets_.work_done->compare_exchange_weak(done, done + work)) {
    }
  }

  const Game& game_;
  const Outlets& outlets_;
  const Pass& pass_;
  Subset& set_;
  const Deadline clock_{{}};
  const Candidates* candidates_ = nullptr;
  double part_of_work_ = 1;  ///< The rest is for the limit that was asked.
  double work_per_weight_ = 0;
  bool awaits_probes_ = false;  ///< Of an opening's classes.
  bool has_hired_ = false;
  std::optional<Place> place_;  ///< Only of a set that is large enough for the journal.
  std::map<Code, Knowledge> notes_;
  std::mutex mutex_;
  Code best_;
};

}  // namespace

std::unique_ptr<Watch> Recorder::watch(const Pass& pass, Subset& set) {
  const bool noted =
      outlets_.journal != nullptr && (set.size() >= least_for_journal || set.parent == nullptr);
  if (!noted && set.work <= least_work_to_follow_small) return nullptr;
  return std::make_unique<SetRecorder>(game_, outlets_, pass, set, noted);
}

void Recorder::proved(const Subset& set, const Layout& layout) {
  if (outlets_.hints == nullptr) return;
  outlets_.hints->add({fingerprint_of(game_, layout.codes(), set.left), set.bounds.lower});
}

}  // namespace mastermind::exact
