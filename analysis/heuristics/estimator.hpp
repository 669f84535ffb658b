#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/heuristics/block_splitter.hpp"
#include "analysis/heuristics/model.hpp"
#include "analysis/partition/splitter.hpp"
#include "core/kernel/planes.hpp"

namespace mastermind::heuristics {

/// Weighs guesses on one set of secrets: the model's cost of the classes that they leave.
class Estimator {
 public:
  Estimator(const Rules& rules, const kernel::Kernels& kernels, const Model& model);

  void assign(std::span<const Code> secrets);

  /// Writes the weights of up to 32 guesses, with room for 32. `block` is their transposed form, or
  /// null.
  void weigh(std::span<const Code> guesses, const std::uint8_t* block, std::uint32_t* weights);

  /// The moves are the changes of one peg and the swaps of two.
  std::size_t count_moves() const { return move_count_; }
  /// The guess that a move makes, which may be illegal or no different.
  Code apply(Code center, std::size_t move) const;
  /// The pegs that a move changes, as bits.
  unsigned pegs_of(std::size_t move) const;
  /// The weight of every move from a guess. They last until the next call.
  const std::uint32_t* weigh_moves(Code center);

 private:
  struct Known {
    Code guess;
    std::uint64_t turn = 0;  ///< The call of assign() for which the weight holds.
    std::uint32_t weight = 0;
  };

  template <typename Write>
  void weigh_block(const Write& write, std::uint32_t* weights);
  void weigh_sizes(kernel::Sizes sizes, std::uint32_t* weights);
  const std::uint32_t* weigh_positional_moves(Code center);

  const kernel::Kernels& kernels_;
  const Model& model_;
  kernel::Board board_;
  bool positional_;
  BlockSplitter blocks_;
  Splitter splitter_;
  kernel::PlaneBuffer secrets_;
  std::vector<kernel::Moves> moves_;
  std::size_t move_count_ = 0;
  std::vector<std::uint8_t> center_numbers_;
  std::vector<std::uint32_t> weights_;

  // For positional feedback.
  std::uint64_t turn_ = 0;
  std::vector<Known> known_;
  std::vector<Code> fresh_;
  std::vector<std::size_t> fresh_moves_;
};

}  // namespace mastermind::heuristics
