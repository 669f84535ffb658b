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

/// 64 zeros, and as many bytes of ones.
struct Edge {
  uint8_t bytes[128]{};

  constexpr Edge() {
    for (int i = 64; i < 128; ++i) bytes[i] = 255;
  }
};
constexpr Edge edge;

template <int Pegs>
void replies_alike(Board board, const Code* guesses, size_t count, Planes secrets, size_t stride,
                   uint8_t* numbers) {
  // The k-th copy of a color adds to the overlap if the secret has k of it.
  size_t count_planes[Pegs];
  uint8_t earlier[Pegs];
  std::uint64_t tally = 0;
  for (int peg = 0; peg < Pegs; ++peg) {
    const int color = peg_of(guesses[0], peg);
    count_planes[peg] = color == blank ? 0 : (Pegs + color) * block_lanes;
    earlier[peg] = color == blank ? blank : tally >> 4 * color & 15;
    tally += std::uint64_t{1} << 4 * color;
  }
  uint32_t pegs[most_alike][Pegs];
  for (size_t i = 0; i < count; ++i) {
    for (int peg = 0; peg < Pegs; ++peg) pegs[i][peg] = peg_of(guesses[i], peg) * 0x01010101U;
  }
  for (size_t lane = 0; lane < stride; lane += width) {
    if (lane >= whole_blocks(secrets.count)) {
      for (size_t i = 0; i < count; ++i) store(numbers + i * stride + lane, splat(255));
      continue;
    }
    const uint8_t* const first = secrets.bytes + lane_offset(board, lane);
    const bool goes_on = lane + block_lanes < secrets.count;
    const uint8_t* const second = first + (goes_on ? (Pegs + board.colors) * block_lanes : 0);
    Bytes colors[Pegs];
    Bytes overlap = splat(Pegs);
    for (int peg = 0; peg < Pegs; ++peg) {
      colors[peg] = load_across(first + peg * block_lanes, second + peg * block_lanes);
      const Bytes copies = load_across(first + count_planes[peg], second + count_planes[peg]);
      overlap = add_where_equal(overlap, splat(255), least(copies, splat(earlier[peg])), copies);
    }
    const Bytes base = lookup(load_table(first_replies), overlap);
    const size_t left = lane < secrets.count ? secrets.count - lane : 0;
    const Bytes padding = load(edge.bytes + (left < 64 ? 64 - left : 0));
    for (size_t i = 0; i < count; ++i) {
      Bytes reply = base;
      for (int peg = 0; peg < Pegs; ++peg)
        reply = add_where_equal(reply, splat(1), colors[peg], splat_quad(pegs[i][peg]));
      store(numbers + i * stride + lane, reply | padding);
    }
  }
}

inline void replies_alike(Board board, const Code* guesses, size_t count, Planes secrets,
                          size_t stride, uint8_t* numbers) {
  with_pegs(board.pegs, [&]<int Pegs>() {
    replies_alike<Pegs>(board, guesses, count, secrets, stride, numbers);
  });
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

/// Calls `bound` for each class with the values of its members, and 16 more that `pad` chooses. It
/// lists each class a turn ahead, since a list that has just been written is slow to read.
template <typename Pad, typename Bound>
[[gnu::always_inline]] inline void for_each_class(const Crossing& table, const uint16_t* values,
                                                  const Class* classes, size_t count, uint8_t* out,
                                                  Pad pad, Bound bound) {
  uint16_t lists[2][255 + 65];
  const size_t members = table.count;
  for (size_t i = 0; i <= count; ++i) {
    if (i < count) {
      uint16_t* const end =
          keep_all(classes[i].numbers, members, classes[i].number, values, lists[i % 2]);
      const uint16_t padding = pad(lists[i % 2]);
      for (int j = 0; j < 16; ++j) end[j] = padding;
    }
    if (i > 0) out[i - 1] = static_cast<uint8_t>(bound(classes[i - 1], lists[1 - i % 2]));
  }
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
[[gnu::always_inline]] inline Bytes breadths_in_lanes(const uint8_t* steps, const uint16_t* rows,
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

template <int Pegs>
void own_breadths(const Crossing table, const Class* classes, size_t count, uint8_t* out) {
  const auto zeros = [](const uint16_t*) { return uint16_t{0}; };
  for_each_class(
      table, table.step_rows, classes, count, out, zeros, [&](Class set, const uint16_t* rows) {
        Bytes most = splat(0);
        for (size_t lane = 0; lane < table.extent.bundles; lane += width)
          most = greater(
              most, breadths_in_lanes<Pegs>(table.steps + step_bytes(Pegs, lane), rows, set.size));
        return greatest_lane(most);
      });
}

inline void own_breadths(const Crossing& table, const Class* classes, size_t count, uint8_t* out) {
  with_pegs(table.pegs, [&]<int Pegs>() { own_breadths<Pegs>(table, classes, count, out); });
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
[[gnu::always_inline]] inline int most_replies_in_lanes(const Crossing& table,
                                                        const uint16_t* members, int first,
                                                        int count) {
  const __m512i places = _mm512_cvtepu16_epi32(_mm256_loadu_epi16(members + first));
  const __m512i one = _mm512_set1_epi32(1);
  const auto in_runs = [&]<int Runs>(int start, __m512i all) {
    __m512i seen[Runs] = {};
    const uint8_t* const replies = table.replies + start;
    for (int i = 0; i < count; i += member_step) {
      for (int j = 0; j < member_step; ++j) {
        const uint8_t* const row = replies + members[i + j] * table.extent.members;
        for (int k = 0; k < Runs; ++k) {
          const __m512i picked = _mm512_permutex2var_epi8(raw(load(row + 128 * k)), places,
                                                          raw(load(row + 128 * k + 64)));
          seen[k] |= _mm512_rolv_epi32(one, picked);
        }
      }
    }
    for (int k = 0; k < Runs; ++k)
      all = _mm512_mask_mov_epi32(
          all, _mm512_cmpge_epi32_mask(places, _mm512_set1_epi32(start + 128 * k)), seen[k]);
    return all;
  };
  __m512i all = one;
  int start = 0;
  for (; start + 128 < static_cast<int>(table.count); start += 256)
    all = in_runs.template operator()<2>(start, all);
  if (start < static_cast<int>(table.count)) all = in_runs.template operator()<1>(start, all);
  return greatest_lane(bytes(_mm512_popcnt_epi32(all)));
}
#endif

template <int Together, int MostOf(const Crossing&, const uint16_t*, int, int)>
void member_classes(const Crossing table, const Class* classes, size_t count, uint8_t* out) {
  const auto again = [](const uint16_t* members) { return members[0]; };
  for_each_class(
      table, all_places.of, classes, count, out, again, [&](Class set, const uint16_t* members) {
        int most = MostOf(table, members, 0, set.size);
        for (int first = Together; first < set.size && most < set.enough && most < set.size;
             first += Together) {
          const int found = MostOf(table, members, first, set.size);
          most = found > most ? found : most;
        }
        return most;
      });
}

inline void member_classes(const Crossing& table, const Class* classes, size_t count,
                           uint8_t* out) {
#if defined(MASTERMIND_KERNEL_avx512)
  if (reply_number(table.pegs, table.pegs) < 32)
    return member_classes<16, most_replies_in_lanes>(table, classes, count, out);
#endif
  member_classes<4, most_replies_of<4>>(table, classes, count, out);
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
