#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/simd.hpp"

// The breadth kernel is bit-sliced: a lane is one bit, so a vector holds up to 256 multisets, and a
// number is a few vectors, one for each of its bits.
namespace mastermind::kernel {
namespace {

constexpr int plane_bytes = run_lanes / 8;

/// A count that stops at `Most`: a lane of at_least[i] is set once it has been counted i + 1 times.
template <int Most>
struct Tally {
  Bytes at_least[Most];

  Tally() {
    for (Bytes& level : at_least) level = splat(0);
  }

  void count(Bytes lanes) {
    for (int i = Most - 1; i > 0; --i) at_least[i] = at_least[i] | (at_least[i - 1] & lanes);
    at_least[0] = at_least[0] | lanes;
  }

  template <int Bits>
  void add_to(Bytes (&sum)[Bits]) const {
    Bytes carry = splat(0);
    for (int bit = 0; bit < Bits; ++bit) {
      // This bit of the count flips at each multiple of its value.
      Bytes digit = splat(0);
      for (int i = 1 << bit; i <= Most; i += 1 << bit) digit = digit ^ at_least[i - 1];
      const Bytes half = sum[bit] ^ digit;
      const Bytes next = (sum[bit] & digit) | (half & carry);
      sum[bit] = half ^ carry;
      carry = next;
    }
  }
};

/// Adds the totals from `Low` to Pegs - Low. Taking the two ends together keeps the same number of
/// registers busy in every pass. The top total has no reply with one black fewer than all.
template <int Pegs, int Low, int Bits>
[[gnu::always_inline]] inline void add_totals(const uint8_t* const* rows, size_t count,
                                              size_t offset, Bytes (&sum)[Bits], Bytes& own) {
  constexpr int high = Pegs - Low;
  Tally<Low + 1> lows;
  Tally<Low == 0 ? Pegs : high + 1> highs;
  for (size_t i = 0; i < count; ++i) {
    const uint8_t* const row = rows[i] + offset;
    lows.count(load(row + Low * plane_bytes));
    if constexpr (high != Low) highs.count(load(row + high * plane_bytes));
  }
  lows.add_to(sum);
  if constexpr (high != Low) highs.add_to(sum);
  if constexpr (Low == 0) own = highs.at_least[0];
  if constexpr (Low + 1 < high) add_totals<Pegs, Low + 1>(rows, count, offset, sum, own);
}

/// The greatest number among the marked lanes.
template <int Bits>
int greatest(const Bytes (&number)[Bits], Bytes lanes) {
  int value = 0;
  for (int bit = Bits - 1; bit >= 0; --bit) {
    const int set = any(lanes & number[bit]) ? 1 : 0;
    lanes = lanes & (number[bit] | splat_quad(set - 1));
    value |= set << bit;
  }
  return value;
}

template <int Pegs = 1>
Breadths breadths(int pegs, const uint8_t* const* rows, size_t count, size_t runs,
                  uint8_t* planes) {
  if constexpr (Pegs < most_pegs) {
    if (pegs > Pegs) return breadths<Pegs + 1>(pegs, rows, count, runs, planes);
  }
  constexpr int bits = Pegs <= 4 ? 4 : Pegs <= 6 ? 5 : breadth_bits;
  Breadths most{0, 0};
  for (size_t run = 0; run < runs; ++run) {
    for (int at = 0; at < plane_bytes; at += width) {
      Bytes sum[bits];
      for (Bytes& plane : sum) plane = splat(0);
      Bytes own = splat(0);
      add_totals<Pegs, 0>(rows, count, run * (Pegs + 1) * plane_bytes + at, sum, own);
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

}  // namespace
}  // namespace mastermind::kernel
