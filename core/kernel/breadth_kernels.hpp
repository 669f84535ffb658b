#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/wide.hpp"

// The breadth kernel is bit-sliced: a lane is one bit, so a vector holds up to 512 multisets, and a
// number is a few vectors, one for each of its bits.
namespace mastermind::kernel {
namespace {
namespace wide {

constexpr int plane_bytes = run_lanes / 8;

/// A count that stops at `Most`. It is kept as its lowest bit, and a lane of pairs[i] is set once
/// it has reached 2i + 2.
template <int Most>
struct Tally {
  static constexpr int levels = (Most + 1) / 2;
  Bytes odd = splat(0);
  Bytes pairs[levels];

  Tally() {
    for (Bytes& level : pairs) level = splat(0);
  }

  void count(Bytes first, Bytes second) {
    if constexpr (Most == 1) {
      odd = odd | first | second;
    } else {
      const Bytes carry = add_two(odd, first, second);
      for (int i = levels - 1; i > 0; --i) pairs[i] = pairs[i] | (pairs[i - 1] & carry);
      pairs[0] = pairs[0] | carry;
    }
  }

  /// The lanes that have counted to `k`, which is from 1 to `Most`.
  Bytes reached(int k) const {
    if (k % 2 == 0) return pairs[k / 2 - 1];
    return pairs[k / 2] | (k == 1 ? odd : odd & pairs[k / 2 - 1]);
  }

  template <int Bits>
  void add_to(Bytes (&sum)[Bits]) const {
    const Bytes full = pairs[levels - 1];
    Bytes carry = splat(0);
    for (int bit = 0; bit < Bits; ++bit) {
      // A full count is `Most`. Each higher bit flips at every multiple of its value.
      Bytes digit = bit > 0 ? splat(0) : Most % 2 == 1 ? odd | full : odd ^ (odd & full);
      for (int i = 1 << bit; bit > 0 && i <= Most; i += 1 << bit) digit = digit ^ pairs[i / 2 - 1];
      carry = add_two(sum[bit], digit, carry);
    }
  }
};

/// Adds the overlaps from `Low` to Pegs - Low. Taking the two ends together keeps the same number
/// of registers busy in every pass. The top overlap has no reply with one black fewer than all.
template <int Pegs, int Low, int Bits>
[[gnu::always_inline]] inline void add_overlaps(const uint8_t* const* rows, size_t count,
                                                size_t offset, Bytes (&sum)[Bits], Bytes& own) {
  constexpr int high = Pegs - Low;
  Tally<Low + 1> lows;
  Tally<Low == 0 ? Pegs : high + 1> highs;
  const auto plane = [&](size_t i, int overlap) {
    return load(rows[i] + offset + overlap * plane_bytes);
  };
  if (count % 2 == 1) {
    lows.odd = plane(0, Low);
    highs.odd = plane(0, high);
  }
  for (size_t i = count % 2; i < count; i += 2) {
    lows.count(plane(i, Low), plane(i + 1, Low));
    if constexpr (high != Low) highs.count(plane(i, high), plane(i + 1, high));
  }
  lows.add_to(sum);
  if constexpr (high != Low) highs.add_to(sum);
  if constexpr (Low == 0) own = highs.reached(1);
  if constexpr (Low + 1 < high) add_overlaps<Pegs, Low + 1>(rows, count, offset, sum, own);
}

/// The greatest number among the marked lanes.
template <int Bits>
int greatest(const Bytes (&number)[Bits], Bytes lanes) {
  int value = 0;
  for (int bit = Bits - 1; bit >= 0; --bit) {
    const int set = any(lanes & number[bit]) ? 1 : 0;
    lanes = lanes & (number[bit] | splat(set - 1));
    value |= set << bit;
  }
  return value;
}

template <int Pegs>
Breadths breadths(const uint8_t* const* rows, size_t count, size_t lanes, uint8_t* planes) {
  constexpr int bits = Pegs <= 4 ? 4 : Pegs <= 6 ? 5 : breadth_bits;
  Breadths most{0, 0};
  for (size_t run = 0; run * run_lanes < lanes; ++run) {
    for (int at = 0; at < plane_bytes && run * run_lanes + at / 8 * 64 < lanes; at += width) {
      Bytes sum[bits];
      for (Bytes& plane : sum) plane = splat(0);
      Bytes own = splat(0);
      add_overlaps<Pegs, 0>(rows, count, run * (Pegs + 1) * plane_bytes + at, sum, own);
      const int of_own = greatest(sum, own);
      const int of_any = greatest(sum, splat(0xff));
      most = {of_own > most.own ? of_own : most.own, of_any > most.any ? of_any : most.any};
      if (planes == nullptr) continue;
      uint8_t* const out = planes + run * (breadth_bits + 1) * plane_bytes + at;
      for (int bit = 0; bit < bits; ++bit) store(out + bit * plane_bytes, sum[bit]);
      for (int bit = bits; bit < breadth_bits; ++bit) store(out + bit * plane_bytes, splat(0));
      store(out + breadth_bits * plane_bytes, own);
    }
  }
  return most;
}

inline Breadths breadths(int pegs, const uint8_t* const* rows, size_t count, size_t lanes,
                         uint8_t* planes) {
  return with_pegs(pegs, [&]<int Pegs>() { return breadths<Pegs>(rows, count, lanes, planes); });
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
