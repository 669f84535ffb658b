#pragma once

#include "core/kernel/breadth_kernels.hpp"
#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// Kernels over one class of a set, from tables that were made for the whole set. Classes are small,
// so their loops take several steps at a time, needed or not, which makes their lengths seldom
// mispredicted.
namespace mastermind::kernel {
namespace {
namespace wide {

constexpr int own_step = 8;
constexpr int member_step = 4;

inline std::uint64_t within(const uint8_t* numbers, int lowest, int highest) {
  std::uint64_t lanes = 0;
  for (int lane = 0; lane < 64; lane += width) {
    const Bytes values = load(numbers + lane);
    lanes |= equal_lanes(values, least(greater(values, splat(lowest)), splat(highest))) << lane;
  }
  return lowest <= highest ? lanes : 0;
}

struct Places {
  alignas(64) uint16_t of[most_crossed]{};

  constexpr Places() {
    for (size_t i = 0; i < most_crossed; ++i) of[i] = static_cast<uint16_t>(i);
  }
};
constexpr Places all_places;

[[gnu::always_inline]] inline uint16_t* keep_all(const uint8_t* numbers, size_t count, int number,
                                                 const uint16_t* values, uint16_t* out) {
  const Bytes wanted = splat(number);
  for (size_t first = 0; first < count; first += 64)
    out = keep(numbers + first, wanted, values + first, out);
  return out;
}

inline size_t select(const uint8_t* numbers, size_t count, int number, uint16_t* places) {
  return keep_all(numbers, count, number, all_places.of, places) - places;
}

// A step has a bit for its overlap, in one of these planes.
inline void make_steps(int pegs, const uint8_t* overlaps, size_t lanes, uint8_t* steps) {
  for (size_t lane = 0; lane < lanes; lane += width) {
    for (int first = 0; first <= pegs; first += 8, steps += width)
      store(steps, lookup_or_zero(load_table(low_bits), load(overlaps + lane) - splat(first)));
  }
}

/// The breadths in a vector of multisets, with 0 for those of no member.
template <int Pegs>
[[gnu::always_inline]] inline Bytes own_breadths(const uint8_t* steps, const uint16_t* rows,
                                                 int count) {
  Bytes breadth = splat(0);
  for (int first = 0; first <= Pegs; first += 8, steps += width) {
    Tally<Pegs> tally;
    for (int i = 0; i < count; i += own_step) {
      for (int j = 0; j < own_step; j += 2) {
        tally.count(load(steps + rows[i + j] * step_unit),
                    load(steps + rows[i + j + 1] * step_unit));
      }
    }
    // Overlaps from k - 1 on have at least k replies.
    for (int k = 1; k <= Pegs; ++k)
      breadth = breadth + count_bits(tally.reached(k) & splat(0xffff << (k - 1) >> first));
    const Bytes top = splat(1 << Pegs >> first);
    breadth = breadth & equal(tally.reached(1) & top, top);
  }
  return breadth;
}

inline int own_breadth(const Crossing& table, const uint8_t* numbers, int number, int count) {
  uint16_t rows[most_screened + 64];
  keep_all(numbers, table.count, number, table.step_rows, rows);
  for (int i = 0; i < own_step; ++i) rows[count + i] = 0;
  return with_pegs(table.pegs, [&]<int Pegs>() {
    Bytes most = splat(0);
    for (size_t lane = 0; lane < table.extent.bundles; lane += width)
      most = greater(most, own_breadths<Pegs>(table.steps + step_bytes(Pegs, lane), rows, count));
    return greatest_lane(most);
  });
}

/// Loading one of these takes fewer steps than shifting.
struct SingleBits {
  std::uint64_t of[64]{};

  constexpr SingleBits() {
    for (int i = 0; i < 64; ++i) of[i] = std::uint64_t{1} << i;
  }
};
constexpr SingleBits single_bits;

/// The most different replies that one of `together` members, from the `first`, gets from them all.
template <int together>
int most_replies_of(const Crossing& table, const uint16_t* members, int first, int count) {
  const uint8_t* rows[together];
  std::uint64_t seen[together] = {};
  for (int j = 0; j < together; ++j)
    rows[j] = table.replies + members[first + j] * table.extent.members;
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < together; ++j) seen[j] |= single_bits.of[rows[j][members[i]]];
  }
  int most = 0;
  for (const std::uint64_t bits : seen) {
    const int classes = __builtin_popcountll(bits);
    most = classes > most ? classes : most;
  }
  return most;
}

#if defined(MASTERMIND_KERNEL_avx512)
/// The same for 16 members, one in each lane, and replies below 32. A reply is the same both ways,
/// so each member's row has what it gives them, and one shuffle picks from 128 places of that.
inline int most_replies_in_lanes(const Crossing& table, const uint16_t* members, int first,
                                 int count) {
  const __m512i places = _mm512_cvtepu16_epi32(_mm256_loadu_epi16(members + first));
  const __m512i one = _mm512_set1_epi32(1);
  __m512i all = one;
  for (int start = 0; start < static_cast<int>(table.count); start += 128) {
    __m512i seen = _mm512_setzero_si512();
    for (int i = 0; i < count; i += member_step) {
      for (int j = 0; j < member_step; ++j) {
        const uint8_t* const row = table.replies + members[i + j] * table.extent.members + start;
        seen |= _mm512_rolv_epi32(
            one, _mm512_permutex2var_epi8(raw(load(row)), places, raw(load(row + 64))));
      }
    }
    all =
        _mm512_mask_mov_epi32(all, _mm512_cmpge_epi32_mask(places, _mm512_set1_epi32(start)), seen);
  }
  return greatest_lane(bytes(_mm512_popcnt_epi32(all)));
}
#endif

inline int member_classes(const Crossing& table, const uint8_t* numbers, int number, int count,
                          int enough) {
  uint16_t members[most_screened + 64];
  keep_all(numbers, table.count, number, all_places.of, members);
  const uint16_t again = members[0];
  for (int i = 0; i < 16; ++i) members[count + i] = again;
  const auto most_by = [&](int step, auto most_of) {
    int most = 0;
    for (int first = 0; first < count && most < enough; first += step) {
      const int classes = most_of(table, members, first, count);
      most = classes > most ? classes : most;
    }
    return most;
  };
#if defined(MASTERMIND_KERNEL_avx512)
  if (reply_number(table.pegs, table.pegs) < 32) return most_by(16, most_replies_in_lanes);
#endif
  return most_by(4, most_replies_of<4>);
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
