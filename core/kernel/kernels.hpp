#pragma once

#include <mastermind/code.hpp>

#include "core/kernel/forms.hpp"

// The kernels' contract, which every instruction set fulfills. Only mark_numbers and split_marks
// take positional feedback.
namespace mastermind::kernel {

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
  /// As split(), from such tables, for one block or two. Their sizes are block_sizes apart. The
  /// order holds those rows, with an overrun of zeros for each group.
  void (*split_by_rows)(int pegs, const std::uint8_t* tables, int blocks, const Groups& groups,
                        std::uint16_t* sizes);
  /// The most that merits() would give one of a multiset's guesses, on up to most_merited secrets.
  int (*best_merit)(Board board, const Slots& slots, Arranged guesses, Planes secrets);

  /// Whether the next three serve so many secrets. Then they are the quickest way to split.
  bool (*has_masks)(Board board, std::size_t secrets);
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

  /// A bit for each of fewer than 64 bytes that is from `least` to `most`. It may read 64.
  std::uint64_t (*within)(const std::uint8_t* bytes, int count, int least, int most);

  /// Writes the values whose places hold this number, and up to select_overrun more that mean
  /// nothing, and returns how many there are. It reads whole blocks, so the numbers past `count`
  /// must be others.
  std::size_t (*select)(const std::uint8_t* numbers, std::size_t count, int number,
                        const std::uint32_t* values, std::uint32_t* out);

  /// For up to Kernels::lanes classes, largest first, on up to most_class_pegs pegs.
  void (*bound_classes)(Board board, Scored set, const Class* classes, std::size_t count,
                        ClassBounds& bounds);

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
                                const std::uint32_t* bundles, std::size_t count);

  /// Writes the entries for the pegs that there are. The others mean nothing.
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
