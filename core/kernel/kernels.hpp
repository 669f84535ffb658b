#pragma once

#include <cstddef>
#include <cstdint>

#include <mastermind/code.hpp>

// The kernels' contract. One source is compiled for each instruction set, and a template shared
// with the rest of the program could be linked in its AVX2 form, so this header has only plain
// data.
//
// A reply's *overlap* is its blacks plus its whites, which depends only on the two codes' multisets
// of colors. Kernels number replies by overlap and then by blacks (see reply_number). Under exact
// feedback every overlap is taken to be the number of pegs.
// Only mark_numbers and split_marks take positional feedback.
namespace mastermind::kernel {

inline constexpr int most_pegs = 10;
inline constexpr int block_lanes = 32;  ///< Kernels work on blocks of this many codes.

inline constexpr int most_lanes = 64;  ///< See Kernels::lanes.

constexpr int reply_number(int overlap, int black) {
  return overlap * (overlap + 1) / 2 + black;
}
inline constexpr int most_replies = reply_number(most_pegs, most_pegs) + 1;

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

/// Secrets as bits, a word for each block of them. A block has 16 words for each peg, with those
/// that have each color there, and a word for each overlap against one multiset.
struct Masks {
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

/// A set of `count` secrets against itself.
struct Crossing {
  int pegs;
  std::size_t count;
  Extent extent;
  /// Member i's reply to j, a number below 64, is at i * extent.members + j. It is safe to read
  /// 128 bytes past the end.
  const std::uint8_t* replies;
  /// A row of zeros, and then rows of Kernels::make_steps against the set's bundles.
  const std::uint8_t* steps;
  /// Where each member's row starts, in step_units. It is safe to read 64 past the end.
  const std::uint16_t* step_rows;
};
inline constexpr std::size_t most_crossed = 1024;
inline constexpr std::size_t step_unit = 32;

/// The members of such a set that Kernels::select would find.
struct Class {
  const std::uint8_t* numbers;
  std::uint8_t number;
  std::uint8_t size;
  std::uint8_t enough;  ///< Kernels::member_classes may stop when it has found this many.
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

constexpr std::size_t step_bytes(int pegs, std::size_t lanes) {
  return (pegs / 8 + 1) * lanes;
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

/// Kernels::tally takes this many secrets at a time.
inline constexpr std::size_t tally_secrets = 255;

/// How many codes of a set have each color at each peg.
struct Census {
  std::uint32_t count[most_pegs][16];
  /// A hash of each peg's counts that no permutation of the colors changes.
  std::uint32_t signature[16];
};

/// Sums of mix() and of other_mix().
struct Hashes {
  std::uint64_t low;
  std::uint64_t high;
};

struct Kernels {
  /// A block's, or those of the widest vector if it has more.
  std::size_t lanes;

  /// Fills the blocks for `count` codes.
  void (*transpose)(Board board, const Code* codes, std::size_t count, std::uint8_t* blocks);

  /// The reply numbers of one code against many, written in whole blocks.
  void (*replies)(Board board, Code code, Planes others, std::uint8_t* numbers);

  /// The same under counts feedback for up to most_alike guesses that share a multiset, in rows of
  /// `stride` bytes (see Extent). Past the secrets, each row holds 255.
  void (*replies_alike)(Board board, const Code* guesses, std::size_t count, Planes secrets,
                        std::size_t stride, std::uint8_t* numbers);

  /// The overlaps of one multiset against many codes, written in whole blocks, and, unless `counts`
  /// is null, how many codes have each overlap from 0 to the number of pegs.
  void (*overlaps)(Board board, const Slots& slots, Planes others, std::uint8_t* overlaps,
                   std::uint32_t* counts);

  /// For each guess, how many different replies the secrets give, written in whole blocks.
  void (*count_classes)(Board board, Planes guesses, Planes secrets, std::uint8_t* classes);

  /// The class sizes, as sizes[reply][lane], of a block of guesses that share a multiset.
  /// `arrangements` has a plane for each peg, holding slots. The narrow form takes up to 65,535
  /// secrets.
  void (*split)(Board board, const Slots& slots, const std::uint8_t* arrangements,
                const Groups& groups, std::uint16_t* sizes);
  void (*split_large)(Board board, const Slots& slots, const std::uint8_t* arrangements,
                      const Groups& groups, std::uint32_t* sizes);

  /// For each secret, where its two rows start in a table of blacks, written in whole blocks.
  void (*find_rows)(Board board, const Slots& slots, Planes secrets, std::uint32_t* rows);
  /// As split(), from such a table. The order holds those rows, with an overrun of zeros for each
  /// group.
  void (*split_by_rows)(int pegs, const std::uint8_t* table, const Groups& groups,
                        std::uint16_t* sizes);

  // These three are null unless the vectors can count bits. Then they are the quickest way to
  // split.
  /// Writes Masks::colors.
  void (*mask_colors)(Board board, Planes secrets, std::uint32_t* masks);
  /// Writes Masks::overlaps, and how many secrets have each overlap.
  void (*mask_overlaps)(Board board, const Slots& slots, Planes secrets, std::uint32_t* masks,
                        std::uint32_t* counts);
  /// As split(), but it reads only the sizes of the groups.
  void (*split_by_masks)(int pegs, const Slots& slots, const std::uint8_t* arrangements,
                         const Masks& masks, const Groups& groups, std::uint16_t* sizes);

  /// For each lane of split()'s sizes, the cost of the classes less the size of the winning one,
  /// plus 1; or 65,535 if it is infinite. `hinges` has an entry for each overlap. It takes up to
  /// most_hinged secrets.
  Weighed (*weigh)(Board board, const std::uint16_t* sizes, const Hinges* hinges, std::uint16_t bar,
                   std::uint16_t* costs);

  /// For the marked lanes of such sizes, the sum of the costs of the classes besides the win.
  void (*price)(int pegs, const std::uint16_t* sizes, std::uint32_t lanes, Costs costs,
                std::uint32_t* sums);
  /// For each marked lane in turn, writes its sizes besides the win, cut at 255, in `stride` bytes.
  /// It may write 64 bytes from the start of each. The sizes must be below 32,768.
  void (*copy_lanes)(int pegs, const std::uint16_t* sizes, std::uint32_t lanes, std::size_t stride,
                     std::uint8_t* out);

  /// The breadths of `lanes` multisets on the secrets with these overlap rows, for counts
  /// feedback. The planes are written in whole words of 64 lanes.
  Breadths (*breadths)(int pegs, const std::uint8_t* const* rows, std::size_t count,
                       std::size_t lanes, std::uint8_t* planes);

  /// A bit for each of 64 bytes that is from `least` to `most`.
  std::uint64_t (*within)(const std::uint8_t* bytes, int least, int most);

  /// Writes the places that hold this number, and up to 64 more that mean nothing, and returns how
  /// many there are. It reads whole runs of 64 places, so those past `count` must hold another.
  /// It takes up to most_crossed.
  std::size_t (*select)(const std::uint8_t* numbers, std::size_t count, int number,
                        std::uint16_t* indexes);

  /// Turns one secret's overlaps against `lanes` multisets (see Extent) into step_bytes() of
  /// *steps*, in a form that only own_breadths() reads.
  void (*make_steps)(int pegs, const std::uint8_t* overlaps, std::size_t lanes,
                     std::uint8_t* steps);
  /// For each class, the greatest breadth among the multisets of its own members.
  void (*own_breadths)(const Crossing& table, const Class* classes, std::size_t count,
                       std::uint8_t* out);
  /// For each class, the most different replies that its members give one of themselves.
  void (*member_classes)(const Crossing& table, const Class* classes, std::size_t count,
                         std::uint8_t* out);

  /// The indexes from 0 to `count`, ordered by the overlaps that overlaps() wrote and counted.
  void (*order_by_overlap)(int pegs, const std::uint8_t* overlaps, std::size_t count,
                           const std::uint32_t* counts, std::uint32_t* order);

  /// For the Kernels::lanes multisets at `offset`, how many secrets have each overlap, as
  /// counts[overlap][lane]. Row i has the overlaps, as bytes, of a bundle of weights[i] secrets.
  void (*count_bundles)(int pegs, const std::uint8_t* const* rows, const std::uint8_t* weights,
                        std::size_t count, std::size_t offset, std::uint16_t* counts);

  /// As weigh(), for such counts: each overlap is one class, and a secret wins if any has the top
  /// overlap.
  void (*weigh_counts)(int pegs, const std::uint16_t* counts, const Hinges* hinges,
                       std::uint16_t* costs);

  /// Writes the summary of a bundle of `count` secrets, from its overlaps against the set's bundles
  /// and, in a row for each of its secrets, their replies to the set's members.
  void (*summarize)(int pegs, Extent extent, const std::uint8_t* overlaps,
                    const std::uint8_t* replies, int count, std::uint8_t* summary);

  /// For the group made of some of a set's bundles, from the summaries of all of them.
  GroupClasses (*group_classes)(int pegs, Extent extent, const std::uint8_t* summaries,
                                const std::uint16_t* bundles, std::size_t count);

  /// Writes the entries for the pegs that there are.
  void (*take_census)(int pegs, const Code* codes, std::size_t count, Census& census);
  /// A new place for each of 16 pegs and a new color for each of 16, in an order that their counts
  /// decide, unless those tie. The ones that the board lacks stay as they are.
  void (*sort_labels)(Board board, const Census& census, std::uint8_t* places,
                      std::uint8_t* colors);
  /// Of the codes with such places and colors.
  Hashes (*hash_images)(int pegs, const Code* codes, std::size_t count, const std::uint8_t* places,
                        const std::uint8_t* colors);

  /// The reply numbers, as numbers[secret][lane], of one block of transposed guesses.
  void (*guess_replies)(Board board, const std::uint8_t* block, const Profile* secrets,
                        std::size_t count, std::uint8_t* numbers);
  /// The same for the guesses that the moves make of `center`, whose own numbers are given.
  void (*move_replies)(Board board, const Profile& center, const Moves& moves,
                       const Profile* secrets, const std::uint8_t* center_numbers,
                       std::size_t count, std::uint8_t* numbers);
  /// For one block of transposed guesses, the weights of the secrets with each overlap, as
  /// counts[overlap][lane]. The weights add up to at most 255.
  void (*count_overlaps)(Board board, const std::uint8_t* block, const Profile* secrets,
                         const std::uint8_t* weights, std::size_t count, std::uint8_t* counts);
  /// For each lane of reply numbers, how many differ, and one more if the win is among them.
  void (*merits)(Board board, const std::uint8_t* numbers, std::size_t count, std::uint8_t* out);
  /// Counts such numbers into sizes[reply][lane], or adds them to it.
  void (*tally)(Board board, const std::uint8_t* numbers, std::size_t count, bool add,
                std::uint16_t* sizes);
  /// For each lane of sizes, the sum of table[size]. The table starts with 0. It may write a
  /// whole block.
  void (*sum_costs)(Sizes sizes, const std::uint32_t* table, std::uint32_t* costs);
  /// Folds each lane of sizes into a score, and returns the least.
  std::uint32_t (*fold)(Fold kind, Sizes sizes, std::uint32_t* scores);
  /// The positional replies to one guess, written in whole blocks. Peg i is digit i in base 3: 2
  /// for black and 1 for white.
  void (*mark_numbers)(Board board, Code guess, Planes secrets, std::uint16_t* numbers);
  /// The positional classes of up to 65,535 secrets, in `room` for most_rows rows. The block has a
  /// plane for each peg of the guesses, holding indexes into the 16 `colors`.
  Sizes (*split_marks)(Board board, const std::uint8_t* colors, const std::uint8_t* block,
                       std::size_t lanes, const Profile* secrets, std::size_t count,
                       std::uint16_t* room);
};

extern const Kernels scalar_kernels;
extern const Kernels sse4_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
extern const Kernels neon_kernels;

}  // namespace mastermind::kernel
