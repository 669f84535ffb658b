#pragma once

#include "core/kernel/breadth_kernels.hpp"
#include "core/kernel/member_kernels.hpp"

// Scores many small classes against themselves, a class in each lane. A pair of members then takes
// some sixty steps for all the classes together. The bounds are proven in exact/bounds/screen.hpp.
namespace mastermind::kernel {
namespace {
namespace wide {

/// For each overlap, a bit of its own. Where there is room, two more mark those up to 1 and 2.
template <int Pegs>
struct OverlapBits {
  static constexpr int top = 1 << Pegs;
  static constexpr int apart = (2 * top | 4 * top) & 255;
  static constexpr int apart_count = Pegs <= 5 ? 2 : 7 - Pegs;
  uint8_t of[16]{};

  constexpr OverlapBits() {
    for (int t = 0; t <= Pegs; ++t)
      of[t] = static_cast<uint8_t>(1 << t | (t <= 1 ? 2 * top : 0) | (t <= 2 ? 4 * top : 0));
  }
};

/// One member of each class. A class that has run out repeats a member.
template <int Pegs, int Colors>
struct Members {
  Bytes pegs[Pegs];
  Bytes seen[reply_planes(Pegs)];  ///< A bit for each reply that it draws.
  Bytes copies[Colors];

  void assign(const PegPairs<Pegs>& code) {
    Bytes own[Pegs];
    for (int peg = 0; peg < Pegs; ++peg) {
      const Bytes pair = code.of[peg / 2];
      pegs[peg] = own[peg] = peg % 2 == 0 ? high_nibble(pair) : pair & splat(15);
    }
    for (int color = 0; color < Colors; color += 2) {
      const Table table = load_table(pair_counters + 16 - color);
      Bytes counts = splat(0);
      for (const Bytes& peg : own) counts = counts + lookup(table, peg);
      copies[color] = counts & splat(15);
      copies[color + 1] = high_nibble(counts);
    }
  }
};

/// Shows member i and those before it the replies that they give each other, and tells `take` of
/// their overlaps.
template <int Pegs, int Colors, typename Take>
[[gnu::always_inline]] inline void exchange_replies(Members<Pegs, Colors>* members, int i,
                                                    Take take) {
  constexpr int planes = reply_planes(Pegs);
  Members<Pegs, Colors> own;
  for (int peg = 0; peg < Pegs; ++peg) own.pegs[peg] = members[i].pegs[peg];
  for (int color = 0; color < Colors; ++color) own.copies[color] = members[i].copies[color];
  for (Bytes& some : own.seen) some = splat(0);
  own.seen[planes - 1] = splat(1 << reply_number(Pegs, Pegs) % 8);
  for (int j = 0; j < i; ++j) {
    Members<Pegs, Colors>& other = members[j];
    Bytes overlap = least(own.copies[0], other.copies[0]);
    for (int color = 1; color < Colors; ++color)
      overlap = kept(overlap + least(own.copies[color], other.copies[color]));
    take(j, overlap);
    Bytes reply = lookup(load_table(first_replies), overlap);
    for (int peg = 0; peg < Pegs; ++peg)
      reply = kept(reply - equal(own.pegs[peg], other.pegs[peg]));
    for (int p = 0; p < planes; ++p) {
      const Table bits = load_table(p % 2 == 0 ? low_bits : high_bits);
      const Bytes bit =
          planes <= 2 ? lookup(bits, reply) : lookup_or_zero(bits, reply - splat(p / 2 * 16));
      own.seen[p] = own.seen[p] | bit;
      other.seen[p] = other.seen[p] | bit;
    }
  }
  for (int p = 0; p < planes; ++p) members[i].seen[p] = own.seen[p];
}

/// ClassBounds::of_others, from a row of OverlapBits for each member.
template <int Pegs>
Bytes bound_others(const Bytes* bits, int size, int stride) {
  using Bits = OverlapBits<Pegs>;
  Bytes broadest = splat(0);
  Bytes apart = splat(0);
  for (int i = 0; i < size; ++i, bits += stride) {
    Tally<Pegs> tally;
    for (int j = 0; j < size; j += 2) tally.count(bits[j], bits[j + 1]);
    // Overlaps from k - 1 on have at least k replies. Only a member can draw the last of the top.
    Bytes breadth = splat(0);
    for (int k = 1; k <= Pegs; ++k) {
      const int overlaps = (k < Pegs ? 2 * Bits::top : Bits::top) - (1 << (k - 1));
      breadth = breadth + count_bits(tally.reached(k) & splat(overlaps));
    }
    broadest = greater(broadest, breadth);
    apart = apart | tally.reached(Pegs);
  }
  return greater(broadest, splat(reply_number(Pegs, 0) - Bits::apart_count) +
                               count_bits(apart & splat(Bits::apart)));
}

template <int Pegs, int Colors>
void bound_lanes(int size, const PegPairs<Pegs>* codes, Bytes sizes, size_t lane,
                 ClassBounds& bounds) {
  static constexpr OverlapBits<Pegs> bits_of;
  const bool bounds_others = Pegs < 8 && size >= reply_number(Pegs, 0);
  const int stride = size + 1;
  Members<Pegs, Colors> members[most_in_class];
  Bytes bits[most_in_class * (most_in_class + 1)];
  for (int i = 0; i < size; ++i) members[i].assign(codes[i]);
  for (int i = 0; i < size; ++i) {
    if (!bounds_others) {
      exchange_replies(members, i, [](int, Bytes) {});
      continue;
    }
    const Bytes exists = equal(least(sizes, splat(i + 1)), splat(i + 1));
    const auto note = [&](int j, Bytes overlap) {
      bits[i * stride + j] = bits[j * stride + i] =
          lookup(load_table(bits_of.of), overlap) & exists;
    };
    exchange_replies(members, i, note);
    note(i, splat(Pegs));
    bits[i * stride + size] = splat(0);
  }
  Bytes most = splat(0);
  for (int i = 0; i < size; ++i) {
    Bytes replies = splat(0);
    for (const Bytes& some : members[i].seen) replies = replies + count_bits(some);
    most = greater(most, replies);
  }
  store(bounds.of_member + lane, most - splat(1));
  store(bounds.of_others + lane, sizes);
  if constexpr (Pegs < 8) {
    if (!bounds_others) return;
    // A small class goes without, so that no bound depends on the classes beside it.
    const Bytes is_small = equal(least(sizes, splat(reply_number(Pegs, 0) - 1)), sizes);
    store(bounds.of_others + lane, least(sizes, bound_others<Pegs>(bits, size, stride) | is_small));
  }
}

inline void bound_classes(Board board, Scored set, const Class* classes, size_t count,
                          ClassBounds& bounds) {
  with_pegs(board.pegs, [&]<int Pegs>() {
    if constexpr (Pegs <= most_class_pegs) {
      const auto bound = board.colors <= 6   ? bound_lanes<Pegs, 6>
                         : board.colors <= 8 ? bound_lanes<Pegs, 8>
                                             : bound_lanes<Pegs, 16>;
      const Rosters rosters(set, classes, count);
      for (size_t lane = 0; lane < count; lane += width) {
        PegPairs<Pegs> codes[most_in_class];
        rosters.call_members(board, set.secrets, lane, classes[lane].size, codes);
        bound(classes[lane].size, codes, rosters.sizes(lane), lane, bounds);
      }
    }
  });
}

}  // namespace wide
}  // namespace
}  // namespace mastermind::kernel
