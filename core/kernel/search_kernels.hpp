#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// Kernels for the heuristics, over a block of guesses that need not share a multiset. One stage
// writes the replies as numbers[secret][lane], and the next counts them.
namespace mastermind::kernel {
namespace {

inline Bytes at_least(Bytes a, Bytes b) {
  return equal(least(a, b), b);
}

inline Bytes flipped(Bytes mask) {
  return mask ^ splat(0xff);
}

/// The overlaps of a secret against the lanes that start at `planes`.
inline Bytes overlaps_against(Board board, const uint8_t* planes, const Profile& secret) {
  if (board.exact) return splat(board.pegs);
  Bytes overlap = splat(0);
  for (int color = 0; color < board.colors; ++color) {
    overlap = overlap +
              least(load(planes + (board.pegs + color) * block_lanes), splat(secret.copies[color]));
  }
  return overlap;
}

inline void guess_replies(Board board, const uint8_t* block, const Profile* secrets, size_t count,
                          uint8_t* numbers) {
  const Table first_reply = load_table(first_replies);
  for (int lane = 0; lane < block_lanes; lane += width) {
    for (size_t i = 0; i < count; ++i) {
      Bytes reply = lookup(first_reply, overlaps_against(board, block + lane, secrets[i]));
      for (int peg = 0; peg < board.pegs; ++peg) {
        reply = reply - equal(load(block + peg * block_lanes + lane), splat(secrets[i].pegs[peg]));
      }
      store(numbers + i * block_lanes + lane, reply);
    }
  }
}

inline void count_overlaps(Board board, const uint8_t* block, const Profile* secrets,
                           const uint8_t* weights, size_t count, uint8_t* counts) {
  for (int lane = 0; lane < block_lanes; lane += width) {
    Bytes sums[most_pegs + 1];
    for (Bytes& sum : sums) sum = splat(0);
    for (size_t i = 0; i < count; ++i) {
      const Bytes overlaps = overlaps_against(board, block + lane, secrets[i]);
      const Bytes weight = splat(weights[i]);
      for (int overlap = 0; overlap <= most_pegs; ++overlap) {
        if (overlap > board.pegs) break;
        sums[overlap] = sums[overlap] + (equal(overlaps, splat(overlap)) & weight);
      }
    }
    for (int overlap = 0; overlap <= board.pegs; ++overlap) {
      store(counts + overlap * block_lanes + lane, sums[overlap]);
    }
  }
}

/// The two parts of each reply number, in all four bytes of a word.
struct ReplyParts {
  uint32_t overlap[most_replies]{};
  uint32_t black[most_replies]{};

  constexpr ReplyParts() {
    for (int t = 0; t <= most_pegs; ++t) {
      for (int b = 0; b <= t; ++b) {
        overlap[reply_number(t, b)] = t * 0x01010101U;
        black[reply_number(t, b)] = b * 0x01010101U;
      }
    }
  }
};
constexpr ReplyParts reply_parts;

/// A move changes at most two pegs, so its reply is the center's with a few corrections. A new
/// color adds to the overlap if the secret has more of it than the center does, and the old color
/// takes from it unless the center had more of it than the secret.
inline void move_replies(Board board, const Profile& center, const Moves& moves,
                         const Profile* secrets, const uint8_t* center_numbers, size_t count,
                         uint8_t* numbers) {
  const Table first_reply = load_table(first_replies);
  const Table center_pegs = load_table(center.pegs);
  const Table center_copies = load_table(center.copies);
  for (int lane = 0; lane < block_lanes; lane += width) {
    const Bytes peg = load(moves.peg + lane);
    const Bytes partner = load(moves.partner + lane);
    const Bytes old_color = lookup(center_pegs, peg);
    const Bytes recolors = equal(partner, splat(no_partner));
    // Without a partner these are 0xff, which matches no peg.
    const Bytes partner_color = lookup(center_pegs, partner) | recolors;
    const Bytes partner_new_color = old_color | recolors;
    const Bytes rank = load(moves.rank + lane);
    const Bytes other = rank - at_least(rank, old_color);
    const Bytes recolor = other | (equal(other, splat(board.colors)) & splat(blank));
    const Bytes new_color = (recolors & recolor) | (flipped(recolors) & partner_color);
    const Bytes same_overlap = board.exact ? splat(0xff) : flipped(recolors);
    const Bytes to_gain = (lookup(center_copies, new_color) + splat(1)) | same_overlap;
    const Bytes to_lose = lookup(center_copies, old_color) | same_overlap;
    for (size_t i = 0; i < count; ++i) {
      const Table pegs = load_table(secrets[i].pegs);
      const Table copies = load_table(secrets[i].copies);
      const Bytes here = lookup(pegs, peg);
      const Bytes there = lookup(pegs, partner);
      const Bytes black = splat_quad(reply_parts.black[center_numbers[i]]) +
                          equal(here, old_color) - equal(here, new_color) +
                          equal(there, partner_color) - equal(there, partner_new_color);
      const Bytes overlap = splat_quad(reply_parts.overlap[center_numbers[i]]) +
                            at_least(lookup(copies, old_color), to_lose) -
                            at_least(lookup(copies, new_color), to_gain);
      store(numbers + i * block_lanes + lane, lookup(first_reply, overlap) + black);
    }
  }
}

inline void merits(Board board, const uint8_t* numbers, size_t count, uint8_t* out) {
  const Table low = load_table(low_bits);
  const Table high = load_table(high_bits);
  for (int lane = 0; lane < block_lanes; lane += width) {
    Bytes merit = splat(0);
    // Runs of 16 replies are taken from the top, so the win is the last bit of the first run.
    for (int top = winning_number(board); top >= lowest_number(board); top -= 16) {
      const Bytes base = splat(top - 15);
      Bytes lows = splat(0);
      Bytes highs = splat(0);
      for (size_t i = 0; i < count; ++i) {
        const Bytes index = load(numbers + i * block_lanes + lane) - base;
        lows = lows | lookup_or_zero(low, index);
        highs = highs | lookup_or_zero(high, index);
      }
      merit = merit + count_bits(lows) + count_bits(highs);
      if (top == winning_number(board)) merit = merit - at_least(highs, splat(128));
    }
    store(out + lane, merit);
  }
}

/// Counts the eight replies from `first`, in nibbles that are widened every 15 secrets.
inline void tally_eight(int first, const uint8_t* numbers, size_t count,
                        uint8_t (*counts)[block_lanes], int lane) {
  Table steps[4];
  Bytes bytes[8];
  for (int i = 0; i < 4; ++i) steps[i] = pair_counter(2 * i + 1);
  for (Bytes& sum : bytes) sum = splat(0);
  const Bytes base = splat(first - 1);
  for (size_t at = 0; at < count;) {
    Bytes nibbles[4];
    for (Bytes& sum : nibbles) sum = splat(0);
    for (const size_t stop = count - at > 15 ? at + 15 : count; at < stop; ++at) {
      const Bytes index = load(numbers + at * block_lanes + lane) - base;
      for (int i = 0; i < 4; ++i) nibbles[i] = kept(nibbles[i] + lookup_or_zero(steps[i], index));
    }
    for (int i = 0; i < 4; ++i) {
      bytes[2 * i] = bytes[2 * i] + low_nibble(nibbles[i]);
      bytes[2 * i + 1] = bytes[2 * i + 1] + high_nibble(nibbles[i]);
    }
  }
  for (int i = 0; i < 8; ++i) store(counts[i] + lane, bytes[i]);
}

inline void tally(Board board, const uint8_t* numbers, size_t count, bool add, uint16_t* sizes) {
  const int end = winning_number(board) + 1;
  for (int first = lowest_number(board); first < end; first += 8) {
    uint8_t counts[8][block_lanes];
    for (int lane = 0; lane < block_lanes; lane += width) {
      tally_eight(first, numbers, count, counts, lane);
    }
    for (int reply = first; reply < first + 8 && reply < end; ++reply) {
      uint16_t* const row = sizes + reply * block_lanes;
      for (int lane = 0; lane < block_lanes; ++lane) {
        row[lane] = (add ? row[lane] : 0) + counts[reply - first][lane];
      }
    }
  }
}

#if defined(MASTERMIND_KERNEL_avx512)
/// Does nothing unless every size is below 32, and their costs so fit in two vectors.
inline bool sum_small_costs(Sizes sizes, const uint32_t* table, uint32_t* costs) {
  wide::Words most{};
  for (size_t row = 0; row < sizes.rows; ++row) {
    const wide::Words some = wide::load_words(sizes.counts + row * block_lanes);
    most = some > most ? some : most;
  }
  if (_mm512_cmpge_epu16_mask(wide::raw(most), wide::raw(wide::splat_words(32))) != 0) return false;
  // The table may end with the largest size.
  const uint32_t known = ~0U >> (31 - wide::greatest_lane(wide::bytes(wide::raw(most))));
  const __m512i low = _mm512_maskz_loadu_epi32(known, table);
  const __m512i high = _mm512_maskz_loadu_epi32(known >> 16, known >> 16 != 0 ? table + 16 : table);
  for (int lane = 0; lane < block_lanes; lane += 16) {
    __m512i sums = _mm512_setzero_si512();
    for (size_t row = 0; row < sizes.rows; ++row) {
      const __m512i some =
          _mm512_cvtepu16_epi32(_mm256_loadu_epi16(sizes.counts + row * block_lanes + lane));
      sums = _mm512_add_epi32(sums, _mm512_permutex2var_epi32(low, some, high));
    }
    _mm512_storeu_si512(costs + lane, sums);
  }
  return true;
}
#endif

inline void sum_costs(Sizes sizes, const uint32_t* table, uint32_t* __restrict costs) {
#if defined(MASTERMIND_KERNEL_avx512)
  if (sum_small_costs(sizes, table, costs)) return;
#endif
  constexpr int together = 8;  // As many sums as stay in registers.
  const uint16_t* used[most_rows];
  int rows = 0;
  for (size_t row = 0; row < sizes.rows; ++row) {
    used[rows] = sizes.counts + row * block_lanes;
    uint16_t some = 0;
    for (int lane = 0; lane < block_lanes; ++lane) some |= used[rows][lane];
    rows += some != 0 ? 1 : 0;
  }
  for (size_t lane = 0; lane < sizes.lanes; lane += together) {
    uint32_t sums[together] = {};
    for (int row = 0; row < rows; ++row) {
      const uint16_t* some = used[row] + lane;
      asm("" : "+r"(some));  // Or g++ keeps an offset for each sum, on the stack.
      for (int i = 0; i < together; ++i) {
        sums[i] += table[some[i]];
        asm("" : "+r"(sums[i]));  // Or these are gathered into a vector, which takes longer.
      }
    }
    for (int i = 0; i < together; ++i) costs[lane + i] = sums[i];
  }
}

template <typename Sum, typename Step>
uint32_t fold_sizes(Sizes sizes, uint32_t* __restrict scores, Step step) {
  Sum sums[block_lanes] = {};
  for (size_t index = 0; index < sizes.rows; ++index) {
    const uint16_t* const row = sizes.counts + index * block_lanes;
#pragma GCC unroll 1
    for (int lane = 0; lane < block_lanes; ++lane) sums[lane] = step(sums[lane], row[lane]);
  }
  Sum lowest = sums[0];
  for (int lane = 0; lane < block_lanes; ++lane) {
    scores[lane] = sums[lane];
    lowest = sums[lane] < lowest ? sums[lane] : lowest;
  }
  return lowest;
}

inline uint32_t fold(Fold kind, Sizes sizes, uint32_t* scores) {
  if (kind == Fold::Largest) {
    return fold_sizes<uint16_t>(
        sizes, scores, [](uint16_t most, uint16_t size) { return size > most ? size : most; });
  }
  if (kind == Fold::SmallSquares) {
    return fold_sizes<uint16_t>(sizes, scores, [](uint16_t sum, uint16_t size) {
      return static_cast<uint16_t>(sum + uint32_t{size} * size);
    });
  }
  if (kind == Fold::Squares) {
    return fold_sizes<uint32_t>(sizes, scores,
                                [](uint32_t sum, uint32_t size) { return sum + size * size; });
  }
  return fold_sizes<uint16_t>(sizes, scores, [](uint16_t sum, uint16_t size) {
    return static_cast<uint16_t>(sum + size - (size > 0 ? 1 : 0));
  });
}

}  // namespace
}  // namespace mastermind::kernel
