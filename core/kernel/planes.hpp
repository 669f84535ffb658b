#pragma once

#include <span>
#include <vector>

#include <mastermind/kernel.hpp>
#include <mastermind/reply.hpp>

#include "core/kernel/kernels.hpp"

namespace mastermind::kernel {

/// The kernels for an instruction set. Throws Error if it cannot run here.
const Kernels& kernels_for(Kernel kernel);

Board board_of(const Rules& rules);

/// The reply that a kernel's number stands for, or with `by_hole`, one of Kernels::mark_numbers.
Reply reply_of(Board board, int number, bool by_hole = false);

Profile profile_of(Code code, int pegs);

/// The rows that a board uses of sizes[reply][lane].
template <typename Count>
SizesOf<Count> rows_of(Board board, const Count* sizes) {
  return {sizes + lowest_number(board) * block_lanes,
          static_cast<std::size_t>(winning_number(board) - lowest_number(board) + 1)};
}

/// The size of a buffer that kernels write in whole blocks, or in another power of two.
constexpr std::size_t padded(std::size_t count, std::size_t lanes = block_lanes) {
  return (count + lanes - 1) & -lanes;
}

/// Grows a buffer that is used again and again, and never pays to shrink or clear it.
template <typename T>
T* room_for(std::vector<T>& buffer, std::size_t count) {
  if (buffer.size() < count) buffer.resize(count);
  return buffer.data();
}

/// The same, from the start of a cache line.
inline std::uint8_t* aligned_room_for(std::vector<std::uint8_t>& buffer, std::size_t count) {
  std::uint8_t* const bytes = room_for(buffer, count + 63);
  return bytes + -reinterpret_cast<std::uintptr_t>(bytes) % 64;
}

/// Writes secrets in the form of Groups::spread.
const std::uint32_t* spread(Board board, std::span<const Code> secrets,
                            std::vector<std::uint32_t>& buffer);

/// Owns a list of codes in the transposed form.
class PlaneBuffer {
 public:
  void assign(const Kernels& kernels, Board board, std::span<const Code> codes);
  Planes planes() const { return {bytes_.data() + offset_, count_}; }

 private:
  std::vector<std::uint8_t> bytes_;
  std::size_t offset_ = 0;
  std::size_t count_ = 0;
};

/// Owns secrets in the form that Kernels::split reads, and orders them for one multiset at a time.
class GroupBuffer {
 public:
  void assign(const Kernels& kernels, Board board, std::span<const Code> secrets);

  /// Orders the secrets by what Kernels::overlaps wrote for them.
  const Groups& group(const std::uint8_t* overlaps, const std::uint32_t* counts);

 private:
  const Kernels* kernels_ = nullptr;
  int pegs_ = 0;
  std::size_t count_ = 0;
  std::vector<std::uint32_t> spread_;
  std::vector<std::uint32_t> order_;
  Groups groups_{};
};

/// Owns secrets in the form that Kernels::split_by_masks reads, for one multiset at a time.
class MaskBuffer {
 public:
  /// The planes must outlast its use.
  void assign(const Kernels& kernels, Board board, Planes secrets);
  /// Whether it can split those secrets.
  bool serves() const { return serves_; }

  /// The sizes of the groups, which is all of them that may be read.
  const Groups& group(const Slots& slots);
  /// As Kernels::split, for the multiset of the last grouping.
  void split(const Slots& slots, const std::uint8_t* arrangements, std::uint16_t* sizes) const {
    kernels_->split_by_masks(board_.pegs, slots, arrangements,
                             {colors_.data(), overlaps_.data(), secrets_.count}, groups_, sizes);
  }

 private:
  const Kernels* kernels_ = nullptr;
  Board board_{};
  Planes secrets_{};
  bool serves_ = false;
  bool has_colors_ = false;  ///< They are made when first needed.
  std::vector<std::uint32_t> colors_;
  std::vector<std::uint32_t> overlaps_;
  Groups groups_{};
};

}  // namespace mastermind::kernel
