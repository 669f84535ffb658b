#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/wide.hpp"

// Kernels over the class sizes of a block of guesses, as sizes[reply][lane].
namespace mastermind::kernel {
namespace {
namespace wide {

/// Without `Capped`, no size is too large.
template <int Pegs, bool Capped>
void add_hinges(const uint16_t* sizes, const Hinges* hinges, uint16_t* costs) {
  constexpr int vectors = block_lanes / word_width;
  Words cost[vectors];
  Words over[vectors];
  for (int v = 0; v < vectors; ++v) {
    cost[v] = splat_words(1);
    over[v] = splat_words(0);
  }
  for (int overlap = 0; overlap <= Pegs; ++overlap) {
    const Hinges& hinge = hinges[overlap];
    const Words knots[3] = {splat_words(hinge.knot[0]), splat_words(hinge.knot[1]),
                            splat_words(hinge.knot[2])};
    const Words most = splat_words(hinge.most);
    const int replies = overlap < Pegs ? overlap + 1 : Pegs;
    const auto add = [&](auto cost_of) {
      for (int black = 0; black < replies; ++black) {
        for (int v = 0; v < vectors; ++v) {
          const Words size = load_words(sizes + black * block_lanes + v * word_width);
          cost[v] = cost[v] + cost_of(size);
          if constexpr (Capped) over[v] = over[v] | excess(size, most);
        }
      }
    };
    add([&](Words size) { return excess(size, knots[0]) + excess(size, knots[1]); });
    if (hinge.knot[2] != 0xffff) add([&](Words size) { return excess(size, knots[2]); });
    sizes += replies * block_lanes;
  }
  for (int v = 0; v < vectors; ++v) {
    const Words is_over = splat_words(1) - excess(splat_words(1), over[v]);
    const Words wins = load_words(sizes + v * word_width);
    store_words(costs + v * word_width, (cost[v] - wins) | (splat_words(0) - is_over));
  }
}

inline Weighed weigh(Board board, const uint16_t* sizes, const Hinges* hinges, uint16_t bar,
                     uint16_t* costs) {
  with_pegs(board.pegs, [&]<int Pegs>() {
    uint16_t most = 0xffff;
    for (int overlap = 0; overlap <= Pegs; ++overlap) most &= hinges[overlap].most;
    (most == 0xffff ? add_hinges<Pegs, false> : add_hinges<Pegs, true>)(sizes, hinges, costs);
  });
  uint16_t lowest = 0xffff;
  for (int lane = 0; lane < block_lanes; ++lane) {
    const uint16_t cost = costs[lane] | (costs[lane] < bar ? 0xffff : 0);
    lowest = cost < lowest ? cost : lowest;
  }
  return {lanes_below(costs, bar), lowest};
}

template <int Pegs>
void price(const uint16_t* sizes, uint32_t lanes, Costs costs, uint32_t* sums) {
  constexpr int win = reply_number(Pegs, Pegs);
#if defined(MASTERMIND_KERNEL_avx512)
  if (costs.small != nullptr) {
    __m512i table[4];
    for (int i = 0; i < 4; ++i) table[i] = raw(load_words(costs.small + i * word_width));
    Words sum{};
    Words all{};
    for (int reply = 0; reply < win; ++reply) {
      const Words size = load_words(sizes + reply * block_lanes);
      const Words low = words(_mm512_permutex2var_epi16(table[0], raw(size), table[1]));
      const Words high = words(_mm512_permutex2var_epi16(table[2], raw(size), table[3]));
      sum += size < 64 ? low : high;
      all |= size;
    }
    for (int lane = 0; lane < block_lanes; ++lane) sums[lane] = sum[lane];
    lanes &= _mm512_cmpge_epu16_mask(raw(all), raw(splat_words(128)));
  }
#endif
  for (; lanes != 0; lanes &= lanes - 1) {
    const int lane = __builtin_ctz(lanes);
    uint32_t sum = 0;
#pragma GCC unroll 27
    for (int reply = 0; reply < win; ++reply) {
      sum += costs.all[sizes[reply * block_lanes + lane]];
      asm("" : "+r"(sum));  // Or these are gathered into a vector, which takes longer.
    }
    sums[lane] = sum;
  }
}

template <int Pegs>
void copy_lanes(const uint16_t* sizes, uint32_t lanes, size_t stride, uint8_t* __restrict out) {
  constexpr int win = reply_number(Pegs, Pegs);
#if defined(MASTERMIND_KERNEL_avx512)
  if constexpr (win <= 64) {
    // Two vectors hold four rows as bytes, in the order that packing leaves.
    constexpr int fours = (win + 3) / 4;
    __m512i rows[2 * fours];
    for (int i = 0; i < 2 * fours; ++i) {
      const auto row = [&](int reply) {
        return raw(load_words(sizes + (reply < win ? reply : 0) * block_lanes));
      };
      rows[i] = _mm512_packus_epi16(row(2 * i), row(2 * i + 1));
    }
    for (; lanes != 0; lanes &= lanes - 1, out += stride) {
      const int lane = __builtin_ctz(lanes);
      const __m512i places = _mm512_set1_epi32(0x48400800 + (lane + (lane & 24)) * 0x01010101);
      __m512i column = places;
      for (int i = 0; i < fours; ++i) {
        column = _mm512_mask_mov_epi32(
            column, 1 << i, _mm512_permutex2var_epi8(rows[2 * i], places, rows[2 * i + 1]));
      }
      store(out, bytes(column));
    }
    return;
  }
#elif defined(MASTERMIND_KERNEL_avx2)
  if constexpr (win <= 32) {
    constexpr int squares = (win + 15) / 16;
    __m256i columns[squares][16];
    for (int reply = 0; reply < 16 * squares; ++reply) {
      const uint16_t* const row = sizes + (reply < win ? reply : 0) * block_lanes;
      columns[reply / 16][reply % 16] = _mm256_packus_epi16(load_words(row), load_words(row + 16));
    }
    for (auto& square : columns) transpose_halves(square);
    for (; lanes != 0; lanes &= lanes - 1, out += stride) {
      // Packing has swapped the second eight lanes with the third.
      const size_t lane = __builtin_ctz(lanes);
      const size_t place = (lane % 8 + lane / 16 * 8) * 32 + (lane & 8) * 2;
      for (int i = 0; i < squares; ++i)
        __builtin_memcpy(out + 16 * i, reinterpret_cast<const uint8_t*>(columns[i]) + place, 16);
    }
    return;
  }
#endif
  uint8_t cut[win * block_lanes];
  for (int i = 0; i < win * block_lanes; ++i) cut[i] = sizes[i] < 255 ? sizes[i] : 255;
  for (; lanes != 0; lanes &= lanes - 1, out += stride) {
    const uint8_t* const column = cut + __builtin_ctz(lanes);
#pragma GCC unroll 27
    for (int reply = 0; reply < win; ++reply) {
      uint8_t size = column[reply * block_lanes];
      asm("" : "+r"(size));
      out[reply] = size;
    }
  }
}

inline void price(int pegs, const uint16_t* sizes, uint32_t lanes, Costs costs, uint32_t* sums) {
  with_pegs(pegs, [&]<int Pegs>() { price<Pegs>(sizes, lanes, costs, sums); });
}

inline void copy_lanes(int pegs, const uint16_t* sizes, uint32_t lanes, size_t stride,
                       uint8_t* out) {
  with_pegs(pegs, [&]<int Pegs>() { copy_lanes<Pegs>(sizes, lanes, stride, out); });
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
