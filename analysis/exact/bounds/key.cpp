#include "analysis/exact/bounds/key.hpp"

namespace mastermind::exact {

void rank(const std::uint64_t* values, int count, std::uint8_t* ranks) {
  for (int i = 0; i < count; ++i) {
    int below = 0;
    for (int j = 0; j < i; ++j) below += values[j] <= values[i] ? 1 : 0;
    for (int j = i + 1; j < count; ++j) below += values[j] < values[i] ? 1 : 0;
    ranks[i] = static_cast<std::uint8_t>(below);
  }
}

Census::Census(kernel::Board board, std::span<const Code> codes) {
  for (const Code code : codes) {
    for (int peg = 0; peg < board.pegs; ++peg) ++count[peg][code[peg]];
  }
  for (int color = 0; color < board.colors; ++color) {
    std::uint64_t column = 0;
    for (int peg = 0; peg < board.pegs; ++peg) {
      column += (std::uint64_t{count[peg][color]} + 1000) * count[peg][color];
    }
    for (int peg = 0; peg < board.pegs; ++peg) {
      signature[peg] += mix(column << 24 | count[peg][color]);
    }
  }
}

Relabeling Relabeling::inverse() const {
  Relabeling back;
  for (std::size_t i = 0; i < place.size(); ++i)
    back.place[place[i]] = static_cast<std::uint8_t>(i);
  for (std::size_t i = 0; i < color.size(); ++i)
    back.color[color[i]] = static_cast<std::uint8_t>(i);
  return back;
}

Relabeling Relabeling::then(const Relabeling& next) const {
  Relabeling both;
  for (std::size_t i = 0; i < place.size(); ++i) both.place[i] = next.place[place[i]];
  for (std::size_t i = 0; i < color.size(); ++i) both.color[i] = next.color[color[i]];
  return both;
}

Relabeling canonical_relabeling(kernel::Board board, std::span<const Code> codes) {
  const Census census(board, codes);
  Relabeling relabeling;
  rank(census.signature.data(), board.pegs, relabeling.place.data());
  std::array<std::uint64_t, 16> columns{};
  for (int peg = 0; peg < board.pegs; ++peg) {
    const std::uint64_t weight = mix(relabeling.place[peg]);
    for (int color = 0; color < board.colors; ++color) {
      columns[color] += weight * census.count[peg][color];
    }
  }
  rank(columns.data(), board.colors, relabeling.color.data());
  return relabeling;
}

Key key_of(int pegs, std::span<const Code> codes, const Relabeling& relabeling, int left) {
  // A code of at most ten pegs has its low bits clear, so no image equals `left`.
  Key key{mix(left + 1), other_mix(left + 1)};
  for (const Code code : codes) key.add(relabeling(code, pegs).bits);
  return key;
}

}  // namespace mastermind::exact
