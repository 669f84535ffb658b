#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/simd.hpp"

// Kernels over transposed lists of any codes. Blacks are a sum of compares, and the overlap is a
// sum of minimums.
namespace mastermind::kernel {
namespace {

constexpr uint8_t first_replies[16] = {0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
constexpr uint8_t low_bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
constexpr uint8_t high_bits[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};

/// From entry 16 - x on, a table that counts x in a byte's low nibble, and x + 1 in its high one.
constexpr uint8_t pair_counters[32] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 16};

inline Table pair_counter(int x) {
  return load_table(pair_counters + 16 - x);
}

/// A reply's bit in one of the reply_planes(), or else 0.
template <int Pegs>
Bytes reply_bit(Bytes reply, int plane) {
  const Table bits = load_table(plane % 2 == 0 ? low_bits : high_bits);
  if constexpr (reply_planes(Pegs) <= 2) return lookup(bits, reply);
  return lookup_or_zero(bits, reply - splat(plane / 2 * 16));
}

inline size_t whole_blocks(size_t count) {
  return (count + block_lanes - 1) / block_lanes * block_lanes;
}

/// Where code `index` has its byte of the first plane.
inline size_t lane_offset(Board board, size_t index) {
  return index / block_lanes * block_lanes * (board.pegs + board.colors) + index % block_lanes;
}

inline int peg_of(Code code, int peg) {
  return static_cast<int>(code.bits >> (60 - 4 * peg)) & 15;
}

template <int Pegs>
void transpose(int colors, const Code* codes, size_t count, uint8_t* block) {
  for (size_t first = 0; first < count; first += block_lanes) {
    // Only whole blocks go through vectors, so the last is filled with blanks.
    std::uint64_t bits[block_lanes];
    if (count - first < block_lanes) {
      for (std::uint64_t& code : bits) code = ~std::uint64_t{0};
      __builtin_memcpy(bits, codes + first, (count - first) * sizeof(Code));
    } else {
      for (int lane = 0; lane < block_lanes; ++lane) bits[lane] = codes[first + lane].bits;
    }
    // Byte i of a code, from the top, holds pegs 2i and 2i + 1.
    uint8_t pairs[(Pegs + 1) / 2][block_lanes];
    for (int lane = 0; lane < block_lanes; ++lane) {
      const auto high = static_cast<uint32_t>(bits[lane] >> 32);
      for (int i = 0; 2 * i < Pegs; ++i)
        pairs[i][lane] = i < 4 ? high >> (24 - 8 * i) : bits[lane] >> 24;
    }
    for (int lane = 0; lane < block_lanes; lane += width) {
      Bytes pegs[Pegs];
      for (int peg = 0; peg < Pegs; ++peg) {
        const Bytes pair = load(pairs[peg / 2] + lane);
        pegs[peg] = peg % 2 == 0 ? high_nibble(pair) : low_nibble(pair);
        store(block + peg * block_lanes + lane, pegs[peg]);
      }
      for (int color = 0; color < colors; ++color) {
        Bytes copies = splat(0);
        for (const Bytes& peg : pegs) copies = copies - equal(peg, splat(color));
        store(block + (Pegs + color) * block_lanes + lane, copies);
      }
    }
    block += (Pegs + colors) * block_lanes;
  }
}

inline void transpose(Board board, const Code* codes, size_t count, uint8_t* blocks) {
  with_pegs(board.pegs, [&]<int Pegs>() { transpose<Pegs>(board.colors, codes, count, blocks); });
}

template <int Pegs>
void replies(Board board, Code code, Planes others, uint8_t* numbers) {
  // A color's count stands at its last peg only, so that each color adds its minimum once.
  Bytes pegs[Pegs];
  Bytes copies[Pegs];
  size_t count_plane[Pegs];
  std::uint64_t tally = 0;
  for (int peg = 0; peg < Pegs; ++peg) tally += std::uint64_t{1} << 4 * peg_of(code, peg);
  tally &= ~(std::uint64_t{15} << 4 * blank);
  for (int peg = Pegs - 1; peg >= 0; --peg) {
    const int color = peg_of(code, peg);
    pegs[peg] = splat(color == blank ? 0xff : color);
    copies[peg] = splat(static_cast<int>(tally >> 4 * color) & 15);
    count_plane[peg] = color == blank ? 0 : (Pegs + color) * block_lanes;
    tally &= ~(std::uint64_t{15} << 4 * color);
  }
  const Table first_reply = load_table(first_replies);
  for (size_t index = 0; index < whole_blocks(others.count); index += width) {
    const uint8_t* const lanes = others.bytes + lane_offset(board, index);
    Bytes black = splat(0);
    Bytes overlap = splat(0);
    for (int peg = 0; peg < Pegs; ++peg) {
      black = black - equal(load(lanes + peg * block_lanes), pegs[peg]);
      overlap = overlap + least(load(lanes + count_plane[peg]), copies[peg]);
    }
    store(numbers + index, lookup(first_reply, board.exact ? splat(Pegs) : overlap) + black);
  }
}

inline void replies(Board board, Code code, Planes others, uint8_t* numbers) {
  with_pegs(board.pegs, [&]<int Pegs>() { replies<Pegs>(board, code, others, numbers); });
}

[[gnu::always_inline]] inline void overlaps(Board board, const Slots& slots, Planes others,
                                            uint8_t* out, uint32_t* counts) {
  const size_t lanes = whole_blocks(others.count);
  for (size_t index = 0; index < lanes; index += width) {
    const uint8_t* const planes = others.bytes + lane_offset(board, index);
    Bytes overlap = splat(board.exact ? board.pegs : 0);
    for (int slot = 0; slot < slots.count && !board.exact; ++slot) {
      if (slots.color[slot] == blank) continue;
      overlap = overlap + least(load(planes + (board.pegs + slots.color[slot]) * block_lanes),
                                splat(slots.copies[slot]));
    }
    store(out + index, overlap);
  }
  if (counts == nullptr) return;
  // The padding has overlap 0, or under exact feedback the top one, so that count is what remains.
  const int padding = board.exact ? board.pegs : 0;
  counts[padding] = static_cast<uint32_t>(others.count);
  for (int overlap = 0; overlap <= board.pegs; ++overlap) {
    if (overlap == padding) continue;
    const Bytes wanted = splat(overlap);
    uint32_t count = 0;
    for (size_t index = 0; index < lanes; index += width) {
      count += count_true(equal(load(out + index), wanted));
    }
    counts[overlap] = count;
    counts[padding] -= count;
  }
}

/// Turns each reply into one bit, ORs them, and counts bits at the end.
template <int Pegs>
Bytes classes_in_lanes(Board board, const uint8_t* guesses, Planes secrets) {
  board.pegs = Pegs;
  Bytes seen[reply_planes(Pegs)];
  for (Bytes& bits : seen) bits = splat(0);
  const size_t end = board.exact ? 0 : (Pegs + board.colors) * block_lanes;
  for (size_t index = 0; index < secrets.count; ++index) {
    const uint8_t* const secret = secrets.bytes + lane_offset(board, index);
    Bytes overlap = splat(board.exact ? Pegs : 0);
    for (size_t at = Pegs * block_lanes; at < end; at += block_lanes)
      overlap = overlap + least(load(guesses + at), splat(secret[at]));
    Bytes reply = lookup(load_table(first_replies), overlap);
    for (int at = 0; at < Pegs * block_lanes; at += block_lanes)
      reply = reply - equal(load(guesses + at), splat(secret[at]));
    for (int p = 0; p < reply_planes(Pegs); ++p) seen[p] = seen[p] | reply_bit<Pegs>(reply, p);
  }
  Bytes classes = splat(0);
  for (const Bytes& bits : seen) classes = classes + count_bits(bits);
  return classes;
}

inline void count_classes(Board board, Planes guesses, Planes secrets, uint8_t* classes) {
  with_pegs(board.pegs, [&]<int Pegs>() {
    for (size_t index = 0; index < guesses.count; index += width) {
      const uint8_t* const lanes = guesses.bytes + lane_offset(board, index);
      store(classes + index, classes_in_lanes<Pegs>(board, lanes, secrets));
    }
  });
}

}  // namespace
}  // namespace mastermind::kernel
