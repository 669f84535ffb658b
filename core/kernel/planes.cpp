#include "core/kernel/planes.hpp"

#include <algorithm>
#include <utility>

namespace mastermind::kernel {

Board board_of(const Rules& rules) {
  return {rules.pegs, rules.colors, rules.feedback == Feedback::Exact};
}

Reply reply_of(Board board, int number, bool by_hole) {
  if (by_hole) {
    Reply reply;
    for (int hole = 1; number != 0; number /= 3, hole *= 2) {
      if (number % 3 == 0) continue;
      ++(number % 3 == 2 ? reply.black : reply.white);
      (number % 3 == 2 ? reply.black_holes : reply.white_holes) |= hole;
    }
    return reply;
  }
  int overlap = 0;
  while (reply_number(overlap + 1, 0) <= number) ++overlap;
  const int black = number - reply_number(overlap, 0);
  return {.black = static_cast<std::uint8_t>(black),
          .white = static_cast<std::uint8_t>(board.exact ? 0 : overlap - black)};
}

Profile profile_of(Code code, int pegs) {
  Profile profile{};
  std::ranges::fill(profile.pegs, blank);
  for (int peg = 0; peg < pegs; ++peg) {
    profile.pegs[peg] = static_cast<std::uint8_t>(code[peg]);
    ++profile.copies[code[peg]];
  }
  return profile;
}

void PlaneBuffer::assign(const Kernels& kernels, Board board, std::span<const Code> codes) {
  count_ = codes.size();
  std::uint8_t* const bytes =
      aligned_room_for(bytes_, padded(count_) * (board.pegs + board.colors));
  offset_ = bytes - bytes_.data();
  kernels.transpose(board, codes.data(), count_, bytes);
}

const std::uint32_t* spread(Board board, std::span<const Code> secrets,
                            std::vector<std::uint32_t>& buffer) {
  const int words = spread_width(board.pegs);
  std::uint32_t* word = room_for(buffer, secrets.size() * words);
  for (const Code secret : secrets) {
    for (int peg = 0; peg < words; ++peg) *word++ = secret[peg] * 0x01010101U;
  }
  return buffer.data();
}

void GroupBuffer::assign(const Kernels& kernels, Board board, std::span<const Code> secrets) {
  kernels_ = &kernels;
  pegs_ = board.pegs;
  count_ = secrets.size();
  groups_.spread = spread(board, secrets, spread_);
  groups_.order = room_for(order_, secrets.size());
}

const Groups& GroupBuffer::group(const std::uint8_t* overlaps, const std::uint32_t* counts) {
  for (int overlap = 0; overlap <= pegs_; ++overlap) {
    groups_.begin[overlap] = overlap == 0 ? 0 : groups_.end[overlap - 1];
    groups_.end[overlap] = groups_.begin[overlap] + counts[overlap];
  }
  kernels_->order_by_overlap(pegs_, overlaps, count_, counts, order_.data());
  return groups_;
}

void MaskBuffer::assign(const Kernels& kernels, Board board, Planes secrets) {
  kernels_ = &kernels;
  board_ = board;
  secrets_ = secrets;
  serves_ = kernels.has_masks(board, secrets.count);
  has_colors_ = false;
}

const Groups& MaskBuffer::group(const Slots& slots) {
  if (!std::exchange(has_colors_, true)) {
    const std::size_t planes = padded(secrets_.count) / block_lanes * board_.pegs;
    room_for(overlaps_, planes * Masks::overlap_words);
    kernels_->mask_colors(board_, secrets_, room_for(colors_, planes * Masks::color_words));
  }
  kernels_->mask_overlaps(board_, slots, secrets_, overlaps_.data(), groups_.end);
  return groups_;
}

}  // namespace mastermind::kernel
