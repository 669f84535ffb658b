#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// Kernels that take a set's secrets a bundle at a time: those of one multiset have the same overlap
// against any guess, so they are counted, grouped and summarized together.
namespace mastermind::kernel {
namespace {

inline void order_by_overlap(int pegs, const uint8_t* overlaps, size_t count,
                             const uint32_t* counts, uint32_t* order) {
  for (int overlap = 0; overlap <= pegs; ++overlap) {
    const Bytes wanted = splat(overlap);
    const uint32_t* const end = order + counts[overlap];
    for (size_t first = 0; order != end; first += 64) {
      std::uint64_t lanes = 0;
      // The second block may not exist. Then the first stands in, and is masked off.
      const size_t second = count - first > block_lanes ? first + block_lanes : first;
      for (int lane = 0; lane < block_lanes; lane += width) {
        lanes |= true_lanes(equal(load(overlaps + first + lane), wanted)) << lane;
        lanes |= true_lanes(equal(load(overlaps + second + lane), wanted)) << (block_lanes + lane);
      }
      if (count - first < 64) lanes &= (std::uint64_t{1} << (count - first)) - 1;
      for (; lanes != 0; lanes &= lanes - 1) {
        *order++ = static_cast<uint32_t>(first + __builtin_ctzll(lanes));
      }
    }
  }
}

namespace wide {

template <int Pegs>
void count_bundles(const uint8_t* const* rows, const uint8_t* weights, size_t count, size_t offset,
                   uint16_t* __restrict counts) {
  constexpr size_t together = 255 / bundle_secrets;
  for (size_t first = 0; first < count; first += together) {
    uint8_t bytes[(Pegs + 1) * run_width];
    const size_t end = count - first < together ? count : first + together;
    for (int lane = 0; lane < run_width; lane += width) {
      Bytes sums[Pegs + 1];
      for (Bytes& sum : sums) sum = splat(0);
      for (size_t i = first; i < end; ++i) {
        const Bytes overlaps = load(rows[i] + offset + lane);
        const Bytes weight = splat(weights[i]);
        sums[0] = sums[0] + weight;
        for (int t = 1; t <= Pegs; ++t)
          sums[t] = add_where_equal(sums[t], weight, overlaps, splat(t));
      }
      for (int t = 1; t <= Pegs; ++t) sums[0] = sums[0] - sums[t];
      for (int t = 0; t <= Pegs; ++t) store(bytes + t * run_width + lane, sums[t]);
    }
    for (int i = 0; i < (Pegs + 1) * run_width; ++i)
      counts[i] = (first > 0 ? counts[i] : 0) + bytes[i];
  }
}

inline void weigh_counts(int pegs, const uint16_t* counts, const Hinges* hinges, uint16_t* costs) {
  for (int lane = 0; lane < run_width; lane += word_width) {
    Words cost = splat_words(0);
    Words over = splat_words(0);
    for (int overlap = 0; overlap <= pegs; ++overlap) {
      const Words count = load_words(counts + overlap * run_width + lane);
      for (const uint16_t knot : hinges[overlap].knot)
        cost = cost + excess(count, splat_words(knot));
      over = over | excess(count, splat_words(hinges[overlap].most));
    }
    const Words foreign = excess(splat_words(1), load_words(counts + pegs * run_width + lane));
    const Words is_over = splat_words(1) - excess(splat_words(1), over);
    store_words(costs + lane, (cost + foreign) | (splat_words(0) - is_over));
  }
}

inline void count_bundles(int pegs, const uint8_t* const* rows, const uint8_t* weights,
                          size_t count, size_t offset, uint16_t* counts) {
  with_pegs(pegs, [&]<int Pegs>() { count_bundles<Pegs>(rows, weights, count, offset, counts); });
}

template <int Pegs>
void summarize(Extent extent, const uint8_t* overlaps, const uint8_t* replies, int count,
               uint8_t* summary) {
  for (size_t lane = 0; lane < extent.bundles; lane += width) {
    for (int overlap = 0; overlap <= Pegs; ++overlap, summary += width)
      store(summary, equal(load(overlaps + lane), splat(overlap)) & splat(count));
  }
  constexpr int planes = reply_planes(Pegs);
  const Table bits = load_table(low_bits);
  for (size_t lane = 0; lane < extent.members; lane += width, summary += planes * width) {
    Bytes seen[planes];
    for (Bytes& some : seen) some = splat(0);
    for (int i = 0; i < count; ++i) {
      const Bytes reply = load(replies + i * extent.members + lane);
      for (int p = 0; p < planes; ++p)
        seen[p] = seen[p] | lookup_or_zero(bits, reply - splat(8 * p));
    }
    for (int p = 0; p < planes; ++p) store(summary + p * width, seen[p]);
  }
}

template <int Pegs>
GroupClasses group_classes(Extent extent, const uint8_t* summaries, const uint32_t* bundles,
                           size_t count) {
  constexpr int planes = reply_planes(Pegs);
  const size_t stride = summary_bytes(Pegs, extent);
  Bytes of_multiset = splat(0);
  for (size_t lane = 0; lane < extent.bundles; lane += width, summaries += (Pegs + 1) * width) {
    Bytes sums[Pegs + 1];
    for (Bytes& sum : sums) sum = splat(0);
    for (size_t i = 0; i < count; ++i) {
      const uint8_t* const row = summaries + bundles[i] * stride;
      for (int t = 0; t <= Pegs; ++t) sums[t] = add_up_to_255(sums[t], load(row + t * width));
    }
    Bytes classes = least(sums[Pegs], splat(Pegs - 1));
    for (int t = 0; t < Pegs; ++t) classes = classes + least(sums[t], splat(t + 1));
    of_multiset = greater(of_multiset, classes & (equal(sums[Pegs], splat(0)) ^ splat(0xff)));
  }
  const Bytes win = splat(1 << reply_number(Pegs, Pegs) % 8);
  Bytes of_member = splat(0);
  for (size_t lane = 0; lane < extent.members; lane += width, summaries += planes * width) {
    Bytes seen[planes];
    for (Bytes& bits : seen) bits = splat(0);
    for (size_t i = 0; i < count; ++i) {
      const uint8_t* const row = summaries + bundles[i] * stride;
      for (int p = 0; p < planes; ++p) seen[p] = seen[p] | load(row + p * width);
    }
    Bytes classes = splat(0);
    for (const Bytes& bits : seen) classes = classes + count_bits(bits);
    of_member = greater(of_member, classes & equal(seen[planes - 1] & win, win));
  }
  return {greatest_lane(of_member) - 1, greatest_lane(of_multiset)};
}

inline void summarize(int pegs, Extent extent, const uint8_t* overlaps, const uint8_t* replies,
                      int count, uint8_t* summary) {
  with_pegs(pegs, [&]<int Pegs>() { summarize<Pegs>(extent, overlaps, replies, count, summary); });
}

inline GroupClasses group_classes(int pegs, Extent extent, const uint8_t* summaries,
                                  const uint32_t* bundles, size_t count) {
  return with_pegs(
      pegs, [&]<int Pegs>() { return group_classes<Pegs>(extent, summaries, bundles, count); });
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
