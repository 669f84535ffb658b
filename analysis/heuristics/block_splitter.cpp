#include "analysis/heuristics/block_splitter.hpp"

namespace mastermind::heuristics {

BlockSplitter::BlockSplitter(const Rules& rules, const kernel::Kernels& kernels)
    : kernels_(kernels),
      board_(kernel::board_of(rules)),
      positional_(rules.feedback == Feedback::Positional) {}

void BlockSplitter::assign(std::span<const Code> secrets) {
  count_ = secrets.size();
  std::ranges::transform(secrets, kernel::room_for(profiles_, count_),
                         [&](Code secret) { return kernel::profile_of(secret, board_.pegs); });
}

const std::uint8_t* BlockSplitter::transpose(std::span<const Code> guesses) {
  guesses_.assign(kernels_, board_, guesses);
  return guesses_.planes().bytes;
}

kernel::Sizes BlockSplitter::split(const std::uint8_t* block, std::size_t lanes) {
  constexpr std::uint8_t themselves[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return positional_ ? split_marks(themselves, block, lanes) : tally(replies_to(block));
}

kernel::Sizes BlockSplitter::split_marks(const std::uint8_t* colors, const std::uint8_t* block,
                                         std::size_t lanes) {
  return kernels_.split_marks(board_, colors, block, lanes, profiles_.data(), count_, sizes_);
}

}  // namespace mastermind::heuristics
