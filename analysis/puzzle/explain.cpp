#include <algorithm>
#include <initializer_list>
#include <utility>

#include "analysis/puzzle/argument.hpp"
#include "analysis/puzzle/wording.hpp"

namespace mastermind::puzzle {
namespace {

using Kind = Deduction::Kind;

/// Drops each item, from the last, without which the test still passes.
template <typename Item, typename Test>
void drop_needless(std::vector<Item>& items, Test passes) {
  for (auto at = std::ssize(items) - 1; at >= 0; --at) {
    Item item = std::move(items[at]);
    items.erase(items.begin() + at);
    if (!passes()) items.insert(items.begin() + at, std::move(item));
  }
}

class Explainer {
 public:
  Explainer(const Position& position, const std::optional<Support>& support, Kind hardest,
            const Deadline& deadline)
      : rules_(position.rules),
        ladder_(position),
        support_(support),
        hardest_(hardest),
        deadline_(deadline) {
    const bool is_unique =
        hardest != Kind::Searched ||
        (support && std::all_of(support->begin(), support->begin() + rules_.pegs, is_single));
    favors_long_chains_ =
        is_unique && is_listable(rules_) && ladder_.grade(deadline) == Difficulty::Expert;
  }

  std::vector<Step> run() {
    std::vector<Deduction> deductions;
    Notes notes(rules_);
    while (!notes.is_solved() && !deadline_.passed()) {
      auto deduction = next(notes);
      if (!deduction || perform(*deduction, notes) != Effect::Progress) break;
      deductions.push_back(std::move(*deduction));
    }
    if (notes.is_solved()) {
      shorten(deductions);
    } else if (hardest_ != Kind::Searched) {
      return {};
    }
    return tell(ladder_, deductions);
  }

 private:
  /// Looking for medium chains and cases is slow, and nobody would read dozens of cases.
  static constexpr int most_case_studies = 6;

  /// Drops each conclusion of the inference without which the test still passes.
  template <typename Test>
  void narrow_focus(Inference& inference, const Notes& notes, Test passes) const {
    const auto after = conclude(ladder_, inference, notes);
    for (std::size_t slot = 0; after && slot < notes.slots.size(); ++slot) {
      if (after->slots[slot] == notes.slots[slot]) continue;
      inference.focus ^= 1U << slot;
      if (!passes()) inference.focus ^= 1U << slot;
    }
  }

  /// Leaves out the steps that a solution can do without, and idle conclusions. The plainest steps
  /// keep theirs, since a person crosses out all that such a step allows.
  void shorten(std::vector<Deduction>& deductions) const {
    const auto still_solves = [&] {
      if (deadline_.passed()) return false;
      Notes notes(rules_);
      for (const Deduction& deduction : deductions) perform(deduction, notes);
      return notes.is_solved();
    };
    drop_needless(deductions, still_solves);
    Notes notes(rules_);
    for (Deduction& deduction : deductions) {
      Inference& inference = deduction.inference;
      if (inference.move.technique > Technique::MarksNeeded) {
        narrow_focus(inference, notes, still_solves);
      }
      perform(deduction, notes);
    }
    drop_needless(deductions, still_solves);
  }

  /// Leaves out the conclusions that the contradiction does not need.
  void shorten(Refutation& refutation, const Notes& before) const {
    Notes notes = before;
    assume(refutation.claim, notes);
    for (Inference& inference : refutation.chain) {
      narrow_focus(inference, notes, [&] { return refutes(refutation, before); });
      infer(inference, notes);
    }
    for (Refutation& one : refutation.cases) shorten(one, notes);
  }

  Effect infer(Inference inference, Notes& notes) const {
    const auto after = conclude(ladder_, inference, notes);
    if (after == notes) return Effect::None;
    if (after) notes = *after;
    return after && notes.tidy() ? Effect::Progress : Effect::Contradiction;
  }

  bool refutes(const Refutation& refutation, Notes notes) const {
    if (!assume(refutation.claim, notes)) return true;
    for (const Inference inference : refutation.chain) {
      if (infer(inference, notes) == Effect::Contradiction) return true;
    }
    Values covered = 0;
    for (const Refutation& one : refutation.cases) {
      if (!refutes(one, notes)) return false;
      covered |= one.claim.values;
    }
    return covered != 0 && (notes.slots[refutation.cases[0].claim.slot] & ~covered) == 0;
  }

  /// It checks the argument again, so it is sound on any notes.
  Effect perform(const Deduction& deduction, Notes& notes) const {
    if (deduction.kind == Kind::Direct) return infer(deduction.inference, notes);
    const Claim claim = deduction.refutation.claim;
    if ((notes.slots[claim.slot] & claim.values) == 0 ||
        (deduction.kind != Kind::Searched && !refutes(deduction.refutation, notes))) {
      return Effect::None;
    }
    return assume(denial(claim), notes) ? Effect::Progress : Effect::Contradiction;
  }

  /// Makes the moves that such a chain may have, until none is left. False means a contradiction.
  bool follow(Kind kind, Notes& notes, std::vector<Move>& made) const {
    while (ladder_.settle(notes, &made)) {
      if (kind != Kind::MediumChain) return true;
      const std::vector<Move> moves = ladder_.next_moves(notes, deadline_);
      if (moves.empty()) return true;
      made.push_back(moves.front());
      if (ladder_.apply(moves.front(), notes) == Effect::Contradiction) break;
    }
    return false;
  }

  std::optional<Refutation> refute(Claim claim, const Notes& notes, Kind kind) const {
    Refutation refutation{claim};
    std::vector<Move> moves;
    Notes trial = notes;
    if (kind == Kind::ShortChain) {
      if (!ladder_.refutes_quickly(claim, notes, &moves)) return {};
    } else if (assume(claim, trial) && follow(kind, trial, moves)) {
      if (kind == Kind::Cases) refutation.cases = shortest_cases(trial);
      if (refutation.cases.empty()) return {};
    }
    for (const Move move : moves) refutation.chain.push_back({move});
    drop_needless(refutation.chain, [&] { return refutes(refutation, notes); });
    return refutation;
  }

  /// Refutations of every value of some slot, if there are such.
  std::vector<Refutation> shortest_cases(const Notes& notes) const {
    Refutation best;
    for (int slot = 0; slot < std::ssize(notes.slots) && !deadline_.passed(); ++slot) {
      Refutation split;
      Values rest = notes.slots[slot];
      if (rest == 0 || is_single(rest)) continue;
      for (; rest != 0; rest &= rest - 1) {
        auto one = refute({slot, 1U << lowest(rest)}, notes, Kind::LongChain);
        if (!one) break;
        split.cases.push_back(std::move(*one));
      }
      if (rest == 0 && (best.cases.empty() || split.length() < best.length())) best = split;
    }
    return best.cases;
  }

  /// The denial that tells the most for its length, by the first of these kinds that gives it.
  std::optional<Deduction> best_denial(const Notes& notes,
                                       std::initializer_list<Kind> kinds) const {
    // To pick up a supposition and drop it again is about as much work as so many sentences.
    constexpr double overhead = 6;
    std::optional<Deduction> best;
    double best_worth = -1;
    for (const Claim claim : suppositions(notes)) {
      if (deadline_.passed()) return {};
      for (const Kind kind : kinds) {
        auto refutation = refute(claim, notes, kind);
        if (!refutation) continue;
        Notes after = notes;
        if (assume(denial(claim), after)) ladder_.climb(after, Difficulty::Medium, deadline_);
        const int gain = notes.doubt() - after.doubt();
        if (gain / (overhead + refutation->length()) <= best_worth) break;
        shorten(*refutation, notes);
        const double worth = gain / (overhead + count_sentences(ladder_, *refutation, notes));
        if (worth > best_worth) best = {kind, {}, std::move(*refutation)};
        best_worth = std::max(best_worth, worth);
        break;
      }
    }
    return best;
  }

  /// The move that takes the fewest words, whatever the colors are called.
  Move plainest(const std::vector<Move>& moves, const Notes& notes) const {
    if (moves.size() == 1) return moves.front();
    const Rules unnamed{.colors = rules_.colors};
    std::vector<std::size_t> lengths;
    lengths.reserve(moves.size());
    for (const Move move : moves) {
      const auto after = conclude(ladder_, {move}, notes);
      lengths.push_back(premise_text(unnamed, ladder_, move, notes, after).size());
    }
    return moves[std::ranges::min_element(lengths) - lengths.begin()];
  }

  std::optional<Deduction> next(const Notes& notes) {
    if (const auto moves = ladder_.next_moves(notes, deadline_); !moves.empty()) {
      return Deduction{.inference = {plainest(moves, notes)}};
    }
    if (auto found = favors_long_chains_ ? best_denial(notes, {Kind::ShortChain, Kind::MediumChain})
                                         : best_denial(notes, {Kind::ShortChain})) {
      return found;
    }
    for (const Kind kind : {Kind::LongChain, Kind::MediumChain, Kind::Cases}) {
      if (kind > hardest_) return {};
      if (kind >= Kind::MediumChain && support_ && case_studies_ >= most_case_studies) break;
      if (kind == Kind::Cases) ++case_studies_;
      if (auto found = best_denial(notes, {kind})) return found;
    }
    for (int hole = 0; hole < rules_.pegs && support_ && !deadline_.passed(); ++hole) {
      const Values impossible = notes.slots[hole] & ~(*support_)[hole];
      if (impossible != 0) return Deduction{Kind::Searched, {}, {{hole, impossible}}};
    }
    return {};
  }

  const Rules& rules_;
  Ladder ladder_;
  std::optional<Support> support_;
  Kind hardest_;
  const Deadline& deadline_;
  int case_studies_ = 0;
  /// An expert puzzle needs a long chain anyway, and a good one saves many short ones. On a large
  /// board they take too long to find.
  bool favors_long_chains_ = false;
};

}  // namespace

std::vector<Step> explain(const Position& position, const std::optional<Support>& support,
                          const Deadline& deadline) {
  return Explainer(position, support, Kind::Searched, deadline).run();
}

std::vector<Step> explain_by_chains(const Position& position, const Deadline& deadline) {
  return Explainer(position, {}, Kind::MediumChain, deadline).run();
}

}  // namespace mastermind::puzzle
