#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "analysis/puzzle/argument.hpp"
#include "analysis/puzzle/wording.hpp"

namespace mastermind::puzzle {
namespace {

/// Words deductions against the notes of a reader, who writes down only what is stated. A reader
/// crosses an absent color out of every hole, and knows that the code has the colors of its solved
/// holes. All else that Notes::tidy() concludes gets a step of its own.
class Teller {
 public:
  Teller(const Rules& rules, const Ladder& ladder, const Notes& stated)
      : rules_(rules), ladder_(ladder), stated_(stated) {}

  std::vector<Step> run(const std::vector<Deduction>& deductions) {
    for (const Deduction& deduction : deductions) {
      if (deduction.kind == Deduction::Kind::Direct) {
        infer(deduction.inference);
      } else {
        deny(deduction);
      }
    }
    return std::move(steps_);
  }

  /// The claim and what follows from it up to the contradiction, a sentence a line.
  std::string argue(const Refutation& refutation, const std::string& opening) const {
    Teller inner(rules_, ladder_, stated_);
    const Notes supposed = with(refutation.claim);
    bool holds = supposed == stated_ || inner.state({}, opening, supposed, ~0U);
    for (const Inference inference : refutation.chain) holds = holds && inner.infer(inference);
    std::string cases;
    for (const Refutation& one : refutation.cases) {
      if (!holds) break;
      if (one.claim.slot >= copies_slot(0)) inner.count_holes(one.claim.slot - copies_slot(0));
      if (inner.with(one.claim).slots[one.claim.slot] == 0) continue;
      cases += inner.argue(one, cases.empty() ? "In one case, " : "In another case, ");
    }
    std::string lines;
    for (const Step& step : inner.steps_) {
      lines += fmt::format("{}\n", fmt::join(step.sentences, "\n"));
    }
    return lines + cases;
  }

 private:
  Notes tidied() const {
    Notes notes = stated_;
    notes.tidy();
    return notes;
  }

  void say(Difficulty difficulty, const std::string& lines) {
    Step& step = steps_.emplace_back(Step{difficulty});
    std::istringstream in(lines);
    for (std::string line; std::getline(in, line);) step.sentences.push_back(line);
    step.text = fmt::format("{}", fmt::join(step.sentences, " "));
    step.colors.assign(stated_.slots.begin(), stated_.slots.begin() + rules_.pegs);
  }

  /// Says the opening, then how `after` differs from the reader's notes, and then what that leaves.
  /// False means that it leaves a contradiction.
  bool state(Difficulty difficulty, const std::string& opening, const Notes& after,
             Values affirmed) {
    const Notes before = std::exchange(stated_, after);
    Notes unsaid = stated_;
    Values lone = 0;  // The holes that are left with one color, which nothing has said.
    for (int hole = 0; hole < rules_.pegs; ++hole) {
      for (int color = 0; color < rules_.colors; ++color) {
        if (after.copies(color) == 1) stated_.slots[hole] &= ~(1U << color);
      }
      const Values left = unsaid.slots[hole] = stated_.slots[hole];
      const bool is_said = (affirmed >> hole & 1) != 0 && is_single(after.slots[hole]);
      if (!is_single(left) || is_said || left == before.slots[hole]) continue;
      unsaid.slots[hole] = before.slots[hole];
      lone |= 1U << hole;
    }
    say(difficulty, opening + changes_text(rules_, before, after, affirmed) + ".");
    if (const Values empty = stated_.holes_within(0); empty != 0) {
      return fail(fmt::format("That leaves no color for hole {}", lowest(empty) + 1));
    }
    for (int color = 0; color < rules_.colors; ++color) {
      if (std::popcount(stated_.open_holes(color)) < lowest(stated_.copies(color))) {
        return fail(Move{Technique::CopiesNeeded, color});
      }
    }
    if (lone != 0) {
      say(Difficulty::Easy,
          fmt::format("Only one color {}is left for {}, so {}.", is_single(lone) ? "" : "each ",
                      holes_text(lone), changes_text(rules_, unsaid, stated_, lone)));
    }
    for (int color = 0; color < rules_.colors; ++color) {
      const int placed = std::popcount(stated_.sure_holes(color));
      if (placed > highest(stated_.copies(color))) return fail(Move{Technique::CopiesSpent, color});
      stated_.copies(color) &= ~(up_to(placed) >> 1);
    }
    return true;
  }

  bool fail(const std::string& reason) {
    say(Difficulty::Easy, reason + ".");
    return false;
  }
  bool fail(Move move) { return fail(premise_text(rules_, ladder_, move, stated_, {})); }

  /// States that the color has no more copies than holes that can take it, if that is news.
  void count_holes(int color) {
    const Values open = stated_.open_holes(color);
    Notes after = stated_;
    after.copies(color) &= up_to(std::popcount(open));
    if (after == stated_) return;
    const std::string subject = colors_subject(rules_, 1U << color);
    state(Difficulty::Easy, subject + " fits " + only_holes(open) + ", so ", after, 0);
  }

  /// False means a contradiction.
  bool infer(Inference inference) {
    const Notes known = tidied();
    const std::optional<Notes> goal = conclude(ladder_, inference, known);
    if (goal == known) return true;
    const auto reaches_goal = [&](const Notes& notes) {
      auto after = conclude(ladder_, inference, notes);
      for (std::size_t slot = 0; after && slot < known.slots.size(); ++slot) {
        after->slots[slot] &= known.slots[slot];
      }
      return after == goal;
    };
    // Of what tidying adds to the reader's notes, state just as much as the inference needs.
    Notes needed = known;
    for (int color = 0; color < rules_.colors; ++color) {
      if (known.copies(color) == stated_.copies(color)) continue;
      needed.copies(color) = stated_.copies(color);
      if (reaches_goal(needed)) continue;
      needed.copies(color) = known.copies(color);
      count_holes(color);
    }
    if (!goal) return fail(inference.move);
    for (std::size_t slot = 0; slot < known.slots.size(); ++slot) {
      if (goal->slots[slot] == known.slots[slot]) inference.focus &= ~(1U << slot);
    }
    const Move move = inference.move;
    const Notes after = *conclude(ladder_, inference, stated_);
    return state(is_medium(move) ? Difficulty::Medium : Difficulty::Easy,
                 premise_text(rules_, ladder_, move, stated_, after) + ", so ", after,
                 affirmed_holes(move, after));
  }

  /// The holes of which the move says what they are, and not what they are not.
  Values affirmed_holes(Move move, const Notes& after) const {
    const std::vector<Row>& rows = ladder_.position().rows;
    switch (move.technique) {
      case Technique::ReadMarks:
        return rows[move.first].reply.black_holes;
      case Technique::BlacksNeeded:
      case Technique::WhitesPlaced:
      case Technique::CopiesNeeded:
      case Technique::AddBlacks:
      case Technique::PairNeeded:
        return ~0U;
      case Technique::CompareBlacks:
        return after.holes_where([&](int hole) {
          const Values gone = stated_.slots[hole] & ~after.slots[hole];
          return gone != 0 && gone != 1U << rows[move.second].guess[hole];
        });
      default:
        return 0;
    }
  }

  Notes with(Claim claim) const {
    Notes after = stated_;
    after.slots[claim.slot] &= claim.values;
    return after;
  }

  void deny(const Deduction& deduction) {
    const Refutation& refutation = deduction.refutation;
    if ((tidied().slots[refutation.claim.slot] & refutation.claim.values) == 0) return;
    const std::string reason =
        deduction.kind == Deduction::Kind::Searched
            ? "No short argument is left, but trying every case shows that "
            : argue(refutation, "Suppose that ") +
                  (refutation.cases.empty() ? "That cannot be, so " : "Every case fails, so ");
    state(deduction.kind == Deduction::Kind::ShortChain ? Difficulty::Hard : Difficulty::Expert,
          reason, with(denial(refutation.claim)), 0);
  }

  const Rules& rules_;
  const Ladder& ladder_;
  Notes stated_;
  std::vector<Step> steps_;
};

}  // namespace

int count_sentences(const Ladder& ladder, const Refutation& refutation, const Notes& notes) {
  const Rules unnamed{.pegs = notes.pegs, .colors = notes.colors};
  return static_cast<int>(
      std::ranges::count(Teller(unnamed, ladder, notes).argue(refutation, ""), '\n'));
}

std::vector<Step> tell(const Ladder& ladder, const std::vector<Deduction>& deductions) {
  Rules rules = ladder.position().rules;
  std::vector<Step> steps = Teller(rules, ladder, Notes(rules)).run(deductions);
  const bool is_named = !std::exchange(rules.names, {}).empty();
  const std::vector<Step> unnamed =
      is_named ? Teller(rules, ladder, Notes(rules)).run(deductions) : steps;
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i].text_in_symbols = unnamed[i].text;
  return steps;
}

}  // namespace mastermind::puzzle
