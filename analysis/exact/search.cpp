#include "analysis/exact/search.hpp"

#include <tbb/parallel_for.h>

#include "analysis/exact/fanout.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/exact/tune.hpp"

namespace mastermind::exact {

/// The candidates of one set, which threads take in order and try against a shared limit.
class Search::Contest {
 public:
  Contest(const Search& search, Part& part, const Layout& layout, const Candidates& candidates,
          Total limit)
      : search_(search),
        part_(part),
        layout_(layout),
        candidates_(candidates),
        limit_(limit),
        floor_(candidates.floor_of_rest()) {
    if (search.pass_.share_done == nullptr || part.share < 1e-5 || candidates.size() == 0) return;
    double all = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) all += work_of(candidates[i]);
    share_of_work_ = std::exchange(part.share, 0) / all;
  }

  /// Tries candidates until `end` or until the contest is over.
  void run(std::size_t end) {
    const Scratch<Split> split(part_.ids.size());
    Total floor = infinite;
    for (std::size_t index = next_; index < end && !over(); index = next_) {
      if (!next_.compare_exchange_weak(index, index + 1)) continue;
      floor = std::min(floor, attempt(candidates_[index], *split));
    }
    const std::scoped_lock lock(mutex_);
    floor_ = std::min(floor_, floor);
  }

  /// If every guess was refuted, the least of their lower bounds is one for the set.
  void conclude() {
    if (!over()) part_.bounds.tighten({std::min(floor_, part_.bounds.upper)});
  }

 private:
  bool over() const { return won_ || search_.stop_; }

  /// The worse a guess looks beside the first, the sooner it falls.
  double work_of(const Candidate& candidate) const {
    const double gap =
        static_cast<double>(candidate.estimate) / static_cast<double>(candidates_[0].estimate) - 1;
    return 1 / std::pow(1 + 100 * gap, 2);
  }

  /// Returns a lower bound on the guess, which has reached the limit unless the contest is over.
  Total attempt(const Candidate& candidate, Split& split) {
    const double share = share_of_work_ > 0 ? share_of_work_ * work_of(candidate) : 0;
    if (candidate.floor >= limit_) {
      if (share > 0) *search_.pass_.share_done += share;
      return candidate.floor;
    }
    COUNT("tried", part_.size(), 1);
    split.assign(search_.game_, part_, layout_, candidate.guess, candidates_.fanouts(candidate));
    if (share > 0) split.hand_out(share);
    for (Total limit = limit_; split.bounds().lower < limit && !over(); limit = limit_) {
      if (split.bounds().upper < limit) {
        improve(split);
      } else {
        search_.advance(split, limit);
      }
    }
    if (share > 0 && !over()) *search_.pass_.share_done += split.unreported();
    return split.bounds().lower;
  }

  void improve(const Split& split) {
    const std::scoped_lock lock(mutex_);
    if (split.bounds().upper >= limit_) return;
    limit_ = part_.bounds.upper = split.bounds().upper;
    part_.guess = split.guess();
    if (search_.pass_.satisfice || part_.bounds.exact()) won_ = true;
  }

  const Search& search_;
  Part& part_;
  const Layout& layout_;
  const Candidates& candidates_;
  std::atomic<Total> limit_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> won_ = false;
  std::mutex mutex_;
  Total floor_;
  double share_of_work_ = 0;
};

void Search::search(Part& part, Total limit) const {
  const auto done = [&] {
    return part.bounds.exact() || part.bounds.lower >= limit ||
           (pass_.satisfice && part.bounds.upper < limit);
  };
  while (part.stage < Stage::Members && !done()) advance(part);
  if (done() || stop_) return;
  const Address address = address_of(game_, part);
  recall(part, address);
  if (done()) return;
  const Bounds before = part.bounds;
  expand(part, std::min(limit, part.bounds.upper));
  COUNT("expand", part.size(), 1);
  COUNT("solved", part.size(), part.bounds.exact());
  part.bounds.lower =
      std::min(part.bounds.lower, part.bounds.upper);  // A narrow floor can be wrong.
  if (part.bounds != before) remember(part, address);
}

void Search::search(Split& split, Total limit) const {
  while (!split.bounds().decide(limit) && !(stop_ && split.stage == Stage::Memo)) {
    advance(split, limit);
  }
}

void Search::look_up(Part& part) const {
  while (part.stage < Stage::Memo && !part.bounds.exact()) advance(part);
}

void Search::advance(Part& part) const {
  part.stage = static_cast<Stage>(static_cast<int>(part.stage) + 1);
  if (part.stage == Stage::Breadth) bound_by_breadth(game_, part);
  if (part.stage == Stage::Members) bound_by_members(game_, part);
  if (part.stage == Stage::Memo) recall(part, address_of(game_, part));
}

// Every class gets one stage before any gets the next, since most guesses fall to the first.
void Search::advance(Split& split, Total limit) const {
  if (split.stage == Stage::Memo) {
    const auto [part, share] = split.next_question(game_, limit);
    const Bounds before = part->bounds;
    search(*part, share);
    split.update(before, part->bounds);
    return;
  }
  for (Part& part : split.parts()) {
    if (part.stage > split.stage || part.bounds.exact()) continue;
    const Bounds before = part.bounds;
    advance(part);
    split.update(before, part.bounds);
    if (split.bounds().decide(limit)) return;
  }
  split.stage = static_cast<Stage>(static_cast<int>(split.stage) + 1);
#ifdef STATS
  const auto n = split.parts()[0].parent->size();
  if (split.stage == Stage::Breadth) COUNT("pastbreadth", n, 1);
  if (split.stage == Stage::Members) COUNT("pastmembers", n, 1);
  if (split.stage == Stage::Memo) COUNT("pastmemo", n, 1);
#endif
}

void Search::recall(Part& part, const Address& address) const {
  const std::optional<Knowledge> known = memo_.find(address.key);
  COUNT("recall", part.size(), 1);
  if (!known) return;
  COUNT("recallhit", part.size(), 1);
  if (known->bounds.upper < part.bounds.upper) {
    part.guess = address.relabeling.inverse()(known->guess, game_.board.pegs);
  }
  part.bounds.tighten(known->bounds);
  if (pass_.width > 0 && known->width >= pass_.width) part.bounds.tighten({known->narrow_floor});
  part.bounds.lower = std::min(part.bounds.lower, part.bounds.upper);
}

void Search::remember(const Part& part, const Address& address) const {
  if (!game_.pruning.memo) return;
  const bool proof = pass_.width == 0;
  memo_.store(address.key, part.ids.size(),
              {.bounds = {proof ? part.bounds.lower : 0, part.bounds.upper},
               .guess = address.relabeling(part.guess, game_.board.pegs),
               .narrow_floor = proof ? 0 : part.bounds.lower,
               .width = pass_.width});
}

void Search::expand(Part& part, Total limit) const {
  const Scratch<Layout> layout(part.ids.size());
  const Scratch<Candidates> candidates(part.ids.size());
  layout->assign(game_, part.ids);
  candidates->list(game_, part, *layout, limit, pass_.width, stop_);
  Contest contest(*this, part, *layout, *candidates, limit);
  const std::size_t count = candidates->size();
  // The first guess usually sets the limit that the rest are refuted against.
  contest.run(std::min<std::size_t>(1, count));
  const bool few_openings = pass_.width == 0 && part.parent == nullptr && count < 32;
  if (pass_.threads > 1 && part.size() >= TUNE(PAR, 100) && count > 2 && !few_openings) {
    tbb::parallel_for(0, pass_.threads, [&](int) { contest.run(count); });
  } else if (count > 1) {
    contest.run(count);
  }
  contest.conclude();
}

}  // namespace mastermind::exact
