#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/simd.hpp"

// Kernels over one class of a set, given as indexes into tables that were made for the whole set.
// Classes are small, so their loops take several steps at a time, needed or not, which makes their
// lengths seldom mispredicted.
namespace mastermind::kernel {
namespace {

inline std::uint64_t within(const uint8_t* bytes, int lowest, int highest) {
  std::uint64_t lanes = 0;
  for (int lane = 0; lane < 64; lane += width) {
    const Bytes values = load(bytes + lane);
    lanes |= true_lanes(equal(values, least(greater(values, splat(lowest)), splat(highest))))
             << lane;
  }
  return lowest <= highest ? lanes : 0;
}

inline void select(const uint8_t* numbers, int number, size_t count, uint16_t* indexes) {
  const Bytes wanted = splat(number);
  const uint16_t* const end = indexes + count;
  for (int first = 0; indexes < end; first += 64) {
    std::uint64_t lanes = 0;
    for (int lane = 0; lane < 64; lane += width) {
      lanes |= true_lanes(equal(load(numbers + first + lane), wanted)) << lane;
    }
    indexes = write_indexes(lanes, first, indexes);
  }
}

/// Table i adds overlap 2i to a byte's low nibble, and overlap 2i + 1 to its high one.
constexpr uint8_t overlap_steps[most_pegs / 2 + 1][16] = {{1, 16},
                                                          {0, 0, 1, 16},
                                                          {0, 0, 0, 0, 1, 16},
                                                          {0, 0, 0, 0, 0, 0, 1, 16},
                                                          {0, 0, 0, 0, 0, 0, 0, 0, 1, 16},
                                                          {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

inline void make_steps(int pegs, const uint8_t* overlaps, size_t lanes, uint8_t* steps) {
  for (size_t lane = 0; lane < lanes; lane += width) {
    for (int i = 0; i <= pegs / 2; ++i, steps += width) {
      store(steps, lookup(load_table(overlap_steps[i]), load(overlaps + lane)));
    }
  }
}

/// The greater of `most` and the breadths in `Vectors` vectors, with 0 for those of no member.
template <int Pegs, int Vectors>
Bytes own_breadths(const uint8_t* const* steps, size_t offset, const uint16_t* members,
                   size_t count, Bytes most) {
  constexpr int pairs = Pegs / 2 + 1;
  Bytes counts[Vectors * pairs * 2];
  for (Bytes& bytes : counts) bytes = splat(0);
  for (size_t i = 0; i < count;) {
    Bytes nibbles[Vectors * pairs];
    for (Bytes& bytes : nibbles) bytes = splat(0);
    for (const size_t stop = count - i < 15 ? count : i + 15; i < stop; i += secrets_per_step) {
      for (int j = 0; j < secrets_per_step; ++j) {
        const uint8_t* const row = steps[members[i + j]] + offset;
        for (int k = 0; k < Vectors * pairs; ++k) nibbles[k] = nibbles[k] + load(row + k * width);
      }
    }
    for (int k = 0; k < Vectors * pairs; ++k) {
      counts[2 * k] = counts[2 * k] + low_nibble(nibbles[k]);
      counts[2 * k + 1] = counts[2 * k + 1] + high_nibble(nibbles[k]);
    }
  }
  for (int v = 0; v < Vectors; ++v) {
    const Bytes* const with = counts + 2 * pairs * v;
    Bytes breadth = least(with[Pegs], splat(Pegs));
    for (int overlap = 0; overlap < Pegs; ++overlap)
      breadth = breadth + least(with[overlap], splat(overlap + 1));
    most = greater(most, breadth & (equal(with[Pegs], splat(0)) ^ splat(0xff)));
  }
  return most;
}

inline int own_breadth(int pegs, const uint8_t* const* steps, size_t lanes, const uint16_t* members,
                       size_t count) {
  return with_pegs(pegs, [&]<int Pegs>() {
    Bytes most = splat(0);
    size_t lane = 0;
    for (; lane + width < lanes; lane += 2 * width)
      most = own_breadths<Pegs, 2>(steps, step_bytes(Pegs, lane), members, count, most);
    if (lane < lanes)
      most = own_breadths<Pegs, 1>(steps, step_bytes(Pegs, lane), members, count, most);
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

inline int member_classes(const uint8_t* replies, size_t stride, const uint16_t* members, int count,
                          int enough) {
  int most = 0;
  for (int first = 0; first < count && most < enough; first += 4) {
    const uint8_t* rows[4];
    std::uint64_t seen[4] = {};
    for (int j = 0; j < 4; ++j)
      rows[j] = replies + members[first + j < count ? first + j : first] * stride;
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j < 4; ++j) seen[j] |= single_bits.of[rows[j][members[i]]];
    }
    for (const std::uint64_t bits : seen) {
      const int classes = __builtin_popcountll(bits);
      most = classes > most ? classes : most;
    }
  }
  return most;
}

}  // namespace
}  // namespace mastermind::kernel
