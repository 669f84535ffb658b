#pragma once

#include <optional>
#include <vector>

#include "analysis/puzzle/ladder.hpp"

// A worked solution before it is put into words.
namespace mastermind::puzzle {

/// A move, and which of its conclusions are drawn.
struct Inference {
  Move move;
  Values focus = ~0U;  ///< A bit for each slot.
};

/// An argument against a claim: inferences that end in a contradiction, or else in a slot for
/// whose every value there is such an argument.
struct Refutation {
  Claim claim;
  std::vector<Inference> chain;
  std::vector<Refutation> cases;

  int length() const {
    auto total = static_cast<int>(1 + chain.size());
    for (const Refutation& one : cases) total += one.length();
    return total;
  }
};

struct Deduction {
  /// From the easiest. A short or a long chain has only easy moves.
  enum class Kind { Direct, ShortChain, LongChain, MediumChain, Cases, Searched };

  Kind kind = Kind::Direct;
  Inference inference;    ///< If it is direct.
  Refutation refutation;  ///< Otherwise. A search gives only the claim.
};

/// The untidied notes after an inference, or none if its premise cannot hold.
inline std::optional<Notes> conclude(const Ladder& ladder, Inference inference,
                                     const Notes& notes) {
  Notes after = notes;
  if (!ladder.narrow(inference.move, after)) return {};
  for (std::size_t slot = 0; slot < notes.slots.size(); ++slot) {
    if ((inference.focus >> slot & 1) == 0) after.slots[slot] = notes.slots[slot];
  }
  return after;
}

/// How many sentences it takes to tell, which is at least its length.
int count_sentences(const Ladder& ladder, const Refutation& refutation, const Notes& notes);

/// Puts deductions that follow from one another into words.
std::vector<Step> tell(const Ladder& ladder, const std::vector<Deduction>& deductions);

/// The colors that each hole has in some solution.
using Support = std::array<Values, max_pegs>;

/// A worked solution, as far as it goes in the time. With the support of all solutions, it can fall
/// back on "a search shows" where no argument is short enough to tell.
std::vector<Step> explain(const Position& position, const std::optional<Support>& support,
                          const Deadline& deadline);

/// For rows that one code fits: a whole solution that argues by neither cases nor a search, or else
/// no steps.
std::vector<Step> explain_by_chains(const Position& position, const Deadline& deadline);

}  // namespace mastermind::puzzle
