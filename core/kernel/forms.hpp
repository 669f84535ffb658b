#pragma once

#include <cstddef>
#include <cstdint>

// The forms of data that the kernels read and write. One source is compiled for each instruction
// set, and a template shared with the rest of the program could be linked in its AVX2 form, so this
// header has only plain data.
//
// A reply's *overlap* is its blacks plus its whites, which depends only on the two codes' multisets
// of colors. Kernels number replies by overlap and then by blacks (see reply_number). Under exact
// feedback every overlap is taken to be the number of pegs.
namespace mastermind::kernel {

inline constexpr int most_pegs = 10;
inline constexpr int block_lanes = 32;  ///< Kernels work on blocks of this many codes.

inline constexpr int most_lanes = 64;  ///< See Kernels::lanes.

constexpr int reply_number(int overlap, int black) {
  return overlap * (overlap + 1) / 2 + black;
}
inline constexpr int most_replies = reply_number(most_pegs, most_pegs) + 1;

/// Room for the class sizes of a block of guesses, as sizes[reply][lane].
inline constexpr std::size_t block_sizes = std::size_t{most_replies} * block_lanes;

struct Board {
  int pegs;
  int colors;
  bool exact;
};

/// The reply numbers that a board uses run from the lowest to the winning one.
constexpr int lowest_number(Board board) {
  return board.exact ? reply_number(board.pegs, 0) : 0;
}
constexpr int winning_number(Board board) {
  return reply_number(board.pegs, board.pegs);
}

/// Codes transposed. A block has a plane of 32 bytes for each peg, holding its colors, and then
/// one for each color, holding its counts. Lanes past `count` are all blanks.
struct Planes {
  const std::uint8_t* bytes;
  std::size_t count;
};

/// The colors of a guess without their order. A slot is one distinct color, perhaps the blank.
struct Slots {
  int count;
  std::uint8_t color[16];
  std::uint8_t copies[16];
  std::uint8_t digit[16];  ///< For each color, one more than its slot, or 0.
};

/// Secrets ordered by their overlap against one multiset.
struct Groups {
  /// For each secret, spread_width(pegs) words: a peg's color in all four bytes, then zeros.
  const std::uint32_t* spread;
  const std::uint32_t* order;  ///< Indexes of secrets, or their Kernels::find_rows.
  /// Overlap t has order[begin[t]] up to order[end[t]].
  std::uint32_t begin[most_pegs + 1];
  std::uint32_t end[most_pegs + 1];

  constexpr std::uint32_t size(int overlap) const { return end[overlap] - begin[overlap]; }
};

/// Secrets as bits, by their color at each peg and by their overlap against one multiset. The form
/// is the kernel's own, within so many words for each block and peg.
struct Masks {
  static constexpr std::size_t color_words = 32;
  static constexpr std::size_t overlap_words = 8;

  const std::uint32_t* colors;
  const std::uint32_t* overlaps;
  std::size_t count;
};

/// Loops over a few secrets take this many at a step, so they read up to `overrun` past the end.
inline constexpr int secrets_per_step = 5;
inline constexpr int overrun = secrets_per_step - 1;
static_assert(15 % secrets_per_step == 0, "whole steps must fill a nibble");

/// A *table of blacks* has rows of 32 bytes for a block of guesses that share a multiset: first
/// those for the first half of the pegs, and then those for the rest. A secret's blacks are the sum
/// of a row for each half. A peg is a digit of the row's number, the first peg lowest: one more
/// than the slot of its color, or 0 if it has none.
inline constexpr int most_tabled_pegs = 6;
inline constexpr int table_radix = 6;

constexpr int first_half(int pegs) {
  return (pegs + 1) / 2;
}
constexpr int rows_for(int digits) {
  return digits == 0 ? 1 : table_radix * rows_for(digits - 1);
}
constexpr int table_rows(int pegs) {
  return rows_for(first_half(pegs)) + rows_for(pegs - first_half(pegs));
}

/// All the guesses of a multiset, as blocks of arrangements and as a table of blacks for each.
struct Arranged {
  const std::uint8_t* blocks;
  const std::uint8_t* tables;
  std::size_t count;
};

/// Kernels are compiled for a few numbers of pegs, and pad the others.
constexpr int spread_width(int pegs) {
  return pegs <= 4 ? 4 : pegs <= 6 ? pegs : pegs <= 8 ? 8 : 10;
}

/// A convex cost of a class of s secrets: the sum of max(0, s - knot). Above `most` it is infinite.
struct Hinges {
  std::uint16_t knot[3];
  std::uint16_t most;
};

/// A cost for each size of class, from 0.
struct Costs {
  const std::uint32_t* all;
  /// The first 128 again, or null if a sum of them might not fit in 16 bits.
  const std::uint16_t* small;
};

struct Weighed {
  std::uint32_t survivors;      ///< A bit for each lane whose cost is below the bar.
  std::uint16_t least_refuted;  ///< The least of the other costs, or 65,535.
};

/// The most secrets whose costs fit in 16 bits.
inline constexpr int most_hinged = 16000;

/// An *overlap row* tells, for one secret, its overlap against every multiset of a list. For each
/// run of 512 multisets it has a plane of 64 bytes for each overlap, with the bits of those that
/// give it.
inline constexpr int run_lanes = 512;

/// A multiset's *breadth* on a set of secrets is the sum over overlaps of min(secrets with that
/// overlap, replies with that overlap). It is kept as, for each run, this many bit planes, lowest
/// first, and then a plane that marks the multisets of the set's own members.
inline constexpr int breadth_bits = 7;

struct Breadths {
  int own;  ///< The greatest among the members' multisets.
  int any;
};

/// A *bundle* is up to this many secrets with one multiset.
inline constexpr std::uint32_t bundle_secrets = 8;

/// How many bundles and members a set has, each padded to a multiple of Kernels::lanes.
struct Extent {
  std::size_t bundles;
  std::size_t members;
};

/// The largest set that is worth tables of its own, from which Kernels::select picks.
inline constexpr std::size_t most_selected = 1024;
inline constexpr int select_overrun = 8;

/// A set of secrets, and a row of their reply numbers for each of some guesses, as
/// Kernels::replies_alike writes them.
struct Scored {
  Planes secrets;
  const std::uint8_t* numbers;
  std::size_t stride;
};

/// The secrets of such a set that give one of the guesses one reply.
struct Class {
  std::uint16_t guess;
  std::uint8_t number;
  std::uint8_t size;  ///< From 1 to most_in_class.
};
inline constexpr int most_in_class = 48;
inline constexpr int most_class_pegs = 8;

/// For each of some classes, how many classes besides the win a guess can make of it in turn.
struct ClassBounds {
  std::uint8_t of_member[most_lanes];  ///< The most that a member makes.
  std::uint8_t of_others[most_lanes];  ///< A bound for the rest, by breadth and spread.
};

/// A bundle's *summary* has, for each vector of the set's bundles, a plane for each overlap, with
/// how many of its secrets have that overlap. Then for each vector of the set's members it has
/// these planes, with a bit for each reply that one of its secrets gives.
constexpr int reply_planes(int pegs) {
  return reply_number(pegs, pegs) / 8 + 1;
}
constexpr std::size_t summary_bytes(int pegs, Extent extent) {
  return (pegs + 1) * extent.bundles + reply_planes(pegs) * extent.members;
}

/// The classes, besides the win, that guesses make of a group of secrets.
struct GroupClasses {
  int of_member;    ///< The most that one of its members makes.
  int of_multiset;  ///< A bound for every guess that has a member's multiset.
};

/// A code as two tables. Entries past the pegs hold `blank`.
struct Profile {
  std::uint8_t pegs[16];
  std::uint8_t copies[16];
};

/// A block of changes to a guess. Each swaps a peg with its partner or, where it has none, gives it
/// the color of that rank among the other colors, the blank being last.
struct Moves {
  std::uint8_t peg[block_lanes];
  std::uint8_t partner[block_lanes];
  std::uint8_t rank[block_lanes];
};
inline constexpr int no_partner = 15;

/// The classes that a block of guesses makes, as counts[row][lane]. The last row is the win, and
/// any row may be empty.
template <typename Count>
struct SizesOf {
  const Count* counts;
  std::size_t rows;
  std::size_t lanes = block_lanes;  ///< The lanes past these hold sizes of no meaning.
};
using Sizes = SizesOf<std::uint16_t>;

/// Kernels::split_marks takes up to this many pegs, which have the most rows of all.
inline constexpr int most_marked_pegs = 5;
inline constexpr int most_rows = 243;

/// The largest size, the sum of the squared sizes, or the secrets less the classes.
/// SmallSquares is Squares for up to 255 secrets.
enum class Fold { Largest, Squares, Crowding, SmallSquares };

inline constexpr std::size_t most_alike = 64;
inline constexpr std::size_t most_merited = 64;

/// Kernels::tally takes this many secrets at a time.
inline constexpr std::size_t tally_secrets = 255;

/// How many codes of a set have each color at each peg.
struct Census {
  std::uint32_t count[most_pegs][16];
  /// A hash of each peg's counts that no permutation of the colors changes.
  std::uint32_t signature[16];
};

/// Sums over a set of two unrelated hashes of each code.
struct Hashes {
  std::uint64_t low;
  std::uint64_t high;
};

}  // namespace mastermind::kernel
