#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <mastermind/position.hpp>

#include "analysis/exact/bounds/counting.hpp"
#include "analysis/exact/pruning.hpp"
#include "core/kernel/multisets.hpp"
#include "core/kernel/planes.hpp"

namespace mastermind::exact {

/// A secret's index in its Game. Sets of them are always in ascending order.
using Id = std::uint32_t;
using Ids = std::span<const Id>;

/// The size of any table indexed by reply number.
inline constexpr int most_reply_numbers = 243;

std::uint64_t variant_of(const Rules& rules, bool consistent);

/// Everything that the rules mean to the search, which never reads them itself. It does not change.
class Game {
 public:
  /// `secrets` must not be empty. The table behind the breadth bound is left out if it would take
  /// more than `table_bytes`.
  Game(const Rules& rules, std::span<const Code> secrets, bool consistent, Kernel kernel,
       Pruning pruning = {}, std::size_t table_bytes = std::size_t{1} << 26);

  const kernel::Kernels& kernels;
  const kernel::Board board;
  const kernel::Multisets guesses;
  const Pruning pruning;
  const bool consistent;  ///< Only members of a set may be guessed.
  const bool positional;  ///< Replies have a mark for each hole, and only one kernel takes them.
  const bool blanks;
  const bool repeats;  ///< A guess may repeat a color.
  const bool pegwise;  ///< The symmetry of pegwise.hpp holds, and is used.

  /// Equal for two games just if every set costs the same in both.
  const std::uint64_t variant;

  Ids all() const { return all_; }
  Code secret(Id id) const { return secrets_[id]; }

  std::uint32_t multiset_index(Id id) const { return multisets_[id]; }
  const kernel::Multiset& multiset(Id id) const { return guesses[multisets_[id]]; }

  int reply_count() const { return win_ + 1; }
  int win() const { return win_; }
  Reply reply(int number) const { return replies_[number]; }
  int overlap_of(int number) const { return overlaps_[number]; }
  /// At least as many as the replies, the win included, that have this overlap.
  int replies_with(int overlap) const { return replies_with_[overlap]; }

  /// On few pegs a multiset has few guesses and a set is quick to search, so the dearer rules cost
  /// more than they save.
  bool is_light() const { return board.pegs <= pruning.most_light_pegs; }

  /// The fanout that any set has.
  Fanout widest() const;
  /// What is left of a set's fanout for its secrets that have one overlap with some guess.
  Fanout of_group(Fanout fanout, int overlap) const {
    fanout.tighten(nearness_[overlap].member, nearness_[overlap].any);
    return fanout;
  }
  Floor floor(Fanout fanout, int left) const {
    return pruning.counting ? Floor(fanout, left) : Floor(left);
  }

  /// Only if there are runs(). A long cap counts as none.
  HingeTable hinges(int left) const {
    return {&hinges_[std::min(left, long_cap) * fanouts_ * fanouts_], fanouts_};
  }

  /// The runs of multisets in an overlap row, or 0 if there are no such rows.
  std::size_t runs() const { return runs_; }
  const std::uint8_t* overlap_row(Id id) const { return rows_ + row_numbers_[id] * row_size_; }

  /// The same overlaps as bytes, in whole blocks, if there was room for those too.
  bool has_byte_rows() const { return !byte_rows_.empty(); }
  const std::uint8_t* byte_row(Id id) const {
    return &byte_rows_[row_numbers_[id] * kernel::padded(guesses.size(), kernel::most_lanes)];
  }

  /// A guess at the total of a set of this size, in sixteenths. It orders the work and proves
  /// nothing.
  std::int64_t estimate(std::size_t size) const {
    return size < estimates_.size() ? estimates_[size] : compute_estimate(size);
  }
  /// The sum of that for so many secrets with one overlap, if a guess splits them about evenly.
  std::int64_t estimate_of_group(int overlap, std::uint32_t size) const {
    return size < group_estimates_[overlap].size() ? group_estimates_[overlap][size]
                                                   : compute_group_estimate(overlap, size);
  }
  /// The estimates for Kernels::price, on a set of up to kernel::most_hinged secrets. Its classes'
  /// estimates add up to no more than its own.
  kernel::Costs estimates(std::size_t size) const {
    return {estimates_.data(), estimates_[size] < 65000 ? small_estimates_.data() : nullptr};
  }
  /// The sum of estimates over a guess's classes besides the win.
  template <typename Count>
  std::int64_t estimate(const Count* sizes, std::size_t stride) const {
    std::int64_t sum = 0;
#pragma GCC unroll 4
    for (int reply = 0, end = win(); reply < end; ++reply) sum += estimate(sizes[reply * stride]);
    return sum;
  }

 private:
  static constexpr int long_cap = 8;

  void make_hinges();
  void number_replies();
  void make_overlap_rows(const std::vector<std::uint32_t>& starts, std::size_t table_bytes);
  std::int64_t compute_estimate(std::size_t size) const;
  std::int64_t compute_group_estimate(int overlap, std::uint32_t size) const;

  std::vector<Code> secrets_;  ///< By multiset, so that a set's equal multisets stand together.
  std::vector<std::uint16_t> multisets_;
  std::vector<Id> all_;
  std::vector<Reply> replies_;
  int win_ = 0;
  std::array<std::uint8_t, most_reply_numbers> overlaps_{};
  std::array<int, kernel::most_pegs + 1> replies_with_{};
  std::array<Fanout, kernel::most_pegs + 1> nearness_{};  ///< By overlap.
  std::size_t fanouts_ = 0;  ///< How many values each part of one can have.
  std::vector<kernel::Hinges> hinges_;
  std::size_t runs_ = 0;
  std::vector<std::uint8_t> row_bytes_;
  std::uint8_t* rows_ = nullptr;
  std::size_t row_size_ = 0;
  std::vector<std::uint8_t> byte_rows_;
  std::vector<std::uint16_t> row_numbers_;
  std::vector<std::uint32_t> estimates_;
  std::array<std::uint16_t, 128> small_estimates_{};
  std::array<std::array<std::int32_t, 128>, kernel::most_pegs + 1> group_estimates_{};
};

}  // namespace mastermind::exact
