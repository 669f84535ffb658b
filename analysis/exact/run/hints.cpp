#include "analysis/exact/run/hints.hpp"

namespace mastermind::exact {
namespace {

constexpr std::size_t hint_bytes = 12;

}  // namespace

std::uint64_t fingerprint_of(const Game& game, std::span<const Code> codes, int left) {
  const kernel::Board board = game.board;
  const Census census = census_of(game.kernels, board.pegs, codes);
  std::array<std::uint64_t, kernel::most_pegs> of_peg{};
  std::array<std::uint64_t, 16> of_color{};
  for (int peg = 0; peg < board.pegs; ++peg) {
    for (int color = 0; color < board.colors; ++color) {
      of_peg[peg] += mix(census.count[peg][color]);
      of_color[color] += mix(census.count[peg][color]);
    }
  }
  std::array<std::array<std::uint64_t, 16>, kernel::most_pegs> weight;
  for (int peg = 0; peg < board.pegs; ++peg) {
    for (int color = 0; color < board.colors; ++color) {
      const std::uint64_t count = census.count[peg][color];
      weight[peg][color] =
          mix(count + of_peg[peg] + 3 * (game.pegwise ? mix(count) : of_color[color]));
    }
  }
  std::uint64_t fingerprint = mix(left >= std::ssize(codes) ? uncapped : left);
  for (const Code code : codes) {
    std::uint64_t sum = 0;
    for (int peg = 0; peg < board.pegs; ++peg) sum += weight[peg][code[peg]];
    fingerprint += mix(sum);
  }
  return fingerprint;
}

std::string to_bytes(std::span<const Hint> hints) {
  std::string bytes;
  bytes.reserve(hint_bytes * hints.size());
  for (const Hint hint : hints) {
    for (int i = 0; i < 8; ++i) bytes += static_cast<char>(hint.fingerprint >> 8 * i);
    for (int i = 0; i < 4; ++i) bytes += static_cast<char>(hint.lower >> 8 * i);
  }
  return bytes;
}

void Hints::add(std::string_view bytes) {
  const auto take = [&](int count) {
    std::uint64_t number = 0;
    for (int i = 0; i < count; ++i) number |= std::uint64_t{std::uint8_t(bytes[i])} << 8 * i;
    bytes.remove_prefix(count);
    return number;
  };
  while (bytes.size() >= hint_bytes) add(Hint{take(8), static_cast<Total>(take(4))});
}

void Hints::add(Hint hint) {
  const std::scoped_lock lock(mutex_);
  list_.push_back(hint);
}

std::vector<Hint> Hints::from(std::size_t first) const {
  const std::scoped_lock lock(mutex_);
  return {list_.begin() + static_cast<std::ptrdiff_t>(first), list_.end()};
}

}  // namespace mastermind::exact
