#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// A split that needs no sorting, for vectors that can count bits. A lane is a guess, and its 16
// bits are secrets. One lookup for each peg gives those that are black there, an adder turns them
// into numbers, and a class's size is the count of the bits with its number and its overlap.
namespace mastermind::kernel {
namespace {

#if defined(MASTERMIND_KERNEL_avx512)

inline void mask_colors(Board board, Planes secrets, uint32_t* masks) {
  for (size_t first = 0; first < secrets.count; first += block_lanes) {
    const uint8_t* const block = secrets.bytes + lane_offset(board, first);
    for (int peg = 0; peg < board.pegs; ++peg, masks += 16) {
      const Bytes colors = load(block + peg * block_lanes);
      for (int color = 0; color < board.colors; ++color)
        masks[color] = _mm256_cmpeq_epi8_mask(colors, splat(color));
      masks[blank] = 0;
    }
  }
}

template <int Pegs>
void mask_overlaps(Board board, const Slots& slots, Planes secrets, uint32_t* __restrict masks,
                   uint32_t* __restrict counts) {
  // Slots that are not used have no copies, and so add nothing.
  size_t planes[Pegs];
  Bytes copies[Pegs];
  for (int slot = 0; slot < Pegs; ++slot) {
    const bool counts_color = slots.color[slot] != blank;
    planes[slot] = counts_color ? (Pegs + slots.color[slot]) * block_lanes : 0;
    copies[slot] = splat(counts_color ? slots.copies[slot] : 0);
  }
  uint32_t sums[Pegs + 1] = {};
  const uint8_t* block = secrets.bytes;
  for (size_t first = 0; first < secrets.count; first += block_lanes, masks += Pegs + 1) {
    Bytes overlaps = splat(0);
    for (int slot = 0; slot < Pegs; ++slot)
      overlaps = overlaps + least(load(block + planes[slot]), copies[slot]);
    if (board.exact) overlaps = splat(Pegs);
    const __mmask32 used = _mm256_cmpneq_epi8_mask(load(block), splat(blank));
    for (int overlap = 0; overlap <= Pegs; ++overlap) {
      masks[overlap] = _mm256_mask_cmpeq_epi8_mask(used, overlaps, splat(overlap));
      sums[overlap] += __builtin_popcount(masks[overlap]);
    }
    block += (Pegs + board.colors) * block_lanes;
  }
  for (int overlap = 0; overlap <= Pegs; ++overlap) counts[overlap] = sums[overlap];
}

inline void mask_overlaps(Board board, const Slots& slots, Planes secrets, uint32_t* masks,
                          uint32_t* counts) {
  with_pegs(board.pegs,
            [&]<int Pegs>() { mask_overlaps<Pegs>(board, slots, secrets, masks, counts); });
}

/// For each bit, how many of the vectors have it, with the lowest digit first.
template <int Pegs>
[[gnu::always_inline]] inline void add_bits(const wide::Words (&bits)[Pegs],
                                            wide::Words (&digits)[4]) {
  digits[0] = bits[0];
  for (int i = 1; i < Pegs; i += 2) {
    wide::Words carry = digits[0] & bits[i];
    if (i + 1 < Pegs) {
      carry = wide::add_two(digits[0], bits[i], bits[i + 1]);
    } else {
      digits[0] ^= bits[i];
    }
    for (int place = 1; place < 4; ++place) {
      const wide::Words next = digits[place] & carry;
      digits[place] ^= carry;
      carry = next;
    }
  }
}

template <int Pegs>
void split_by_masks(const Slots& slots, const uint8_t* arrangements, const Masks& masks,
                    const Groups& groups, uint16_t* sizes) {
  using wide::raw, wide::words, wide::Words;
  // Where each lane's color has the first half of its mask.
  Words places[Pegs];
  for (int peg = 0; peg < Pegs; ++peg) {
    const Bytes colors = lookup(load_table(slots.color), load(arrangements + peg * block_lanes));
    places[peg] = words(_mm512_cvtepu8_epi16(colors + colors));
  }
  Words counts[reply_number(Pegs, Pegs) + 1];
#pragma GCC unroll 66
  for (Words& count : counts) count = wide::splat_words(0);
  for (size_t half = 0; 16 * half < masks.count; ++half) {
    const uint32_t* const colors = masks.colors + half / 2 * Pegs * 16;
    const uint8_t* const overlaps =
        reinterpret_cast<const uint8_t*>(masks.overlaps + half / 2 * (Pegs + 1)) + half % 2 * 2;
    Words blacks[Pegs];
    for (int peg = 0; peg < Pegs; ++peg) {
      blacks[peg] =
          words(_mm512_permutexvar_epi16(raw(places[peg]), _mm512_loadu_si512(colors + peg * 16)));
      places[peg] = places[peg] ^ wide::splat_words(1);
    }
    Words digits[4] = {};
    add_bits(blacks, digits);
#pragma GCC unroll 10
    for (int overlap = 1; overlap <= Pegs; ++overlap) {
      uint16_t group = 0;
      __builtin_memcpy(&group, overlaps + 4 * overlap, sizeof group);
#pragma GCC unroll 10
      for (int black = 1; black <= overlap; ++black) {
        Words members = wide::splat_words(group);
        // No secret has more blacks than its overlap, so some digits need not be looked at.
        for (int place = 0; place < 4; ++place) {
          if ((black >> place & 1) != 0) members &= digits[place];
          if ((black >> place & 1) == 0 && black + (1 << place) <= overlap)
            members &= ~digits[place];
        }
        Words& count = counts[reply_number(overlap, black)];
        count = count + words(_mm512_popcnt_epi16(raw(members)));
      }
    }
  }
#pragma GCC unroll 11
  for (int overlap = 0; overlap <= Pegs; ++overlap) {
    Words rest = wide::splat_words(static_cast<uint16_t>(groups.size(overlap)));
#pragma GCC unroll 11
    for (int black = overlap; black >= 0; --black) {
      const int reply = reply_number(overlap, black);
      wide::store_words(sizes + reply * block_lanes, black > 0 ? counts[reply] : rest);
      rest = rest - counts[reply];
    }
  }
}

inline void split_by_masks(int pegs, const Slots& slots, const uint8_t* arrangements,
                           const Masks& masks, const Groups& groups, uint16_t* sizes) {
  with_pegs(pegs,
            [&]<int Pegs>() { split_by_masks<Pegs>(slots, arrangements, masks, groups, sizes); });
}

#else

constexpr std::nullptr_t mask_colors = nullptr;
constexpr std::nullptr_t mask_overlaps = nullptr;
constexpr std::nullptr_t split_by_masks = nullptr;

#endif

}  // namespace
}  // namespace mastermind::kernel
