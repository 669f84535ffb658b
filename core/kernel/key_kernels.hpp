#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/mix.hpp"
#include "core/kernel/wide.hpp"

// Kernels over packed codes, one in each 64-bit lane, for the memo's keys.
namespace mastermind::kernel {
namespace {
namespace wide {

/// A number for each color, or for each peg. The compiler cuts it into the vectors that there are.
using Sixteen [[gnu::vector_size(64)]] = uint32_t;

/// Calls `take` with each vector of codes, and with one that is all ones where a lane has a code.
template <typename Take>
[[gnu::always_inline]] inline void for_each_vector(const Code* codes, size_t count, Take take) {
  Longs lanes{};
  for (int lane = 0; lane < long_width; ++lane) lanes[lane] = lane;
  for (size_t first = 0; first < count; first += long_width)
    take(load_longs(codes + first, count - first), reinterpret_cast<Longs>(lanes < count - first));
}

template <int Pegs>
void take_census(const Code* codes, size_t count, Census& census) {
  constexpr size_t together = 15 * long_width;  // As many as fill a nibble in each lane.
  constexpr std::uint64_t low_nibbles = 0x0f0f0f0f0f0f0f0f;
  Sixteen counts[Pegs] = {};
  for (size_t first = 0; first < count; first += together) {
    Longs nibbles[Pegs] = {};
    for_each_vector(codes + first, count - first < together ? count - first : together,
                    [&](Longs some, Longs used) {
                      for (int peg = 0; peg < Pegs; ++peg)
                        nibbles[peg] += (used & 1) << (some >> (58 - 4 * peg) & 60);
                    });
    for (int peg = 0; peg < Pegs; ++peg) {
      uint32_t sums[16];
      interleave(sum_lanes(nibbles[peg] & low_nibbles), sum_lanes(nibbles[peg] >> 4 & low_nibbles),
                 sums);
      Sixteen more;
      __builtin_memcpy(&more, sums, sizeof more);
      counts[peg] += more;
    }
  }
  Sixteen columns{};
  for (const Sixteen& row : counts) columns += (row + 1000) * row;
  for (int peg = 0; peg < Pegs; ++peg) {
    __builtin_memcpy(census.count[peg], &counts[peg], sizeof(Sixteen));
    Sixteen hashes = (columns * 0x85ebca6b + counts[peg]) * 0x9e3779b1;
    hashes = (hashes ^ hashes >> 15) * 0xc2b2ae35;
    hashes ^= hashes >> 16;
    census.signature[peg] = 0;
    for (int color = 0; color < 16; ++color) census.signature[peg] += hashes[color];
  }
}

/// Writes the place of each of the first `count` numbers in sorted order, and leaves the others
/// where they are. It ignores their lowest four bits, and ties go by index.
inline void rank(const Sixteen& numbers, uint32_t count, uint8_t* ranks) {
  const Sixteen lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const Sixteen distinct = (numbers & ~15U) | lanes;
  Sixteen below{};
  for (uint32_t i = 0; i < count; ++i) below -= reinterpret_cast<Sixteen>(distinct[i] < distinct);
  below = lanes < count ? below : lanes;
  for (int lane = 0; lane < 16; ++lane) ranks[lane] = static_cast<uint8_t>(below[lane]);
}

inline void sort_labels(Board board, const Census& census, uint8_t* places, uint8_t* colors) {
  Sixteen numbers;
  __builtin_memcpy(&numbers, census.signature, sizeof numbers);
  rank(numbers, board.pegs, places);
  Sixteen columns{};
  for (int peg = 0; peg < board.pegs; ++peg) {
    __builtin_memcpy(&numbers, census.count[peg], sizeof numbers);
    columns += numbers * static_cast<uint32_t>(mix<std::uint64_t>(places[peg]));
  }
  rank(columns, board.colors, colors);
}

template <int Pegs>
Hashes hash_images(const Code* codes, size_t count, const uint8_t* places, const uint8_t* colors) {
  std::uint64_t table = 0;
  for (int color = 0; color < 16; ++color) table |= std::uint64_t{colors[color]} << 4 * color;
  Longs low{};
  Longs high{};
  for_each_vector(codes, count, [&](Longs some, Longs used) {
    Longs images{};
    for (int peg = 0; peg < Pegs; ++peg)
      images |= (table >> (some >> (58 - 4 * peg) & 60) & 15) << (60 - 4 * places[peg]);
    low += mix(images) & used;
    high += other_mix(images) & used;
  });
  return {sum_lanes(low), sum_lanes(high)};
}

inline void take_census(int pegs, const Code* codes, size_t count, Census& census) {
  with_pegs(pegs, [&]<int Pegs>() { take_census<Pegs>(codes, count, census); });
}

inline Hashes hash_images(int pegs, const Code* codes, size_t count, const uint8_t* places,
                          const uint8_t* colors) {
  return with_pegs(pegs,
                   [&]<int Pegs>() { return hash_images<Pegs>(codes, count, places, colors); });
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
