#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/rules.hpp>

#include "core/kernel/planes.hpp"

namespace mastermind::heuristics {

/// Splits one set of at most `most_weighed` secrets by blocks of any guesses. Only split() and
/// split_marks() take positional feedback, up to `most_marked_pegs`.
class BlockSplitter {
 public:
  BlockSplitter(const Rules& rules, const kernel::Kernels& kernels)
      : kernels_(kernels),
        board_(kernel::board_of(rules)),
        positional_(rules.feedback == Feedback::Positional) {}

  void assign(std::span<const Code> secrets) {
    count_ = secrets.size();
    std::ranges::transform(secrets, kernel::room_for(profiles_, count_),
                           [&](Code secret) { return kernel::profile_of(secret, board_.pegs); });
  }
  std::span<const kernel::Profile> secrets() const { return {profiles_.data(), count_}; }

  /// The transposed block of up to 32 guesses, which lasts until the next call.
  const std::uint8_t* transpose(std::span<const Code> guesses) {
    guesses_.assign(kernels_, board_, guesses);
    return guesses_.planes().bytes;
  }

  /// The classes of the replies that `write(first, count, numbers)` gives for each run
  /// of secrets.
  template <typename Write>
  kernel::Sizes tally(const Write& write) {
    for (std::size_t first = 0; first < count_; first += kernel::tally_secrets) {
      const std::size_t count = std::min(kernel::tally_secrets, count_ - first);
      write(first, count, numbers_);
      kernels_.tally(board_, numbers_, count, first > 0, sizes_);
    }
    return kernel::rows_of(board_, sizes_);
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

  /// The classes of the first lanes of a transposed block. Like all sizes, they last until the next
  /// call.
  kernel::Sizes split(const std::uint8_t* block, std::size_t lanes) {
    constexpr std::uint8_t themselves[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return positional_ ? split_marks(themselves, block, lanes) : tally(replies_to(block));
  }
  /// The positional classes of a block that holds indexes into `colors`.
  kernel::Sizes split_marks(const std::uint8_t* colors, const std::uint8_t* block,
                            std::size_t lanes) {
    return kernels_.split_marks(board_, colors, block, lanes, profiles_.data(), count_, sizes_);
  }

 private:
  const kernel::Kernels& kernels_;
  kernel::Board board_;
  bool positional_;
  std::vector<kernel::Profile> profiles_;
  std::size_t count_ = 0;
  kernel::PlaneBuffer guesses_;
  alignas(32) std::uint8_t numbers_[kernel::tally_secrets * kernel::block_lanes];
  alignas(32) std::uint16_t sizes_[kernel::most_rows * kernel::block_lanes];
  alignas(32) std::uint8_t merits_[kernel::block_lanes];
};

}  // namespace mastermind::heuristics
