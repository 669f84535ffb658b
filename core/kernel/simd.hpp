#pragma once

#include <cstdint>

#if !defined(MASTERMIND_KERNEL_scalar)
#include <xsimd/xsimd.hpp>
#endif

// A vector of bytes for the instruction set being compiled. What xsimd 8 lacks or does slowly is
// wrapped here, and nowhere else. All of it has internal linkage, for the reason in forms.hpp.
namespace mastermind::kernel {
namespace {

using std::size_t;
using std::uint16_t;
using std::uint32_t;
using std::uint8_t;

#if defined(MASTERMIND_KERNEL_scalar)

constexpr int width = 1;

struct Bytes {
  uint8_t value;
};
using Table = const uint8_t*;

inline Bytes splat(int value) {
  return {static_cast<uint8_t>(value)};
}
inline Bytes splat_quad(uint32_t word) {
  return {static_cast<uint8_t>(word)};
}
inline Bytes load(const uint8_t* from) {
  return {*from};
}
inline void store(uint8_t* to, Bytes a) {
  *to = a.value;
}
inline Bytes operator+(Bytes a, Bytes b) {
  return splat(a.value + b.value);
}
inline Bytes operator-(Bytes a, Bytes b) {
  return splat(a.value - b.value);
}
inline Bytes operator&(Bytes a, Bytes b) {
  return splat(a.value & b.value);
}
inline Bytes operator|(Bytes a, Bytes b) {
  return splat(a.value | b.value);
}
inline Bytes operator^(Bytes a, Bytes b) {
  return splat(a.value ^ b.value);
}
inline Bytes equal(Bytes a, Bytes b) {
  return splat(a.value == b.value ? 0xff : 0);
}
inline Bytes is_above(Bytes a, Bytes b) {
  return splat(a.value > b.value ? 0xff : 0);
}
inline Bytes least(Bytes a, Bytes b) {
  return a.value < b.value ? a : b;
}
inline Bytes high_nibble(Bytes a) {
  return splat(a.value >> 4);
}
inline Bytes add_up_to_255(Bytes a, Bytes b) {
  return splat(a.value + b.value < 255 ? a.value + b.value : 255);
}
inline Bytes greater(Bytes a, Bytes b) {
  return a.value > b.value ? a : b;
}
inline int greatest_lane(Bytes a) {
  return a.value;
}
inline Table load_table(const uint8_t* from) {
  return from;
}
inline Bytes lookup(Table table, Bytes index) {
  return index.value == 0xff ? splat(0) : Bytes{table[index.value]};
}
inline Bytes lookup_or_zero(Table table, Bytes index) {
  return index.value < 16 ? lookup(table, index) : splat(0);
}
inline bool any(Bytes a) {
  return a.value != 0;
}
inline std::uint64_t true_lanes(Bytes mask) {
  return mask.value & 1;
}
inline int count_true(Bytes mask) {
  return mask.value & 1;
}

constexpr int word_width = 1;
using Words = int;

inline Words splat_words(uint16_t value) {
  return value;
}
inline Words load_words(const uint16_t* from) {
  return *from;
}
inline void store_words(uint16_t* to, Words a) {
  *to = static_cast<uint16_t>(a);
}
inline Words excess(Words a, Words b) {
  return a > b ? a - b : 0;
}

#else

#if defined(MASTERMIND_KERNEL_avx2) || defined(MASTERMIND_KERNEL_avx512)
using Arch = xsimd::avx2;
#elif defined(MASTERMIND_KERNEL_sse4)
using Arch = xsimd::sse4_1;
#else
using Arch = xsimd::neon64;
#endif

using Bytes = xsimd::batch<uint8_t, Arch>;
using Table = Bytes;  ///< Sixteen bytes, in every half of the vector.
constexpr int width = Bytes::size;

inline Bytes splat(int value) {
  return Bytes(static_cast<uint8_t>(value));
}
inline Bytes load(const uint8_t* from) {
  return Bytes::load_unaligned(from);
}
inline void store(uint8_t* to, Bytes a) {
  a.store_unaligned(to);
}
inline Bytes least(Bytes a, Bytes b) {
  return xsimd::min(a, b);
}

inline Bytes add_up_to_255(Bytes a, Bytes b) {
  return xsimd::sadd(a, b);
}
inline Bytes greater(Bytes a, Bytes b) {
  return xsimd::max(a, b);
}

using Words = xsimd::batch<uint16_t, Arch>;
constexpr int word_width = Words::size;

inline Words splat_words(uint16_t value) {
  return Words(value);
}
inline Words load_words(const uint16_t* from) {
  return Words::load_unaligned(from);
}
inline void store_words(uint16_t* to, Words a) {
  a.store_unaligned(to);
}
inline Words excess(Words a, Words b) {
  return xsimd::ssub(a, b);
}

#if defined(__x86_64__)
inline int greatest_of_sixteen(__m128i a) {
  const __m128i flipped = _mm_xor_si128(a, _mm_set1_epi8(-1));
  const __m128i pairs = _mm_min_epu8(flipped, _mm_srli_epi16(flipped, 8));
  return ~_mm_cvtsi128_si32(_mm_minpos_epu16(pairs)) & 255;
}
#endif

// splat_quad() takes a word of four equal bytes, which x86 broadcasts without a shuffle. equal()
// and is_above() give 0xff or 0, the latter for numbers below 128. lookup() needs indexes below 16,
// or 0xff, which gives 0; lookup_or_zero() gives 0 for all the others.
#if defined(MASTERMIND_KERNEL_avx2) || defined(MASTERMIND_KERNEL_avx512)

inline Bytes splat_quad(uint32_t word) {
  return _mm256_set1_epi32(static_cast<int>(word));
}
inline Bytes equal(Bytes a, Bytes b) {
  return _mm256_cmpeq_epi8(a, b);
}
inline Bytes is_above(Bytes a, Bytes b) {
  return _mm256_cmpgt_epi8(a, b);
}
inline Bytes high_nibble(Bytes a) {
  return Bytes(_mm256_srli_epi16(a, 4)) & splat(15);
}
inline Table load_table(const uint8_t* from) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)));
}
inline Bytes lookup(Table table, Bytes index) {
  return _mm256_shuffle_epi8(table, index);
}
inline Bytes lookup_or_zero(Table table, Bytes index) {
  return lookup(table, _mm256_adds_epu8(index, splat(0x70)));
}
inline bool any(Bytes a) {
  return _mm256_testz_si256(a, a) == 0;
}
inline std::uint64_t true_lanes(Bytes mask) {
  return static_cast<uint32_t>(_mm256_movemask_epi8(mask));
}
inline int count_true(Bytes mask) {
  return __builtin_popcount(_mm256_movemask_epi8(mask));
}
inline int greatest_lane(Bytes a) {
  return greatest_of_sixteen(
      _mm_max_epu8(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
}
/// Transposes the square of bytes in the vectors' low halves, and the one in their high halves.
[[gnu::always_inline]] inline void transpose_halves(__m256i (&some)[16]) {
  for (int round = 0; round < 4; ++round) {
    __m256i next[16];
    for (int i = 0; i < 8; ++i) {
      next[2 * i] = _mm256_unpacklo_epi8(some[i], some[i + 8]);
      next[2 * i + 1] = _mm256_unpackhi_epi8(some[i], some[i + 8]);
    }
    for (int i = 0; i < 16; ++i) some[i] = next[i];
  }
}

#elif defined(MASTERMIND_KERNEL_sse4)

inline Bytes splat_quad(uint32_t word) {
  return _mm_set1_epi32(static_cast<int>(word));
}
inline Bytes equal(Bytes a, Bytes b) {
  return _mm_cmpeq_epi8(a, b);
}
inline Bytes is_above(Bytes a, Bytes b) {
  return _mm_cmpgt_epi8(a, b);
}
inline Bytes high_nibble(Bytes a) {
  return Bytes(_mm_srli_epi16(a, 4)) & splat(15);
}
inline Table load_table(const uint8_t* from) {
  return load(from);
}
inline Bytes lookup(Table table, Bytes index) {
  return _mm_shuffle_epi8(table, index);
}
inline Bytes lookup_or_zero(Table table, Bytes index) {
  return lookup(table, _mm_adds_epu8(index, splat(0x70)));
}
inline bool any(Bytes a) {
  return _mm_testz_si128(a, a) == 0;
}
inline std::uint64_t true_lanes(Bytes mask) {
  return static_cast<uint32_t>(_mm_movemask_epi8(mask));
}
inline int count_true(Bytes mask) {
  const __m128i sums = _mm_sad_epu8(mask & splat(1), splat(0));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi16(sums, 4);
}
inline int greatest_lane(Bytes a) {
  return greatest_of_sixteen(a);
}

#else

inline Bytes splat_quad(uint32_t word) {
  return vreinterpretq_u8_u32(vdupq_n_u32(word));
}
inline Bytes equal(Bytes a, Bytes b) {
  return vceqq_u8(a, b);
}
inline Bytes is_above(Bytes a, Bytes b) {
  return vcgtq_u8(a, b);
}
inline Bytes high_nibble(Bytes a) {
  return vshrq_n_u8(a, 4);
}
inline Table load_table(const uint8_t* from) {
  return load(from);
}
inline Bytes lookup(Table table, Bytes index) {
  return vqtbl1q_u8(table, index);
}
inline Bytes lookup_or_zero(Table table, Bytes index) {
  return lookup(table, index);
}
inline bool any(Bytes a) {
  return vmaxvq_u8(a) != 0;
}
inline std::uint64_t true_lanes(Bytes mask) {
  const uint8x16_t bits = vandq_u8(mask, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
}
inline int count_true(Bytes mask) {
  return vaddvq_u8(mask & splat(1));
}
inline int greatest_lane(Bytes a) {
  return vmaxvq_u8(a);
}

#endif
#endif

/// A running sum goes through this, or g++ reorders its additions and runs out of registers.
inline Bytes kept(Bytes a) {
#if defined(__x86_64__) && !defined(MASTERMIND_KERNEL_scalar)
  asm("" : "+x"(a.data));
#endif
  return a;
}

inline Bytes low_nibble(Bytes a) {
  return a & splat(15);
}

constexpr uint8_t bit_counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

inline Bytes count_bits(Bytes a) {
  const Table counts = load_table(bit_counts);
  return lookup(counts, low_nibble(a)) + lookup(counts, high_nibble(a));
}

/// Writes a vector's bytes as wider numbers, or adds them to those.
template <typename Count>
void widen(Bytes a, bool add, Count* __restrict to) {
  uint8_t lanes[width];
  store(lanes, a);
  if (add) [[unlikely]] {
    for (int lane = 0; lane < width; ++lane) to[lane] += lanes[lane];
  } else {
    for (int lane = 0; lane < width; ++lane) to[lane] = lanes[lane];
  }
}

/// Calls a generic lambda with the number of pegs, from 1 to 10, as its template argument.
template <int Pegs = 1, typename Work>
[[gnu::always_inline]] inline auto with_pegs(int pegs, const Work& work) {
  if constexpr (Pegs < 10) {
    if (pegs != Pegs) return with_pegs<Pegs + 1>(pegs, work);
  }
  return work.template operator()<Pegs>();
}

}  // namespace
}  // namespace mastermind::kernel
