#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// A split that needs no sorting. A lane is a guess, and its bits are secrets. One lookup for each
// peg gives those that are black there, an adder turns them into numbers, and a class's size is the
// count of the bits with its number and its overlap.
namespace mastermind::kernel {
namespace {

/// One multiset's overlaps. Slots that are not used have no copies, and so add nothing.
template <int Pegs>
class OverlapScorer {
 public:
  explicit OverlapScorer(const Slots& slots) {
    for (int slot = 0; slot < Pegs; ++slot) {
      const bool counts_color = slots.color[slot] != blank;
      planes_[slot] = counts_color ? (Pegs + slots.color[slot]) * block_lanes : 0;
      copies_[slot] = splat(counts_color ? slots.copies[slot] : 0);
    }
  }

  /// Against the secrets whose lanes start here in a block's first plane.
  Bytes of(const uint8_t* lanes) const {
    Bytes overlaps = splat(0);
    for (int slot = 0; slot < Pegs; ++slot)
      overlaps = overlaps + least(load(lanes + planes_[slot]), copies_[slot]);
    return overlaps;
  }

 private:
  size_t planes_[Pegs];
  Bytes copies_[Pegs];
};

#if defined(MASTERMIND_KERNEL_avx512)

// These vectors can count bits, so a lane has 16 secrets. A block has 16 masks for each peg, with
// those that have each color there, and one for each overlap.

inline bool has_masks(Board /*board*/, size_t secrets) {
  return secrets <= UINT16_MAX;
}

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
  const OverlapScorer<Pegs> scorer(slots);
  uint32_t sums[Pegs + 1] = {};
  const uint8_t* block = secrets.bytes;
  for (size_t first = 0; first < secrets.count; first += block_lanes, masks += Pegs + 1) {
    const Bytes overlaps = board.exact ? splat(Pegs) : scorer.of(block);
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

// These count bits by a lookup, so a lane has only four secrets. That beats sorting them only where
// the replies are few and one block holds a whole multiset. For each four, the masks have a table
// for each peg, by color, and for each overlap the place of a table that counts its bits.

constexpr int masked_pegs = 4;
constexpr size_t block_fours = block_lanes / 4;

inline bool has_masks(Board board, size_t secrets) {
  return width > 1 && board.pegs == masked_pegs && !board.exact && secrets <= UINT8_MAX;
}

struct NibbleTables {
  uint8_t has_color[4][16][16]{};  ///< By secret and color. The blank matches nothing.
  uint8_t counts[16 * 16]{};       ///< By mask, the bits that a nibble shares with it.
  uint8_t places[block_lanes]{};   ///< What each secret adds to its mask's place in those.

  constexpr NibbleTables() {
    for (int i = 0; i < 4 * blank; ++i) has_color[i % 4][i / 4][i / 4] = 1 << i % 4;
    for (int i = 0; i < 16 * 16; ++i) counts[i] = bit_counts[i / 16 & i % 16];
    for (int i = 0; i < block_lanes; ++i) places[i] = 16 << i % 4;
  }
};
constexpr NibbleTables nibble_tables;

inline void mask_colors(Board board, Planes secrets, uint32_t* masks) {
  auto* table = reinterpret_cast<uint8_t*>(masks);
  for (size_t first = 0; first < secrets.count; first += 4) {
    const uint8_t* const pegs = secrets.bytes + lane_offset(board, first);
    for (int peg = 0; peg < masked_pegs; ++peg, table += 16) {
      using Row [[gnu::vector_size(16), gnu::may_alias, gnu::aligned(1)]] = uint8_t;
      Row all{};
      for (int i = 0; i < 4; ++i)
        all |=
            *reinterpret_cast<const Row*>(nibble_tables.has_color[i][pegs[peg * block_lanes + i]]);
      *reinterpret_cast<Row*>(table) = all;
    }
  }
}

inline void mask_overlaps(Board board, const Slots& slots, Planes secrets,
                          uint32_t* __restrict masks, uint32_t* __restrict counts) {
  const OverlapScorer<masked_pegs> scorer(slots);
  const size_t fours = whole_blocks(secrets.count) / 4;
  uint32_t sums[masked_pegs] = {};
  const uint8_t* block = secrets.bytes;
  for (size_t first = 0; first < secrets.count; first += block_lanes) {
    uint32_t places[masked_pegs * block_fours];
    for (int lane = 0; lane < block_lanes; lane += width) {
      const Bytes overlaps = scorer.of(block + lane);
      for (int i = 0; i < masked_pegs; ++i) {
        const Bytes group = equal(overlaps, splat(i + 1));
        sums[i] += count_true(group);
        store(reinterpret_cast<uint8_t*>(places + i * block_fours) + lane,
              group & load(nibble_tables.places + lane));
      }
    }
    for (int i = 0; i < masked_pegs; ++i) {
      for (size_t four = 0; four < block_fours; ++four)
        masks[i * fours + first / 4 + four] = places[i * block_fours + four] * 0x01010101 >> 24;
    }
    block += (masked_pegs + board.colors) * block_lanes;
  }
  counts[0] = static_cast<uint32_t>(secrets.count) - sums[0] - sums[1] - sums[2] - sums[3];
  for (int i = 0; i < masked_pegs; ++i) counts[i + 1] = sums[i];
}

inline void split_by_masks(int /*pegs*/, const Slots& slots, const uint8_t* arrangements,
                           const Masks& masks, const Groups& groups, uint16_t* sizes) {
  for (int lane = 0; lane < block_lanes; lane += width) {
    Bytes colors[masked_pegs];
    for (int peg = 0; peg < masked_pegs; ++peg)
      colors[peg] = lookup(load_table(slots.color), load(arrangements + peg * block_lanes + lane));
    Bytes counts[reply_number(masked_pegs, masked_pegs) + 1];
    for (Bytes& count : counts) count = splat(0);
    const auto* tables = reinterpret_cast<const uint8_t*>(masks.colors);
    const size_t fours = whole_blocks(masks.count) / 4;
    const uint32_t* const end = masks.overlaps + (masks.count + 3) / 4;
    for (const uint32_t* places = masks.overlaps; places != end;
         ++places, tables += 16 * masked_pegs) {
      Bytes blacks[masked_pegs];
      for (int peg = 0; peg < masked_pegs; ++peg)
        blacks[peg] = lookup(load_table(tables + 16 * peg), colors[peg]);
      const Bytes twos = wide::add_two(blacks[0], blacks[1], blacks[2]);
      const Bytes carry = blacks[0] & blacks[3];
      const Bytes digits[2] = {blacks[0] ^ blacks[3], twos ^ carry};
      for (int overlap = 1; overlap <= masked_pegs; ++overlap) {
        const Table group = load_table(nibble_tables.counts + places[(overlap - 1) * fours]);
        for (int black = 1; black <= 2 && black <= overlap; ++black) {
          Bytes& count = counts[reply_number(overlap, black)];
          count = kept(count + lookup(group, digits[black - 1]));
        }
      }
      // With more blacks than two, there is no white.
      for (int black = 3; black <= 4; ++black) {
        const Bytes members = black == 3 ? digits[0] & digits[1] : twos & carry;
        Bytes& count = counts[reply_number(black, black)];
        count = kept(count + lookup(load_table(bit_counts), members));
      }
    }
    for (int black = 1; black <= 2; ++black)
      counts[reply_number(3, black)] = counts[reply_number(3, black)] - counts[reply_number(3, 3)];
#pragma GCC unroll 5
    for (int overlap = 0; overlap <= masked_pegs; ++overlap) {
      Bytes rest = splat(static_cast<int>(groups.size(overlap)));
#pragma GCC unroll 5
      for (int black = overlap; black >= 0; --black) {
        const int reply = reply_number(overlap, black);
        widen(black > 0 ? counts[reply] : rest, false, sizes + reply * block_lanes + lane);
        rest = rest - counts[reply];
      }
    }
  }
}

#endif

}  // namespace
}  // namespace mastermind::kernel
