#pragma once

#include "analysis/exact/bounds/key.hpp"

// The larger symmetry of exact feedback.
//
// Such a reply counts the pegs where two codes agree, and so never compares one peg's color with
// another's. Permuting the colors of a single peg, in every code, therefore keeps all replies. If
// guesses may repeat colors, it also maps legal guesses to legal guesses. So it leaves a set's
// total as it is, and if it maps the set onto itself, a guess and its image cost the same.
namespace mastermind::exact {

/// Moves each peg to a place, and renames each peg's colors on their own. The blank stays.
class PegwiseRelabeling {
 public:
  /// One that takes most relabelings of a set to the same image. Any choice is sound.
  PegwiseRelabeling(kernel::Board board, std::span<const Code> codes);

  Code operator()(Code code, int pegs) const;
  Code undo(Code image, int pegs) const;

 private:
  std::array<std::uint8_t, kernel::most_pegs> place_{};
  std::array<std::array<std::uint8_t, 16>, kernel::most_pegs> color_{};
};

/// For each peg, a bit for each color.
using PegColors = std::array<std::uint16_t, kernel::most_pegs>;

/// The colors that a guess need not have at each peg: those that can be swapped there for a lower
/// one without changing the set. Swaps at different pegs do not affect each other, so every guess
/// has an equivalent without any. Two colors are compared by hashes as strong as a key.
PegColors needless_colors(kernel::Board board, std::span<const Code> codes);

}  // namespace mastermind::exact
