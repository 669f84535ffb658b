#include "analysis/exact/search.hpp"

#include "analysis/exact/contest.hpp"
#include "analysis/exact/fanout.hpp"

namespace mastermind::exact {
namespace {

Stage after(Stage stage) {
  return static_cast<Stage>(static_cast<int>(stage) + 1);
}

/// Without a limit, only the cap can refute a guess, and its largest class nearly always decides
/// that.
bool needs_search(const Split& split, Total limit) {
  return split.stage == Stage::WideProbe || limit >= infinite;
}

}  // namespace

void Search::search(Part& part, Total limit) const {
  do {
    expand(part, limit, 0);
  } while (!settles(part, limit) && !stop_);
}

Bounds Search::search_guess(const Part& part, Code guess, Total limit) const {
  Layout layout;
  layout.assign(game_, part.ids);
  Split split;
  split.assign(game_, part, layout, guess, all_of(part.fanout));
  split.hand_out(part.share);
  decide(split, limit);
  while (split.bounds().upper < limit && !pass_.satisfice) {
    limit = split.bounds().upper;
    decide(split, limit);
  }
  return split.bounds();
}

void Search::decide(Split& split, Total limit) const {
  while (!split.bounds().decide(limit) && !(stop_ && needs_search(split, limit))) {
    advance(split, limit);
  }
}

// Every class gets one cheap stage before any gets the next, and a search only after the last.
void Search::advance(Split& split, Total limit) const {
  if (needs_search(split, limit)) {
    const Split::Question question = split.next_question(game_, limit);
    const Bounds before = question.part->bounds;
    answer(question);
    split.update(before, question.part->bounds);
    return;
  }
  const bool skips = split.stage == Stage::Probe && !split.is_close(game_, limit);
  for (Part& part : split.parts()) {
    if (skips || part.stage > split.stage || part.bounds.exact()) continue;
    const Bounds before = part.bounds;
    advance(part);
    split.update(before, part.bounds);
    if (split.bounds().decide(limit)) return;
  }
  split.stage = after(split.stage);
}

void Search::answer(const Split::Question& question) const {
  Part& part = *question.part;
  expand(part, question.limit, pass_.width == 0 ? question.most_guesses : 0);
  part.stalled = pass_.width == 0 && !part.bounds.decide(question.limit);
}

/// A narrow search of a large set costs little, and its total is the best estimate there is.
void Search::probe(Part& part, int width) const {
  if (pass_.width > 0 || pass_.satisfice) return;
  Part copy = part;
  Search(game_, memo_, {.width = width, .threads = pass_.threads}, stop_).search(copy, infinite);
  part.bounds.upper = copy.bounds.upper;
  part.guess = copy.guess;
  pass_.reconcile(part.bounds);
}

void Search::look_up(Part& part) const {
  while (part.stage < Stage::Memo && !part.bounds.exact()) advance(part);
}

void Search::advance(Part& part) const {
  part.stage = after(part.stage);
  if (part.stage == Stage::Breadth) bound_by_breadth(game_, part);
  if (part.stage == Stage::Members) bound_by_members(game_, part);
  if (part.stage == Stage::Memo) recall(part, address_of(game_, part));
  if (part.stage == Stage::Probe && part.size() >= large_set && part.bounds.upper >= infinite) {
    probe(part, part.size() < 1500 ? 1 : 3);
  }
  if (part.stage == Stage::WideProbe && part.size() >= large_set / 4) {
    probe(part, static_cast<int>(std::clamp<Total>(part.size() / 300, 1, 32)));
  }
}

bool Search::settles(const Part& part, Total limit) const {
  return part.bounds.exact() || part.bounds.lower >= limit ||
         (pass_.satisfice && part.bounds.upper < limit);
}

/// As search(), but it may settle for a lower limit: one that leaves only `most_guesses` to try, or
/// one that an interrupted search had nearly proven.
void Search::expand(Part& part, Total limit, std::size_t most_guesses) const {
  while (part.stage < Stage::Members && !settles(part, limit)) advance(part);
  if (settles(part, limit)) return;
  const Address address = address_of(game_, part);
  recall(part, address);  // Another thread may have been here since the last look.
  if (settles(part, limit) || stop_) return;
  const Bounds before = part.bounds;
  Contest(*this, part).hold(std::min(limit, part.bounds.upper), most_guesses);
  if (part.bounds == before || !game_.pruning.memo) return;
  memo_.store(address.key, part.ids.size(),
              pass_.knowledge(part.bounds, address.relabeling(part.guess, game_.board.pegs)));
}

void Search::recall(Part& part, const Address& address) const {
  const std::optional<Knowledge> known = memo_.find(address.key);
  if (!known) return;
  if (known->bounds.lower > known->bounds.upper) throw Contradiction();
  if (known->bounds.upper < part.bounds.upper) {
    part.guess = address.relabeling.inverse()(known->guess, game_.board.pegs);
  }
  part.bounds.tighten({pass_.floor(*known), known->bounds.upper});
  pass_.reconcile(part.bounds);
}

}  // namespace mastermind::exact
