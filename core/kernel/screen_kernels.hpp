#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// Kernels that find the classes of a guess.
namespace mastermind::kernel {
namespace {
namespace wide {

inline std::uint64_t within(const uint8_t* numbers, int count, int lowest, int highest) {
  std::uint64_t lanes = 0;
  for (int lane = 0; lane < count; lane += width) {
    const Bytes values = load(numbers + lane);
    lanes |= equal_lanes(values, least(greater(values, splat(lowest)), splat(highest))) << lane;
  }
  return lowest <= highest ? lanes & ~(~std::uint64_t{0} << count) : 0;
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

#if defined(MASTERMIND_KERNEL_avx2) || defined(MASTERMIND_KERNEL_avx512)

/// The places of the bits that are set in each byte.
struct BitPlaces {
  alignas(64) uint32_t of[256][8]{};

  constexpr BitPlaces() {
    for (int byte = 0; byte < 256; ++byte) {
      for (int bit = 0, count = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1) != 0) of[byte][count++] = bit;
      }
    }
  }
};
constexpr BitPlaces bit_places;

inline __m256i load_eight(const uint32_t* from) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
}

/// Writes the chosen ones of eight values, and returns their end. A loop over the bits would take
/// fewer steps, but its length cannot be predicted.
inline uint32_t* keep(size_t chosen, __m256i values, uint32_t* out) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                      _mm256_permutevar8x32_epi32(values, load_eight(bit_places.of[chosen])));
  return out + __builtin_popcountll(chosen);
}

[[gnu::always_inline]] inline size_t select(const uint8_t* numbers, size_t count, int number,
                                            const uint32_t* values, uint32_t* out) {
  const kernel::Bytes wanted = kernel::splat(number);
  uint32_t* end = out;
  for (size_t first = 0; first < count; first += block_lanes) {
    const std::uint64_t bits = true_lanes(kernel::equal(kernel::load(numbers + first), wanted));
    for (int lane = 0; lane < block_lanes; lane += 8)
      end = keep(bits >> lane & 255, load_eight(values + first + lane), end);
  }
  return end - out;
}

#else

inline size_t select(const uint8_t* numbers, size_t count, int number, const uint32_t* values,
                     uint32_t* out) {
  size_t kept = 0;
  for (size_t first = 0; first < count; first += block_lanes) {
    uint32_t bits = 0;
    for (int lane = 0; lane < block_lanes; lane += width)
      bits |= equal_lanes(load(numbers + first + lane), splat(number)) << lane;
    for (; bits != 0; bits &= bits - 1) out[kept++] = values[first + __builtin_ctz(bits)];
  }
  return kept;
}

#endif

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
