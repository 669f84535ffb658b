#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <mastermind/code.hpp>

#include "core/kernel/kernels.hpp"
#include "core/kernel/mix.hpp"

// The memo's keys. Permuting the pegs, or the colors, of every code maps legal guesses to legal
// guesses and classes to classes, so it leaves a set's total as it is. A key is the hash of a set's
// image under one such relabeling, chosen so that relabelings of one set mostly get the same image.
// Any choice is sound; a poor one only loses a hit.
//
// A false hit would void a proof. The hash is two sums of unrelated 64-bit hashes of the codes.
// Taking those as random, 2^40 different sets (more than any run can see) collide with odds of
// about 2^-49.
namespace mastermind::exact {

using kernel::Census;
using kernel::mix;

inline Census census_of(const kernel::Kernels& kernels, int pegs, std::span<const Code> codes) {
  Census census;
  std::ranges::fill(census.signature, 0);
  kernels.take_census(pegs, codes.data(), codes.size(), census);
  return census;
}

/// Moves each peg to a place, and gives each color a new one. The blank stays the blank.
struct Relabeling {
  std::array<std::uint8_t, 16> place{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  std::array<std::uint8_t, 16> color{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  Code operator()(Code code, int pegs) const {
    Code image;
    for (int peg = 0; peg < pegs; ++peg) {
      image.bits |= std::uint64_t{color[code[peg]]} << (60 - 4 * place[peg]);
    }
    return image;
  }

  Relabeling inverse() const;
  /// This one, and then `next`.
  Relabeling then(const Relabeling& next) const;

  bool operator==(const Relabeling&) const = default;
};

struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  void add(std::uint64_t item) {
    low += mix(item);
    high += kernel::other_mix(item);
  }
  /// A key for another question about the same set.
  Key salted(std::uint64_t salt) const { return {mix(low + salt), high + salt}; }
  bool operator==(const Key&) const = default;
};

/// The relabeling that sorts a set's pegs and colors by their counts.
Relabeling canonical_relabeling(const kernel::Kernels& kernels, kernel::Board board,
                                std::span<const Code> codes);

/// The key of the codes' image, with `left` guesses left.
Key key_of(const kernel::Kernels& kernels, int pegs, std::span<const Code> codes,
           const Relabeling& relabeling, int left);

}  // namespace mastermind::exact
