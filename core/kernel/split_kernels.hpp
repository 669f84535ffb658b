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

/// Adds up to 255 secrets to counts[black - 1], in nibbles that are widened every 15 secrets.
template <int Width, int Pairs>
void count_blacks(const Bytes* guess, const uint32_t* spread, const uint32_t* order, uint32_t size,
                  uint8_t (*counts)[block_lanes], int lane) {
  Table steps[Pairs];
  Bytes bytes[2 * Pairs];
  for (int i = 0; i < Pairs; ++i) steps[i] = load_table(nibble_steps[i]);
  for (Bytes& count : bytes) count = splat(0);
  for (const uint32_t* const end = order + size; order != end;) {
    const uint32_t* const stop = end - order > 15 ? order + 15 : end;
    Bytes nibbles[Pairs];
    for (Bytes& count : nibbles) count = splat(0);
    for (; order != stop; ++order) {
      const uint32_t* const secret = spread + size_t{*order} * Width;
      Bytes black = splat(0);
      for (int peg = 0; peg < Width; ++peg)
        black = black - equal(guess[peg], splat_quad(secret[peg]));
      for (int i = 0; i < Pairs; ++i) nibbles[i] = nibbles[i] + lookup(steps[i], black);
    }
    for (int i = 0; i < Pairs; ++i) {
      bytes[2 * i] = bytes[2 * i] + low_nibble(nibbles[i]);
      bytes[2 * i + 1] = bytes[2 * i + 1] + high_nibble(nibbles[i]);
    }
  }
  for (int i = 0; i < 2 * Pairs; ++i) store(counts[i] + lane, bytes[i]);
}

template <int Width, int Pairs = 1>
void count_blacks_up_to(int most, const Bytes* guess, const uint32_t* spread, const uint32_t* order,
                        uint32_t size, uint8_t (*counts)[block_lanes], int lane) {
  if constexpr (2 * Pairs < Width) {
    if (most > 2 * Pairs) {
      return count_blacks_up_to<Width, Pairs + 1>(most, guess, spread, order, size, counts, lane);
    }
  }
  count_blacks<Width, Pairs>(guess, spread, order, size, counts, lane);
}

template <int Width, typename Count>
void split_with(Board board, const Slots& slots, const uint8_t* arrangements, const Groups& groups,
                Count* __restrict sizes) {
  constexpr int vectors = block_lanes / width;
  const Table colors = load_table(slots.color);
  Bytes guess[vectors][Width];
  for (int v = 0; v < vectors; ++v) {
    for (int peg = 0; peg < Width; ++peg) {
      guess[v][peg] = peg < board.pegs
                          ? lookup(colors, load(arrangements + peg * block_lanes + v * width))
                          : splat(blank);
    }
  }
  for (int overlap = 0; overlap <= board.pegs; ++overlap) {
    Count* const row = sizes + reply_number(overlap, 0) * block_lanes;
    const uint32_t end = groups.begin[overlap + 1];
    Count rest[block_lanes];
    for (Count& size : rest) size = static_cast<Count>(end - groups.begin[overlap]);
    for (int black = 1; black <= overlap; ++black) {
      for (int lane = 0; lane < block_lanes; ++lane) row[black * block_lanes + lane] = 0;
    }
    for (uint32_t first = groups.begin[overlap]; overlap > 0 && first < end; first += 255) {
      uint8_t counts[most_pegs][block_lanes];
      for (int v = 0; v < vectors; ++v) {
        count_blacks_up_to<Width>(overlap, guess[v], groups.spread, groups.order + first,
                                  end - first < 255 ? end - first : 255, counts, v * width);
      }
      for (int black = 1; black <= overlap; ++black) {
        for (int lane = 0; lane < block_lanes; ++lane) {
          row[black * block_lanes + lane] += counts[black - 1][lane];
          rest[lane] -= counts[black - 1][lane];
        }
      }
    }
    for (int lane = 0; lane < block_lanes; ++lane) row[lane] = rest[lane];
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

/// Without `Capped`, no size is too large.
template <bool Capped>
void add_hinges(Board board, const uint16_t* sizes, const Hinges* hinges, uint16_t* costs) {
  constexpr int vectors = block_lanes / word_width;
  Words cost[vectors];
  Words over[vectors];
  for (int v = 0; v < vectors; ++v) {
    cost[v] = splat_words(1);
    over[v] = splat_words(0);
  }
  for (int overlap = 0; overlap <= board.pegs; ++overlap) {
    const Hinges& hinge = hinges[overlap];
    const Words knots[3] = {splat_words(hinge.knot[0]), splat_words(hinge.knot[1]),
                            splat_words(hinge.knot[2])};
    const Words most = splat_words(hinge.most);
    for (int black = 0; black <= overlap && black < board.pegs; ++black, sizes += block_lanes) {
      for (int v = 0; v < vectors; ++v) {
        const Words size = load_words(sizes + v * word_width);
        cost[v] =
            cost[v] + (excess(size, knots[0]) + excess(size, knots[1]) + excess(size, knots[2]));
        if constexpr (Capped) over[v] = over[v] | excess(size, most);
      }
    }
  }
  for (int v = 0; v < vectors; ++v) {
    const Words is_over = splat_words(1) - excess(splat_words(1), over[v]);
    const Words wins = load_words(sizes + v * word_width);
    store_words(costs + v * word_width, (cost[v] - wins) | (splat_words(0) - is_over));
  }
}

inline Weighed weigh(Board board, const uint16_t* sizes, const Hinges* hinges, uint16_t bar,
                     uint16_t* costs) {
  uint16_t most = 0xffff;
  for (int overlap = 0; overlap <= board.pegs; ++overlap) most &= hinges[overlap].most;
  (most == 0xffff ? add_hinges<false> : add_hinges<true>)(board, sizes, hinges, costs);
  uint8_t below[block_lanes];
  for (int lane = 0; lane < block_lanes; ++lane) below[lane] = costs[lane] < bar ? 0xff : 0;
  uint32_t lanes = 0;
  for (int lane = 0; lane < block_lanes; lane += width)
    lanes |= true_lanes(load(below + lane)) << lane;
  uint16_t lowest = 0xffff;
  for (int lane = 0; lane < block_lanes; ++lane) {
    const uint16_t cost = costs[lane] | (costs[lane] < bar ? 0xffff : 0);
    lowest = cost < lowest ? cost : lowest;
  }
  return {lanes, lowest};
}

}  // namespace
}  // namespace mastermind::kernel
