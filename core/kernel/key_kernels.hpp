#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/mix.hpp"
#include "core/kernel/wide.hpp"

// Kernels over packed codes, for the memo's keys.
namespace mastermind::kernel {
namespace {
namespace wide {

/// Calls `take` with each vector of codes, and with one that is all ones where a lane has a code.
template <typename Take>
[[gnu::always_inline]] inline void for_each_vector(const Code* codes, size_t count, Take take) {
  size_t first = 0;
  for (; long_width < 8 && first + long_width <= count; first += long_width)
    take(load_longs(codes + first, long_width), ~Longs{});
  for (; first < count; first += long_width)
    take(load_longs(codes + first, count - first), first_longs(count - first));
}

/// For each pair of pegs, a 1 at the first one's color, and 16 places on at the second's.
struct PairCounts {
  alignas(32) uint8_t of[256][32]{};

  constexpr PairCounts() {
    for (int pair = 0; pair < 256; ++pair) of[pair][pair / 16] = of[pair][16 + pair % 16] = 1;
  }
};
constexpr PairCounts pair_counts;

template <int Pegs>
void take_census(const Code* codes, size_t count, Census& census) {
  constexpr int pairs = (Pegs + 1) / 2;
  static_assert(most_pegs % 2 == 0);  // An odd last peg spills into a spare row.
  for (size_t first = 0; first == 0 || first < count; first += 255) {
    const size_t end = count - first < 255 ? count : first + 255;
    for (int lane = 0; lane < 32; lane += kernel::width) {
      kernel::Bytes sums[pairs];
      for (kernel::Bytes& sum : sums) sum = kernel::splat(0);
      for (size_t i = first; i < end; ++i) {
        for (int pair = 0; pair < pairs; ++pair) {
          const uint8_t* const ones = pair_counts.of[codes[i].bits >> (56 - 8 * pair) & 255];
          sums[pair] = sums[pair] + kernel::load(ones + lane);
        }
      }
      for (int pair = 0; pair < pairs; ++pair)
        widen(sums[pair], first > 0, reinterpret_cast<uint32_t*>(census.count) + 32 * pair + lane);
    }
  }
  uint32_t columns[16] = {};
  for (int peg = 0; peg < Pegs; ++peg) {
    const uint32_t* const row = census.count[peg];
    for_sixteen([&](int color) { columns[color] += (row[color] + 1000) * row[color]; });
  }
  for_sixteen([&](int color) { columns[color] *= 0x85ebca6b; });
  for (int peg = 0; peg < Pegs; ++peg) {
    uint32_t signature = 0;
    for_sixteen([&](int color) {
      const uint32_t hash = (columns[color] + census.count[peg][color]) * 0x9e3779b1;
      signature += hash ^ hash >> 15;
    });
    census.signature[peg] = signature;
  }
}

/// Writes the place of each of the first `count` of 16 numbers in sorted order, and leaves the
/// others where they are. It ignores their lowest four bits, and ties go by index.
inline void rank(const uint32_t* numbers, int count, uint8_t* __restrict ranks) {
  int distinct[16];
  int below[16] = {};
  for_sixteen([&](int lane) { distinct[lane] = static_cast<int>(numbers[lane] & ~15U) | lane; });
  for (int i = 0; i < count; ++i)
    for_sixteen([&](int lane) { below[lane] += distinct[i] < distinct[lane] ? 1 : 0; });
  for_sixteen(
      [&](int lane) { ranks[lane] = static_cast<uint8_t>(lane < count ? below[lane] : lane); });
}

struct PlaceWeights {
  uint32_t of[16]{};

  constexpr PlaceWeights() {
    for (int place = 0; place < 16; ++place) of[place] = static_cast<uint32_t>(mix(place));
  }
};
constexpr PlaceWeights place_weights;

inline void sort_labels(Board board, const Census& census, uint8_t* places, uint8_t* colors) {
  rank(census.signature, board.pegs, places);
  uint32_t columns[16] = {};
  for (int peg = 0; peg < board.pegs; ++peg) {
    const auto weight = place_weights.of[places[peg]];
    for_sixteen([&](int color) { columns[color] += weight * census.count[peg][color]; });
  }
  rank(columns, board.colors, colors);
}

/// Stirs the two halves of each lane, each with its half of an odd factor. Vectors multiply 32-bit
/// numbers many times faster than 64-bit ones.
template <int Shift>
[[gnu::always_inline]] inline Longs stir(Longs numbers, std::uint64_t factors) {
  using Halves [[gnu::vector_size(sizeof(Longs))]] = uint32_t;
  const Halves product =
      reinterpret_cast<Halves>(numbers) * reinterpret_cast<Halves>(Longs{} + factors);
  return reinterpret_cast<Longs>(product ^ product >> Shift);
}

/// Turns codes into their images, as a number in both halves of each lane.
template <int Pegs>
class Images {
 public:
  Images(const uint8_t* places, const uint8_t* colors) : places_(places) {
    for (int color = 0; color < 16; ++color) table_ |= std::uint64_t{colors[color]} << 4 * color;
  }

  Longs of(Longs codes) const {
    Longs images{};
    for (int peg = 0; peg < Pegs; ++peg)
      images |= (table_ >> (codes >> (58 - 4 * peg) & 60) & 15) << 4 * places_[peg];
    if constexpr (Pegs <= 8) return images | images << 32;
    // Further pegs enter the two halves at different places, so that no two codes meet here.
    return stir<16>((images & 0xffffffff) | images << 32, 0x7feb352d7feb352d) ^ images >> 32 ^
           images >> 32 << 40;
  }

 private:
  const uint8_t* places_;
  std::uint64_t table_ = 0;
};

#if defined(MASTERMIND_KERNEL_avx2) || defined(MASTERMIND_KERNEL_avx512)
/// The same by shuffles, in which an index from 0x80 on gives 0. Each peg goes to a byte: the even
/// places in a lane's low half, and the odd ones in its high half.
template <int Pegs>
  requires(Pegs <= 8)
class Images<Pegs> {
 public:
  Images(const uint8_t* places, const uint8_t* colors) : colors_(load_table(colors)) {
    std::uint64_t sources[2] = {0x8080808080808080, 0x8080808080808080};
    for (int peg = 0; peg < Pegs; ++peg)
      sources[peg % 2] ^= std::uint64_t{0x87U - peg / 2}
                          << (places[peg] / 2 + places[peg] % 2 * 4) * 8;
    // A shuffle reaches two lanes.
    Longs second{};
    for (int lane = 1; lane < long_width; lane += 2) second[lane] = 0x0808080808080808;
    for (int i = 0; i < 2; ++i) sources_[i] = __builtin_bit_cast(Bytes, sources[i] | second);
  }

  Longs of(Longs codes) const {
    const auto pairs = __builtin_bit_cast(Bytes, codes);
    const Bytes pegs = lookup(lookup(colors_, high_nibble(pairs)), sources_[0]) |
                       lookup(lookup(colors_, pairs & splat(15)), sources_[1]);
    const auto halves = __builtin_bit_cast(Longs, pegs);
    const Longs images = (halves | halves >> 28) & 0xffffffff;
    return images | images << 32;
  }

 private:
  Table colors_;
  Bytes sources_[2];
};
#endif

// Each of the four 32-bit hashes of a code is stirred three times. After once, their sums collide
// far too often. After twice they pass the tests, and the third is a margin.
template <int Pegs>
Hashes hash_images(const Code* codes, size_t count, const uint8_t* places, const uint8_t* colors) {
  const Images<Pegs> images(places, colors);
  Longs low{};
  Longs high{};
  for_each_vector(codes, count, [&](Longs some, Longs used) {
    const Longs both = stir<15>(images.of(some) ^ 0x9e3779b97f4a7c15, 0xed5ad4bb21f0aaad);
    low += stir<16>(stir<13>(both, 0xac4c1b51d35a2d97), 0x31848bab85ebca6b) & used;
    high += stir<16>(stir<14>(both, 0x2c1b3c6da812d533), 0x297a2d39c2b2ae35) & used;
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
