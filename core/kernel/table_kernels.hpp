#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"

// Kernels over guesses that share a multiset and have a table of blacks (see forms.hpp).
namespace mastermind::kernel {
namespace {

/// What each digit is worth in the three places of a row's number.
constexpr uint8_t digit_values[3][16] = {
    {0, 1, 2, 3, 4, 5}, {0, 6, 12, 18, 24, 30}, {0, 36, 72, 108, 144, 180}};

[[gnu::always_inline]] inline void find_rows(Board board, const Slots& slots, Planes secrets,
                                             uint32_t* __restrict rows) {
  const int half = first_half(board.pegs);
  const Table digits = load_table(slots.digit);
  const uint8_t* block = secrets.bytes;
  for (size_t first = 0; first < secrets.count; first += block_lanes) {
    uint8_t numbers[2][block_lanes];
    for (int lane = 0; lane < block_lanes; lane += width) {
      Bytes sums[2] = {splat(0), splat(0)};
      for (int place = 0; place < 3; ++place) {
        for (int i = 0; i < 2; ++i) {
          const int peg = i * half + place;
          if (place >= half || peg >= board.pegs) continue;
          const Bytes digit = lookup(digits, load(block + peg * block_lanes + lane));
          sums[i] = sums[i] + lookup(load_table(digit_values[place]), digit);
        }
      }
      for (int i = 0; i < 2; ++i) store(numbers[i] + lane, sums[i]);
    }
    const uint32_t second = rows_for(half) * block_lanes << 16;
    for (int lane = 0; lane < block_lanes; ++lane)
      rows[first + lane] = (numbers[0][lane] | numbers[1][lane] << 16) * block_lanes + second;
    block += (board.pegs + board.colors) * block_lanes;
  }
}

/// The zeros after a group have no blacks.
[[gnu::always_inline]] inline Bytes blacks_of(const uint8_t* table, const uint32_t* rows) {
  // Loading the halves apart takes fewer steps than parting them. Their order does not matter.
  const auto row = [&](size_t half) {
    uint16_t start = 0;
    __builtin_memcpy(&start, reinterpret_cast<const char*>(rows) + 2 * half, sizeof start);
    return load(table + start);
  };
  return row(0) + row(1);
}

/// How many of up to 255 secrets with one overlap have each number of blacks. Two numbers share a
/// byte, which is widened every 15 secrets. If that leaves a count of one black over, it follows
/// from the sum of all blacks.
template <int Overlap>
class BlackCounts {
 public:
  BlackCounts() {
    for (Bytes& count : counts_) count = splat(0);
    for (Bytes& pair : nibbles_) pair = splat(0);
  }

  void count(Bytes blacks) {
    if constexpr (odd == 1) counts_[1] = kept(counts_[1] + blacks);
    for (int k = 0; k < Overlap / 2; ++k)
      nibbles_[k] = kept(nibbles_[k] + lookup(pair_counter(2 * k + 1 + odd), blacks));
  }

  void widen_nibbles() {
    for (int k = 0; k < Overlap / 2; ++k) {
      counts_[2 * k + 1 + odd] = counts_[2 * k + 1 + odd] + low_nibble(nibbles_[k]);
      counts_[2 * k + 2 + odd] = counts_[2 * k + 2 + odd] + high_nibble(nibbles_[k]);
      nibbles_[k] = splat(0);
    }
  }

  void write(uint32_t secrets, bool add, uint16_t* sizes) {
    Bytes above = splat(0);
    for (int black = Overlap; black > 0; --black) {
      if (odd == 1 && black == 1) counts_[1] = counts_[1] - above;
      above = above + counts_[black];
      if (odd == 1 && black > 1) counts_[1] = counts_[1] - above;
      widen(counts_[black], add, sizes + black * block_lanes);
    }
    widen(splat(static_cast<int>(secrets)) - above, add, sizes);
  }

 private:
  static constexpr int odd = Overlap % 2;

  Bytes counts_[Overlap + 1];
  Bytes nibbles_[Overlap / 2 + 1];
};

/// Writes a vector's lanes of each block's sizes, for this overlap and all above.
template <int Blocks, int Overlap = 1>
[[gnu::always_inline]] inline void split_overlaps(int pegs, const uint8_t* table,
                                                  const Groups& groups, uint16_t* sizes) {
  const size_t apart = table_rows(pegs) * block_lanes;
  const uint32_t all = groups.size(Overlap);
  for (uint32_t first = 0; first == 0 || first < all; first += 255) {
    const uint32_t* const rows = groups.order + groups.begin[Overlap] + first;
    const uint32_t size = all - first < 255 ? all - first : 255;
    BlackCounts<Overlap> blocks[Blocks];
    for (size_t i = 0; i < size;) {
      for (const size_t stop = size - i < 15 ? size : i + 15; i < stop; i += secrets_per_step) {
        for (int j = 0; j < secrets_per_step; ++j) {
          for (int b = 0; b < Blocks; ++b)
            blocks[b].count(blacks_of(table + b * apart, rows + i + j));
        }
      }
      for (auto& counts : blocks) counts.widen_nibbles();
    }
    for (int b = 0; b < Blocks; ++b)
      blocks[b].write(size, first > 0,
                      sizes + b * block_sizes + reply_number(Overlap, 0) * block_lanes);
  }
  if constexpr (Overlap < most_tabled_pegs) {
    if (Overlap < pegs) split_overlaps<Blocks, Overlap + 1>(pegs, table, groups, sizes);
  }
}

inline void split_by_rows(int pegs, const uint8_t* table, int blocks, const Groups& groups,
                          uint16_t* sizes) {
  const auto strangers = static_cast<uint16_t>(groups.size(0));
  for (int b = 0; b < blocks; ++b) {
    for (int lane = 0; lane < block_lanes; ++lane) sizes[b * block_sizes + lane] = strangers;
  }
  for (int lane = 0; lane < block_lanes; lane += width) {
    if (blocks == 2) {
      split_overlaps<2>(pegs, table + lane, groups, sizes + lane);
    } else {
      split_overlaps<1>(pegs, table + lane, groups, sizes + lane);
    }
  }
}

template <int Pegs>
int best_merit(Board board, const Slots& slots, Arranged guesses, Planes secrets) {
  board.pegs = Pegs;
  uint8_t firsts[most_merited];
  overlaps(board, slots, secrets, firsts, nullptr);
  for (size_t i = 0; i < secrets.count; i += width)
    store(firsts + i, lookup(load_table(first_replies), load(firsts + i)));
  Bytes best = splat(0);
  const auto take_lanes = [&](auto blacks_for) {
    constexpr int planes = reply_planes(Pegs);
    Bytes seen[planes];
    for (Bytes& some : seen) some = splat(0);
    for (size_t i = 0; i < secrets.count; ++i) {
      const Bytes reply = blacks_for(i) + splat(firsts[i]);
      for (int p = 0; p < planes; ++p) seen[p] = seen[p] | reply_bit<Pegs>(reply, p);
    }
    const Bytes win = splat(1 << reply_number(Pegs, Pegs) % 8);
    Bytes merit = splat(0) - equal(seen[planes - 1] & win, win);
    for (const Bytes& some : seen) merit = merit + count_bits(some);
    best = greater(best, merit);
  };
  // One vector of guesses does not repay finding the rows.
  if (guesses.count <= width) {
    Bytes colors[Pegs];
    for (int peg = 0; peg < Pegs; ++peg)
      colors[peg] = lookup(load_table(slots.color), load(guesses.blocks + peg * block_lanes));
    take_lanes([&](size_t i) {
      const uint8_t* const pegs = secrets.bytes + lane_offset(board, i);
      Bytes blacks = splat(0);
      for (int peg = 0; peg < Pegs; ++peg)
        blacks = blacks - equal(colors[peg], splat(pegs[peg * block_lanes]));
      return blacks;
    });
    return greatest_lane(best);
  }
  uint32_t rows[most_merited];
  find_rows(board, slots, secrets, rows);
  for (size_t guess = 0; guess < guesses.count; guess += width) {
    const size_t lane = guess % block_lanes;
    const uint8_t* const table = guesses.tables + (guess - lane) * table_rows(Pegs) + lane;
    take_lanes([&](size_t i) { return blacks_of(table, rows + i); });
  }
  return greatest_lane(best);
}

inline int best_merit(Board board, const Slots& slots, Arranged guesses, Planes secrets) {
  return with_pegs(board.pegs, [&]<int Pegs>() {
    constexpr int tabled = Pegs < most_tabled_pegs ? Pegs : most_tabled_pegs;
    return best_merit<tabled>(board, slots, guesses, secrets);
  });
}

}  // namespace
}  // namespace mastermind::kernel
