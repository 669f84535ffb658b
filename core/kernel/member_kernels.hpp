#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/wide.hpp"

// Picks the members of many classes out of one set, a class in each lane. A lookup reaches a *page*
// of 16 secrets, so each lane keeps a bit for each secret and takes its pages in turn.
namespace mastermind::kernel {
namespace {
namespace wide {

/// One code of each class, two pegs to a byte, the first of them high.
template <int Pegs>
struct PegPairs {
  Bytes of[(Pegs + 1) / 2];
};

/// The place of a nibble's lowest bit, as a byte's low nibble and as its high one.
constexpr uint8_t lowest_places[2][16] = {{7, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0},
                                          {7, 4, 5, 4, 6, 4, 5, 4, 7, 4, 5, 4, 6, 4, 5, 4}};

/// Who belongs to each of up to run_width classes.
class Rosters {
 public:
  Rosters(Scored set, const Class* classes, size_t count) : pages_((set.secrets.count + 15) / 16) {
    for (size_t i = 0; i < count; ++i) sizes_[i] = classes[i].size;
    for (size_t first = 0; first < set.secrets.count; first += 128) {
      alignas(64) uint32_t rows[run_width][4];
      for (size_t i = 0; i < sizeof rows; i += width)  // An initializer takes twice as long.
        store(reinterpret_cast<uint8_t*>(rows) + i, splat(0));
      // The first block stands in for those past the set, whose bits are never read.
      size_t blocks[4];
      for (size_t j = 0; j < 4; ++j) {
        const size_t block = first + j * block_lanes;
        blocks[j] = block < set.secrets.count ? block : first;
      }
      for (size_t i = 0; i < count; ++i) {
        const uint8_t* const numbers = set.numbers + classes[i].guess * set.stride;
        const kernel::Bytes wanted = kernel::splat(classes[i].number);
        for (size_t j = 0; j < 4; ++j) rows[i][j] = lanes_with(numbers + blocks[j], wanted);
      }
      for (size_t lane = 0; lane < run_width; lane += block_lanes)
        transpose_rows(rows + lane, bits_ + first / 8, lane);
    }
  }

  Bytes sizes(size_t lane) const { return load(sizes_ + lane); }

  /// Writes the first `size` members of the classes from this lane on. A class that has run out
  /// repeats its last.
  template <int Pegs>
  void call_members(Board board, Planes secrets, size_t lane, int size,
                    PegPairs<Pegs>* members) const {
    constexpr int pairs = (Pegs + 1) / 2;
    // Each page's table is XORed with the one before, so those up to a page add up to its own.
    uint8_t tables[most_pages][pairs][16];
    Bytes before[most_pages];  // How many members the earlier pages have.
    Bytes sum = splat(0);
    uint8_t last[pairs][16] = {};
    for (size_t page = 0; page < pages_; ++page) {
      before[page] = sum;
      sum = sum + count_bits(load(bits_[2 * page] + lane)) +
            count_bits(load(bits_[2 * page + 1] + lane));
      const uint8_t* const pegs = secrets.bytes + lane_offset(board, 16 * page);
      for (int pair = 0; pair < pairs; ++pair) {
        for_sixteen([&](int i) {
          const uint8_t* const peg = pegs + 2 * pair * block_lanes + i;
          const auto both = static_cast<uint8_t>(peg[0] << 4 | peg[block_lanes]);
          tables[page][pair][i] = both ^ last[pair][i];
          last[pair][i] = both;
        });
      }
    }
    const Bytes final = sizes(lane) - splat(1);
    Bytes low = splat(0);  // The members that are left on the present page.
    Bytes high = splat(0);
    for (int i = 0; i < size; ++i) {
      const Bytes rank = least(splat(i), final);
      for (size_t page = 0; page < pages_; ++page) {
        const Bytes opens = equal(before[page], rank);
        low = low | (opens & load(bits_[2 * page] + lane));
        high = high | (opens & load(bits_[2 * page + 1] + lane));
      }
      const Bytes is_high = equal(low, splat(0));
      const Bytes some = low | (is_high & high);
      const Bytes place = least(lookup(load_table(lowest_places[0]), some & splat(15)),
                                lookup(load_table(lowest_places[1]), high_nibble(some))) |
                          (is_high & splat(8));
      const Bytes taken = some & (splat(0) - some) & is_above(final, rank);
      high = high ^ (taken & is_high);
      low = low & (low ^ taken);
      PegPairs<Pegs> code;
      for (Bytes& pair : code.of) pair = splat(0);
      for (size_t page = 0; page < pages_; ++page) {
        const Bytes index = place | is_above(before[page], rank);
        for (int pair = 0; pair < pairs; ++pair)
          code.of[pair] = code.of[pair] ^ lookup(load_table(tables[page][pair]), index);
      }
      members[i] = code;
    }
  }

 private:
  static constexpr size_t most_pages = most_selected / 16;
  using Plane = uint8_t[run_width];

  static uint32_t lanes_with(const uint8_t* numbers, kernel::Bytes wanted) {
    uint32_t lanes = 0;
    for (int lane = 0; lane < block_lanes; lane += kernel::width)
      lanes |= true_lanes(kernel::equal(kernel::load(numbers + lane), wanted)) << lane;
    return lanes;
  }

  /// Turns a block of rows into a plane for each of their 16 bytes.
  static void transpose_rows(const uint32_t (*rows)[4], Plane* planes, size_t lane) {
#if defined(MASTERMIND_KERNEL_avx2) || defined(MASTERMIND_KERNEL_avx512)
    __m256i some[16];
    for (int i = 0; i < 16; ++i) {
      some[i] = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(rows[i + 16]),
                                    reinterpret_cast<const __m128i*>(rows[i]));
    }
    transpose_halves(some);
    for (int i = 0; i < 16; ++i) kernel::store(planes[i] + lane, some[i]);
#else
    for (int i = 0; i < 16; ++i) {
      for (int row = 0; row < block_lanes; ++row)
        planes[i][lane + row] = rows[row][i / 4] >> i % 4 * 8;
    }
#endif
  }

  size_t pages_;
  alignas(64) Plane sizes_ = {};
  alignas(64) Plane bits_[2 * most_pages];
};

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
