#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/simd.hpp"

// Kernels over guesses that share a multiset. A secret has one overlap against all of them, so only
// blacks are scored, and overlap t needs just t counters: the count for no blacks is what remains.
namespace mastermind::kernel {
namespace {

/// Table i adds 2i + 1 blacks to a byte's low nibble, and 2i + 2 blacks to its high one.
constexpr uint8_t nibble_steps[most_pegs / 2][16] = {{0, 1, 16},
                                                     {0, 0, 0, 1, 16},
                                                     {0, 0, 0, 0, 0, 1, 16},
                                                     {0, 0, 0, 0, 0, 0, 0, 1, 16},
                                                     {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 16}};

/// Gives a secret's blacks by comparing its pegs with those of a vector of guesses.
template <int Width>
struct ByPegs {
  static constexpr int most = Width;
  static constexpr int together = 1;
  Bytes guess[Width];
  const uint32_t* spread;

  Bytes operator()(const uint32_t* index) const {
    const uint32_t* const secret = spread + size_t{*index} * Width;
    Bytes black = splat(0);
    for (int peg = 0; peg < Width; ++peg)
      black = black - equal(guess[peg], splat_quad(secret[peg]));
    return black;
  }
};

/// Gives them from a table of blacks. The zeros after a group have no blacks, and so add nothing.
struct ByRows {
  static constexpr int most = most_tabled_pegs;
  static constexpr int together = secrets_per_step;
  const uint8_t* table;

  Bytes operator()(const uint32_t* rows) const {
    return load(table + (*rows & 0xffff)) + load(table + (*rows >> 16));
  }
};

/// Counts up to 255 secrets by their blacks, in nibbles that are widened every 15 secrets.
template <int Pairs, typename Blacks>
void count_blacks(const Blacks& blacks, const uint32_t* order, uint32_t size,
                  Bytes (&counts)[2 * Pairs + 1]) {
  for (Bytes& count : counts) count = splat(0);
  for (uint32_t i = 0; i < size;) {
    Bytes nibbles[Pairs];
    for (Bytes& count : nibbles) count = splat(0);
    for (const uint32_t stop = size - i < 15 ? size : i + 15; i < stop; i += Blacks::together) {
      for (int j = 0; j < Blacks::together; ++j) {
        const Bytes black = blacks(order + i + j);
        for (int k = 0; k < Pairs; ++k)
          nibbles[k] = nibbles[k] + lookup(load_table(nibble_steps[k]), black);
      }
    }
    for (int k = 0; k < Pairs; ++k) {
      counts[2 * k + 1] = counts[2 * k + 1] + low_nibble(nibbles[k]);
      counts[2 * k + 2] = counts[2 * k + 2] + high_nibble(nibbles[k]);
    }
  }
  counts[0] = splat(static_cast<int>(size));
  for (int black = 1; black <= 2 * Pairs; ++black) counts[0] = counts[0] - counts[black];
}

/// Writes a vector's lanes of the sizes for the two overlaps that need `Pairs` of nibbles, and then
/// for all above.
template <int Pairs = 1, typename Blacks, typename Count>
void split_groups(int pegs, const Blacks& blacks, const Groups& groups, Count* __restrict sizes) {
  if constexpr (Pairs == 1) {
    for (int lane = 0; lane < width; ++lane) sizes[lane] = static_cast<Count>(groups.size(0));
  }
  for (int overlap = 2 * Pairs - 1; overlap <= 2 * Pairs && overlap <= pegs; ++overlap) {
    Count* const rows = sizes + reply_number(overlap, 0) * block_lanes;
    const uint32_t size = groups.size(overlap);
    for (uint32_t first = 0; first == 0 || first < size; first += 255) {
      Bytes counts[2 * Pairs + 1];
      count_blacks<Pairs>(blacks, groups.order + groups.begin[overlap] + first,
                          size - first < 255 ? size - first : 255, counts);
      for (int black = 0; black <= 2 * Pairs; ++black) {
        if (black <= overlap) widen(counts[black], first > 0, rows + black * block_lanes);
      }
    }
  }
  if constexpr (2 * Pairs < Blacks::most) split_groups<Pairs + 1>(pegs, blacks, groups, sizes);
}

template <int Width, typename Count>
void split_with(Board board, const Slots& slots, const uint8_t* arrangements, const Groups& groups,
                Count* sizes) {
  const Table colors = load_table(slots.color);
  for (int lane = 0; lane < block_lanes; lane += width) {
    ByPegs<Width> blacks{.spread = groups.spread};
    for (int peg = 0; peg < Width; ++peg) {
      blacks.guess[peg] = peg < board.pegs
                              ? lookup(colors, load(arrangements + peg * block_lanes + lane))
                              : splat(blank);
    }
    split_groups(board.pegs, blacks, groups, sizes + lane);
  }
}

template <typename Count>
void split(Board board, const Slots& slots, const uint8_t* arrangements, const Groups& groups,
           Count* sizes) {
  if (board.pegs <= 4) return split_with<4>(board, slots, arrangements, groups, sizes);
  if (board.pegs == 5) return split_with<5>(board, slots, arrangements, groups, sizes);
  if (board.pegs == 6) return split_with<6>(board, slots, arrangements, groups, sizes);
  if (board.pegs <= 8) return split_with<8>(board, slots, arrangements, groups, sizes);
  split_with<10>(board, slots, arrangements, groups, sizes);
}

inline void split_by_rows(int pegs, const uint8_t* table, const Groups& groups, uint16_t* sizes) {
  for (int lane = 0; lane < block_lanes; lane += width)
    split_groups(pegs, ByRows{table + lane}, groups, sizes + lane);
}

/// What each digit is worth in the three places of a row's number.
constexpr uint8_t digit_values[3][16] = {
    {0, 1, 2, 3, 4, 5}, {0, 6, 12, 18, 24, 30}, {0, 36, 72, 108, 144, 180}};

inline void find_rows(Board board, const Slots& slots, Planes secrets, uint32_t* __restrict rows) {
  const int half = first_half(board.pegs);
  const uint32_t second = rows_for(half) * block_lanes << 16;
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
    for (int lane = 0; lane < block_lanes; ++lane)
      rows[first + lane] = (numbers[0][lane] | numbers[1][lane] << 16) * block_lanes + second;
    block += (board.pegs + board.colors) * block_lanes;
  }
}

}  // namespace
}  // namespace mastermind::kernel
