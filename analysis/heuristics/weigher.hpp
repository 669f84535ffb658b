#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/heuristics/model.hpp"
#include "analysis/heuristics/sorter.hpp"
#include "core/kernel/planes.hpp"

namespace mastermind::heuristics {

/// Splits one set of at most `most_weighed` secrets by blocks of any guesses. It does not take
/// positional feedback.
class BlockSplitter {
 public:
  BlockSplitter(const Rules& rules, const kernel::Kernels& kernels);

  void assign(std::span<const Code> secrets);
  std::span<const kernel::Profile> secrets() const { return {profiles_.data(), count_}; }

  /// The transposed block of up to 32 guesses, which lasts until the next call.
  const std::uint8_t* transpose(std::span<const Code> guesses);

  /// The sizes[reply][lane] of the replies that `write(first, count, numbers)` gives for each run
  /// of secrets.
  template <typename Write>
  const std::uint16_t* tally(const Write& write) {
    for (std::size_t first = 0; first < count_; first += kernel::tally_secrets) {
      const std::size_t count = std::min(kernel::tally_secrets, count_ - first);
      write(first, count, numbers_);
      kernels_.tally(board_, numbers_, count, first > 0, sizes_);
    }
    return sizes_;
  }

  /// Kernels::merits of those replies, for a single run.
  template <typename Write>
  const std::uint8_t* merits(const Write& write) {
    write(0, count_, numbers_);
    kernels_.merits(board_, numbers_, count_, merits_);
    return merits_;
  }

  /// The `write` of a transposed block.
  auto replies_to(const std::uint8_t* block) const {
    return [this, block](std::size_t first, std::size_t count, std::uint8_t* numbers) {
      kernels_.guess_replies(board_, block, profiles_.data() + first, count, numbers);
    };
  }

 private:
  const kernel::Kernels& kernels_;
  kernel::Board board_;
  std::vector<kernel::Profile> profiles_;
  std::size_t count_ = 0;
  kernel::PlaneBuffer guesses_;
  alignas(32) std::uint8_t numbers_[kernel::tally_secrets * kernel::block_lanes];
  alignas(32) std::uint16_t sizes_[kernel::most_replies * kernel::block_lanes];
  alignas(32) std::uint8_t merits_[kernel::block_lanes];
};

/// Weighs guesses on one set of secrets: the model's cost of the classes that they leave.
class Weigher {
 public:
  Weigher(const Rules& rules, const kernel::Kernels& kernels, const Model& model);

  void assign(std::span<const Code> secrets);

  /// The weights of up to 32 guesses. They last until the next call. A caller that has their
  /// transposed block may pass it.
  const std::uint32_t* weigh(std::span<const Code> guesses, const std::uint8_t* block = nullptr);

  /// The moves are the changes of one peg and the swaps of two.
  std::size_t count_moves() const { return move_count_; }
  /// The guess that a move makes, which may be illegal or no different.
  Code apply(Code center, std::size_t move) const;
  /// The pegs that a move changes, as bits.
  unsigned pegs_of(std::size_t move) const;
  /// The weight of every move from a guess.
  const std::uint32_t* weigh_moves(Code center);

 private:
  template <typename Write>
  void weigh_block(const Write& write, std::uint32_t* weights);
  std::uint32_t weigh_positional(Code guess);

  const kernel::Kernels& kernels_;
  const Model& model_;
  kernel::Board board_;
  bool positional_;
  BlockSplitter splitter_;
  Sorter sorter_;
  kernel::PlaneBuffer secrets_;
  std::vector<kernel::Moves> moves_;
  std::size_t move_count_ = 0;
  std::vector<std::uint8_t> center_numbers_;
  std::vector<std::uint32_t> weights_;
};

}  // namespace mastermind::heuristics
