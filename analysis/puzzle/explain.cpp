#include "analysis/puzzle/explain.hpp"

#include <algorithm>

#include "analysis/puzzle/wording.hpp"

namespace mastermind::puzzle {
namespace {

/// An argument against a claim: easy moves that end in a contradiction, or else in a slot for
/// whose every value there is such an argument.
struct Refutation {
  Claim claim;
  std::vector<Move> moves;
  std::vector<Refutation> cases;

  int length() const {
    auto total = static_cast<int>(1 + moves.size());
    for (const Refutation& one : cases) total += one.length();
    return total;
  }
};

struct Deduction {
  enum class Kind { Direct, ShortChain, LongChain, Cases, Searched };

  Kind kind = Kind::Direct;
  Move move;              ///< If it is direct.
  Refutation refutation;  ///< Otherwise. A search gives only the claim.
  Values focus = ~0U;     ///< The slots whose conclusions a direct move draws, a bit for each.
};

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
  Explainer(const Position& position, const std::optional<Support>& support,
            const Deadline& deadline)
      : rules_(position.rules), ladder_(position), support_(support), deadline_(deadline) {}

  std::vector<Step> run() {
    std::vector<Deduction> deductions;
    Notes notes(rules_);
    while (!notes.is_solved() && !deadline_.passed()) {
      auto deduction = next(notes);
      if (!deduction || perform(*deduction, notes) != Effect::Progress) break;
      deductions.push_back(std::move(*deduction));
    }
    if (notes.is_solved()) shorten(deductions);
    return tell(deductions);
  }

 private:
  /// Looking for an argument by cases is slow, and nobody would read dozens of them.
  static constexpr int most_case_studies = 6;

  /// Leaves out the steps that a solution can do without, and the idle conclusions of medium ones.
  void shorten(std::vector<Deduction>& deductions) const {
    const auto still_solves = [&] {
      if (deadline_.passed()) return false;
      Notes notes(rules_);
      for (const Deduction& deduction : deductions) perform(deduction, notes);
      return notes.is_solved();
    };
    drop_needless(deductions, still_solves);
    for (Deduction& deduction : deductions) {
      for (int color = 0; color < rules_.colors && is_medium(deduction.move); ++color) {
        deduction.focus ^= 1U << copies_slot(color);
        if (!still_solves()) deduction.focus ^= 1U << copies_slot(color);
      }
    }
  }

  /// The untidied notes after a direct move, or none if it fails.
  std::optional<Notes> conclude(const Deduction& deduction, const Notes& notes) const {
    Notes after = notes;
    if (!ladder_.narrow(deduction.move, after)) return {};
    for (std::size_t slot = 0; slot < notes.slots.size(); ++slot) {
      if ((deduction.focus >> slot & 1) == 0) after.slots[slot] = notes.slots[slot];
    }
    return after;
  }

  bool refutes(const Refutation& refutation, Notes notes) const {
    if (!assume(refutation.claim, notes)) return true;
    for (const Move move : refutation.moves) {
      if (ladder_.apply(move, notes) == Effect::Contradiction) return true;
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
    if (deduction.kind == Kind::Direct) {
      const auto after = conclude(deduction, notes);
      if (after == notes) return Effect::None;
      if (after) notes = *after;
      return after && notes.tidy() ? Effect::Progress : Effect::Contradiction;
    }
    const Claim claim = deduction.refutation.claim;
    if ((notes.slots[claim.slot] & claim.values) == 0 ||
        (deduction.kind != Kind::Searched && !refutes(deduction.refutation, notes))) {
      return Effect::None;
    }
    return assume(denial(claim), notes) ? Effect::Progress : Effect::Contradiction;
  }

  std::optional<Refutation> refute(Claim claim, const Notes& notes, Kind kind) const {
    Refutation refutation{claim};
    Notes trial = notes;
    if (kind == Kind::ShortChain) {
      if (!ladder_.refutes_quickly(claim, notes, &refutation.moves)) return {};
    } else if (assume(claim, trial) && ladder_.settle(trial, &refutation.moves)) {
      if (kind == Kind::LongChain) return {};
      refutation.cases = shortest_cases(trial);
      if (refutation.cases.empty()) return {};
    }
    drop_needless(refutation.moves, [&] { return refutes(refutation, notes); });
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

  /// The refutation that tells the most for its length.
  std::optional<Refutation> best_refutation(const Notes& notes, Kind kind) const {
    std::optional<Refutation> best;
    int best_gain = 0;
    for (const Claim claim : suppositions(notes)) {
      if (deadline_.passed()) return {};
      auto refutation = refute(claim, notes, kind);
      if (!refutation) continue;
      Notes after = notes;
      if (assume(denial(claim), after)) ladder_.settle(after);
      const int gain = notes.doubt() - after.doubt();
      if (!best || gain * best->length() > best_gain * refutation->length()) {
        best = std::move(refutation);
        best_gain = gain;
      }
    }
    return best;
  }

  std::optional<Deduction> next(const Notes& notes) {
    if (const auto move = ladder_.next_move(notes, deadline_)) return Deduction{.move = *move};
    for (const Kind kind : {Kind::ShortChain, Kind::LongChain, Kind::Cases}) {
      if (kind == Kind::Cases && support_ && case_studies_++ >= most_case_studies) break;
      if (auto refutation = best_refutation(notes, kind)) {
        return Deduction{kind, {}, std::move(*refutation)};
      }
    }
    for (int hole = 0; hole < rules_.pegs && support_ && !deadline_.passed(); ++hole) {
      const Values impossible = notes.slots[hole] & ~(*support_)[hole];
      if (impossible != 0) return Deduction{Kind::Searched, {}, {{hole, impossible}}};
    }
    return {};
  }

  /// The claim and what follows from it, up to the contradiction.
  std::string argue(const Refutation& refutation, Notes notes, const std::string& opening) const {
    const Claim claim = refutation.claim;
    if ((notes.slots[claim.slot] & claim.values) == 0) return "";
    const std::string supposed = claim_text(rules_, claim, notes);
    std::string text = supposed.empty() ? "" : opening + supposed + ".";
    notes.slots[claim.slot] &= claim.values;
    text += tidying_text(rules_, notes);
    if (!notes.tidy()) return text;
    for (const Move move : refutation.moves) {
      const Notes before = notes;
      const Effect effect = ladder_.apply(move, notes);
      if (effect != Effect::None)
        text += " " + move_text(ladder_, move, before, conclude({.move = move}, before));
      if (effect == Effect::Contradiction) return text;
    }
    bool first = true;
    for (const Refutation& one : refutation.cases) {
      const std::string part = argue(one, notes, first ? " In one case, " : " In another case, ");
      first = first && part.empty();
      text += part;
    }
    return text;
  }

  Step describe(const Deduction& deduction, const Notes& notes) const {
    if (deduction.kind == Kind::Direct) {
      return {is_medium(deduction.move) ? Difficulty::Medium : Difficulty::Easy,
              move_text(ladder_, deduction.move, notes, conclude(deduction, notes))};
    }
    const Refutation& refutation = deduction.refutation;
    Notes after = notes;
    after.slots[refutation.claim.slot] &= ~refutation.claim.values;
    const std::string conclusion =
        claim_text(rules_, denial(refutation.claim), notes) + "." + tidying_text(rules_, after);
    if (deduction.kind == Kind::Searched) {
      return {Difficulty::Expert,
              "No short argument is left, but trying every case shows that " + conclusion};
    }
    const bool by_cases = !refutation.cases.empty();
    return {deduction.kind == Kind::ShortChain ? Difficulty::Hard : Difficulty::Expert,
            argue(refutation, notes, "Suppose that ") +
                (by_cases ? " Every case fails, so " : " That cannot be, so ") + conclusion};
  }

  std::vector<Step> tell(const std::vector<Deduction>& deductions) const {
    std::vector<Step> steps;
    Notes notes(rules_);
    for (const Deduction& deduction : deductions) {
      const Notes before = notes;
      if (perform(deduction, notes) == Effect::None) continue;
      Step& step = steps.emplace_back(describe(deduction, before));
      step.colors.assign(notes.slots.begin(), notes.slots.begin() + rules_.pegs);
    }
    return steps;
  }

  const Rules& rules_;
  Ladder ladder_;
  const std::optional<Support>& support_;
  const Deadline& deadline_;
  int case_studies_ = 0;
};

}  // namespace

std::vector<Step> explain(const Position& position, const std::optional<Support>& support,
                          const Deadline& deadline) {
  return Explainer(position, support, deadline).run();
}

}  // namespace mastermind::puzzle
