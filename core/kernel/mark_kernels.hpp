#pragma once

#include "core/kernel/kernels.hpp"
#include "core/kernel/search_kernels.hpp"
#include "core/kernel/simd.hpp"

// Kernels for positional feedback, which marks each peg. The marks of five pegs fit in a byte.
namespace mastermind::kernel {
namespace {

constexpr uint8_t powers[6] = {1, 3, 9, 27, 81, 243};

/// Up to this many secrets, comparing all pairs is quicker than a count for every reply.
constexpr size_t most_paired = 112;

/// A peg that is not black is white while the secret has unmatched pegs of its color.
inline void mark_numbers(Board board, Code guess, Planes secrets, uint16_t* numbers) {
  int color[most_pegs];
  int leader[most_pegs];  // The first peg of the same color.
  for (int peg = 0; peg < board.pegs; ++peg) {
    color[peg] = peg_of(guess, peg);
    leader[peg] = 0;
    while (color[leader[peg]] != color[peg]) ++leader[peg];
  }
  for (size_t first = 0; first < secrets.count; first += block_lanes) {
    uint8_t digits[2][block_lanes];
    for (int lane = 0; lane < block_lanes; lane += width) {
      const uint8_t* const planes = secrets.bytes + lane_offset(board, first + lane);
      Bytes black[most_pegs];
      Bytes spare[most_pegs];
      for (int peg = 0; peg < board.pegs; ++peg) {
        if (color[peg] == blank) continue;
        black[peg] = equal(load(planes + peg * block_lanes), splat(color[peg]));
        if (leader[peg] == peg) spare[peg] = load(planes + (board.pegs + color[peg]) * block_lanes);
        spare[leader[peg]] = spare[leader[peg]] + black[peg];
      }
      Bytes halves[2] = {splat(0), splat(0)};
      for (int peg = 0; peg < board.pegs; ++peg) {
        if (color[peg] == blank) continue;
        const Bytes white = flipped(black[peg] | equal(spare[leader[peg]], splat(0)));
        spare[leader[peg]] = spare[leader[peg]] + white;
        halves[peg / 5] = halves[peg / 5] + (white & splat(powers[peg % 5])) +
                          (black[peg] & splat(2 * powers[peg % 5]));
      }
      for (int half = 0; half < 2; ++half) store(digits[half] + lane, halves[half]);
    }
    for (int lane = 0; lane < block_lanes; ++lane) {
      numbers[first + lane] = digits[0][lane] + 243 * digits[1][lane];
    }
  }
}

/// The same numbers with the guesses in the lanes, as numbers[secret][lane]. Of the secret's pegs
/// of one color, each earlier peg of the guess with that color takes one, and so does each later
/// one that is black.
template <int Pegs>
void guess_marks(const uint8_t* colors, const uint8_t* block, const Profile* secrets, size_t count,
                 uint8_t* numbers) {
  for (int lane = 0; lane < block_lanes; lane += width) {
    Bytes guess[Pegs];
    Bytes same[Pegs][Pegs];
    Bytes rank[Pegs];
    for (int peg = 0; peg < Pegs; ++peg) {
      guess[peg] = lookup(load_table(colors), load(block + peg * block_lanes + lane));
      rank[peg] = splat(1);
      for (int earlier = 0; earlier < peg; ++earlier) {
        same[earlier][peg] = equal(guess[earlier], guess[peg]);
        rank[peg] = rank[peg] - same[earlier][peg];
      }
    }
    for (size_t i = 0; i < count; ++i) {
      const Table copies = load_table(secrets[i].copies);
      Bytes black[Pegs];
      Bytes number = splat(0);
      for (int peg = Pegs - 1; peg >= 0; --peg) {
        black[peg] = equal(guess[peg], splat(secrets[i].pegs[peg]));
        Bytes needed = rank[peg];
        for (int later = peg + 1; later < Pegs; ++later) {
          needed = needed - (same[peg][later] & black[later]);
        }
        const Bytes marked = black[peg] | at_least(lookup(copies, guess[peg]), needed);
        number = number + number + number - marked - black[peg];
      }
      store(numbers + i * block_lanes + lane, number);
    }
  }
}

/// A row for each secret, with the size of its class if it comes first in it, and one for the win.
/// It writes over the three rows that follow the numbers.
inline void pair_marks(uint8_t* numbers, size_t count, int win, uint16_t* __restrict sizes) {
  constexpr size_t together = 4;
  uint8_t bytes[(most_paired + together) * block_lanes];
  for (int lane = 0; lane < block_lanes; lane += width) {
    const auto row = [&](uint8_t* rows, size_t i) { return rows + i * block_lanes + lane; };
    // Until a secret's turn, its row of `bytes` marks where it wins or an earlier one has its
    // reply.
    Bytes wins = splat(0);
    for (size_t i = 0; i < count + together - 1; ++i) {
      if (i >= count) store(row(numbers, i), splat(255));
      const Bytes is_win = equal(load(row(numbers, i)), splat(win));
      wins = wins - is_win;
      store(row(bytes, i), is_win);
    }
    for (size_t i = 0; i < count; i += together) {
      Bytes own[together];
      Bytes size[together];
      const auto compare = [&](size_t j, size_t earlier) {
        const Bytes number = load(row(numbers, j));
        Bytes is_later = load(row(bytes, j));
        for (size_t k = 0; k < earlier; ++k) {
          const Bytes same = equal(own[k], number);
          size[k] = size[k] - same;
          is_later = is_later | same;
        }
        store(row(bytes, j), is_later);
      };
      for (size_t k = 0; k < together; ++k) {
        own[k] = load(row(numbers, i + k));
        size[k] = splat(1);
        compare(i + k, k);
      }
      for (size_t j = i + together; j < count; ++j) compare(j, together);
      for (size_t k = 0; k < together; ++k)
        store(row(bytes, i + k), size[k] & flipped(load(row(bytes, i + k))));
    }
    store(row(bytes, count), wins);
  }
  for (size_t at = 0; at < (count + 1) * block_lanes; ++at) sizes[at] = bytes[at];
}

inline Sizes split_marks(Board board, const uint8_t* colors, const uint8_t* block, size_t lanes,
                         const Profile* secrets, size_t count, uint16_t* __restrict room) {
  const size_t replies = powers[board.pegs];
  uint8_t numbers[(most_paired + 3) * block_lanes];
  const auto write = [&](size_t first, size_t run) {
    with_pegs(board.pegs, [&]<int Pegs>() {
      if constexpr (Pegs <= most_marked_pegs) {
        guess_marks<Pegs>(colors, block, secrets + first, run, numbers);
      }
    });
  };
  if (count <= most_paired) {
    write(0, count);
    pair_marks(numbers, count, static_cast<int>(replies) - 1, room);
    return {room, count + 1, lanes};
  }
  __builtin_memset(room, 0, replies * block_lanes * sizeof *room);
  for (size_t first = 0; first < count; first += most_paired) {
    const size_t run = count - first < most_paired ? count - first : most_paired;
    write(first, run);
    for (size_t lane = 0; lane < lanes; lane += 8) {
      for (size_t i = 0; i < run; ++i) {
        const uint8_t* const row = numbers + i * block_lanes + lane;
        for (size_t at = 0; at < 8; ++at) ++room[size_t{row[at]} * block_lanes + lane + at];
      }
    }
  }
  return {room, replies, lanes};
}

}  // namespace
}  // namespace mastermind::kernel
