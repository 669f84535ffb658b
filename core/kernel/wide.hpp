#pragma once

#include <mastermind/code.hpp>

#include "core/kernel/simd.hpp"

// The widest vectors, for kernels whose lanes are not tied to a block. With AVX-512, the names in
// this namespace hide those of simd.hpp and have 64 lanes. Elsewhere they are the same.
namespace mastermind::kernel {
namespace {
namespace wide {

#if defined(MASTERMIND_KERNEL_avx512)

// The compiler's own vector types. With xsimd's, g++ copies every sum in every step of a loop.
using Bytes [[gnu::vector_size(64)]] = uint8_t;
using Words [[gnu::vector_size(64)]] = uint16_t;
using Table = Bytes;
constexpr int width = 64;
constexpr int word_width = 32;

template <typename Vector>
__m512i raw(Vector a) {
  return reinterpret_cast<__m512i>(a);
}
inline Bytes bytes(__m512i a) {
  return reinterpret_cast<Bytes>(a);
}
inline Words words(__m512i a) {
  return reinterpret_cast<Words>(a);
}

inline Bytes splat(int value) {
  return bytes(_mm512_set1_epi8(static_cast<char>(value)));
}
inline Bytes load(const uint8_t* from) {
  return bytes(_mm512_loadu_si512(from));
}
/// The lanes that start at `first`, and go on at `second` if they are more than a block's.
inline Bytes load_across(const uint8_t* first, const uint8_t* second) {
  return bytes(
      _mm512_inserti64x4(_mm512_castsi256_si512(kernel::load(first)), kernel::load(second), 1));
}
inline Bytes splat_quad(uint32_t word) {
  return bytes(_mm512_set1_epi32(static_cast<int>(word)));
}
inline void store(uint8_t* to, Bytes a) {
  _mm512_storeu_si512(to, raw(a));
}
inline Bytes equal(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(a == b);
}
inline Bytes is_above(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(a > b);
}
inline std::uint64_t equal_lanes(Bytes a, Bytes b) {
  return _mm512_cmpeq_epi8_mask(raw(a), raw(b));
}
inline Bytes add_where_equal(Bytes sum, Bytes more, Bytes a, Bytes b) {
  return a == b ? sum + more : sum;
}
inline Bytes least(Bytes a, Bytes b) {
  return a < b ? a : b;
}
inline Bytes greater(Bytes a, Bytes b) {
  return a > b ? a : b;
}
inline Bytes high_nibble(Bytes a) {
  return a >> 4;
}
inline Bytes kept(Bytes a) {
  return a;  // There are registers enough.
}
inline Bytes add_up_to_255(Bytes a, Bytes b) {
  return bytes(_mm512_adds_epu8(raw(a), raw(b)));
}
inline Table load_table(const uint8_t* from) {
  return bytes(_mm512_broadcast_i32x4(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from))));
}
inline Bytes lookup(Table table, Bytes index) {
  return bytes(_mm512_shuffle_epi8(raw(table), raw(index)));
}
inline Bytes lookup_or_zero(Table table, Bytes index) {
  return lookup(table, add_up_to_255(index, splat(0x70)));
}
inline bool any(Bytes a) {
  return _mm512_test_epi64_mask(raw(a), raw(a)) != 0;
}
inline int greatest_lane(Bytes a) {
  return kernel::greatest_lane(
      _mm256_max_epu8(_mm512_castsi512_si256(raw(a)), _mm512_extracti64x4_epi64(raw(a), 1)));
}
inline Bytes count_bits(Bytes a) {
  return bytes(_mm512_popcnt_epi8(raw(a)));
}

/// Adds two bits to each bit of `sum`, and returns the carries.
template <typename Vector>
Vector add_two(Vector& sum, Vector a, Vector b) {
  const __m512i parity = _mm512_ternarylogic_epi32(raw(sum), raw(a), raw(b), 0x96);
  sum = reinterpret_cast<Vector>(parity);
  return reinterpret_cast<Vector>(_mm512_ternarylogic_epi32(raw(a), raw(b), parity, 0xd4));
}

inline Words splat_words(uint16_t value) {
  return words(_mm512_set1_epi16(static_cast<short>(value)));
}
inline Words load_words(const uint16_t* from) {
  return words(_mm512_loadu_si512(from));
}
inline void store_words(uint16_t* to, Words a) {
  _mm512_storeu_si512(to, raw(a));
}
inline Words excess(Words a, Words b) {
  return words(_mm512_subs_epu16(raw(a), raw(b)));
}

constexpr int long_width = 8;
using Longs [[gnu::vector_size(64)]] = std::uint64_t;

/// Reads no more than `count` codes.
inline Longs load_longs(const Code* from, size_t count) {
  const auto used = static_cast<__mmask8>(_bzhi_u32(0xff, count < 8 ? count : 8));
  return reinterpret_cast<Longs>(_mm512_maskz_loadu_epi64(used, from));
}

/// A bit for each of 32 numbers that is below the bar.
inline uint32_t lanes_below(const uint16_t* numbers, uint16_t bar) {
  return _mm512_cmplt_epu16_mask(raw(load_words(numbers)), raw(splat_words(bar)));
}

#else

using kernel::width;

// Narrower vectors cannot shift each lane by its own count.
constexpr int long_width = width == 32 ? 4 : 1;
using Longs [[gnu::vector_size(8 * long_width)]] = std::uint64_t;

inline Longs load_longs(const Code* from, size_t count) {
  Longs some{};
  for (size_t lane = 0; lane < long_width; ++lane) some[lane] = from[lane < count ? lane : 0].bits;
  return some;
}

inline uint32_t lanes_below(const uint16_t* numbers, uint16_t bar) {
  uint8_t below[32];
  for (int lane = 0; lane < 32; ++lane) below[lane] = numbers[lane] < bar ? 0xff : 0;
  uint32_t lanes = 0;
  for (int lane = 0; lane < 32; lane += width) lanes |= true_lanes(load(below + lane)) << lane;
  return lanes;
}

inline std::uint64_t equal_lanes(Bytes a, Bytes b) {
  return true_lanes(equal(a, b));
}

inline Bytes load_across(const uint8_t* first, const uint8_t* /*second*/) {
  return load(first);
}

inline Bytes add_where_equal(Bytes sum, Bytes more, Bytes a, Bytes b) {
  return sum + (equal(a, b) & more);
}

inline Bytes add_two(Bytes& sum, Bytes a, Bytes b) {
  const Bytes one = a ^ b;
  const Bytes carry = (a & b) | (sum & one);
  sum = sum ^ one;
  return carry;
}

#endif

constexpr int run_width = width > 32 ? width : 32;  ///< Kernels::lanes.

/// If this loop were unrolled, g++ would not vectorize it.
template <typename Step>
[[gnu::always_inline]] inline void for_sixteen(Step step) {
#pragma GCC unroll 1
  for (int lane = 0; lane < 16; ++lane) step(lane);
}

/// All ones in the first `count` lanes.
inline Longs first_longs(size_t count) {
  using Signed [[gnu::vector_size(sizeof(Longs))]] = std::int64_t;
  Signed lanes{};
  for (int lane = 0; lane < long_width; ++lane) lanes[lane] = lane;
  return reinterpret_cast<Longs>(lanes < static_cast<std::int64_t>(count));
}

inline std::uint64_t sum_lanes(Longs a) {
  std::uint64_t sum = 0;
  for (int lane = 0; lane < long_width; ++lane) sum += a[lane];
  return sum;
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
