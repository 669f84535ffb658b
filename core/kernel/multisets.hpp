#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <mastermind/rules.hpp>

#include "core/kernel/kernels.hpp"

namespace mastermind::kernel {

/// How many pegs have each color, four bits a color with color 0 lowest. Blanks are color 15.
using ColorCounts = std::uint64_t;

inline ColorCounts color_counts(Code code, int pegs) {
  ColorCounts counts = 0;
  for (int peg = 0; peg < pegs; ++peg) counts += ColorCounts{1} << 4 * code[peg];
  return counts;
}

constexpr int copies_of(ColorCounts counts, int color) {
  return static_cast<int>(counts >> 4 * color) & 15;
}

/// The guesses that use the same colors as often.
struct Multiset {
  ColorCounts counts;
  Slots slots;
  std::uint32_t size;                ///< How many guesses.
  const std::uint8_t* arrangements;  ///< In blocks; the lanes past `size` repeat the last guess.
  const std::uint8_t* tables;        ///< Of blacks, for each block, unless they would be too large.
  int pegs;

  /// The block that starts at guess `first`, a multiple of block_lanes, for Kernels::split.
  const std::uint8_t* block(std::uint32_t first) const {
    return arrangements + std::size_t{first} * pegs;
  }

  const std::uint8_t* table(std::uint32_t first) const {
    return tables + std::size_t{first} * table_rows(pegs);
  }

  Arranged arranged() const { return {arrangements, tables, size}; }

  Code guess(std::uint32_t index) const {
    const std::uint8_t* const lane = block(index - index % block_lanes) + index % block_lanes;
    Code code;
    for (int peg = 0; peg < pegs; ++peg)
      code.bits = code.bits << 4 | slots.color[lane[peg * block_lanes]];
    return {code.bits << (64 - 4 * pegs)};
  }
};

/// Every legal guess, by multiset. Multisets with the same numbers of copies share one table of
/// arrangements, so the guesses themselves are never listed: 8x8 takes about a megabyte.
class Multisets {
 public:
  explicit Multisets(const Rules& rules);
  Multisets(const Multisets&) = delete;
  Multisets& operator=(const Multisets&) = delete;

  std::size_t size() const { return list_.size(); }
  /// In ascending order of `counts`.
  const Multiset& operator[](std::size_t index) const { return list_[index]; }
  /// The index of a legal guess's multiset.
  std::uint32_t index_of(ColorCounts counts) const;

 private:
  struct Shape {
    std::uint32_t size = 0;
    std::vector<std::uint8_t> arrangements;
    std::vector<std::uint8_t> table_bytes;
    const std::uint8_t* tables = nullptr;
  };

  void add_all(const Rules& rules, ColorCounts counts, int color, int pegs_left);
  void add(ColorCounts counts, int pegs);

  std::map<std::string, Shape> shapes_;  ///< By the lowest arrangement of slots.
  std::vector<Multiset> list_;
};

}  // namespace mastermind::kernel
