#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"

// Kernels over guesses that share a multiset. A secret has one overlap against all of them, so only
// blacks are scored, and overlap t needs just t counters: the count for no blacks is what remains.
namespace mastermind::kernel {
namespace {

/// Gives a secret's blacks by comparing its pegs with those of a vector of guesses.
template <int Width>
struct ByPegs {
  Bytes guess[Width];
  const uint32_t* spread;

  Bytes operator()(size_t index) const {
    const uint32_t* const secret = spread + index * Width;
    Bytes black = splat(0);
    for (int peg = 0; peg < Width; ++peg)
      black = black - equal(guess[peg], splat_quad(secret[peg]));
    return black;
  }
};

/// Counts up to 255 secrets by their blacks, in nibbles that are widened every 15 secrets.
template <int Pairs, int Width>
[[gnu::always_inline]] inline void count_blacks(const ByPegs<Width>& blacks, const uint32_t* order,
                                                uint32_t size, Bytes (&counts)[2 * Pairs + 1]) {
  for (Bytes& count : counts) count = splat(0);
  for (uint32_t i = 0; i < size;) {
    Bytes nibbles[Pairs];
    for (Bytes& count : nibbles) count = splat(0);
    for (const uint32_t stop = size - i < 15 ? size : i + 15; i < stop; ++i) {
      const Bytes black = blacks(order[i]);
      for (int k = 0; k < Pairs; ++k)
        nibbles[k] = kept(nibbles[k] + lookup(pair_counter(2 * k + 1), black));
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
template <int Pairs = 1, int Width, typename Count>
void split_groups(int pegs, const ByPegs<Width>& blacks, const Groups& groups,
                  Count* __restrict sizes) {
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
  if constexpr (2 * Pairs < Width) split_groups<Pairs + 1>(pegs, blacks, groups, sizes);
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

}  // namespace
}  // namespace mastermind::kernel
