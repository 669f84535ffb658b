#include "analysis/exact/bounds/pegwise.hpp"

#include <algorithm>
#include <numeric>

namespace mastermind::exact {
namespace {

/// Writes each value's place in sorted order. Ties go by index.
void rank(const std::uint64_t* values, int count, std::uint8_t* ranks) {
  for (int i = 0; i < count; ++i) {
    int below = 0;
    for (int j = 0; j < i; ++j) below += values[j] <= values[i] ? 1 : 0;
    for (int j = i + 1; j < count; ++j) below += values[j] < values[i] ? 1 : 0;
    ranks[i] = static_cast<std::uint8_t>(below);
  }
}

/// For each peg and color, a hash of the part that it plays in a set, whatever the labels are.
struct Roles {
  std::array<std::array<std::uint64_t, 16>, kernel::most_pegs> of_color{};
  std::array<std::uint64_t, kernel::most_pegs> of_peg{};

  /// Hashes each code from its colors' roles, and adds that to them.
  void refine(kernel::Board board, std::span<const Code> codes) {
    const auto weights = of_color;
    for (const Code code : codes) {
      std::uint64_t sum = 0;
      for (int peg = 0; peg < board.pegs; ++peg) sum += weights[peg][code[peg]];
      for (int peg = 0; peg < board.pegs; ++peg) of_color[peg][code[peg]] += mix(sum);
    }
    for (int peg = 0; peg < board.pegs; ++peg) {
      const std::span roles = std::span(of_color[peg]).first(board.colors);
      for (std::uint64_t& role : roles) of_peg[peg] += role = mix(role);
      for (std::uint64_t& role : roles) role = mix(role + of_peg[peg]);
    }
  }
};

}  // namespace

// The pegs are labeled one by one. Each then tells apart colors of the others that looked alike.
PegwiseRelabeling::PegwiseRelabeling(kernel::Board board, std::span<const Code> codes) {
  Roles roles;
  roles.refine(board, codes);
  roles.refine(board, codes);
  std::array<int, kernel::most_pegs> order;
  std::iota(order.begin(), order.end(), 0);
  for (int place = 0; place < board.pegs; ++place) {
    roles.refine(board, codes);
    std::swap(order[place], *std::ranges::min_element(&order[place], order.data() + board.pegs, {},
                                                      [&](int peg) { return roles.of_peg[peg]; }));
    const int peg = order[place];
    place_[peg] = static_cast<std::uint8_t>(place);
    std::iota(color_[peg].begin(), color_[peg].end(), 0);
    rank(roles.of_color[peg].data(), board.colors, color_[peg].data());
    for (int color = 0; color < board.colors; ++color)
      roles.of_color[peg][color] = mix(16 * place + color_[peg][color]);
  }
}

Code PegwiseRelabeling::operator()(Code code, int pegs) const {
  Code image;
  for (int peg = 0; peg < pegs; ++peg)
    image.bits |= std::uint64_t{color_[peg][code[peg]]} << (60 - 4 * place_[peg]);
  return image;
}

Code PegwiseRelabeling::undo(Code image, int pegs) const {
  Code code;
  for (int peg = 0; peg < pegs; ++peg) {
    const auto color = std::ranges::find(color_[peg], image[place_[peg]]) - color_[peg].begin();
    code.bits |= static_cast<std::uint64_t>(color) << (60 - 4 * peg);
  }
  return code;
}

// Two colors of a peg can be swapped just if the codes that have them are the same elsewhere.
PegColors needless_colors(kernel::Board board, std::span<const Code> codes) {
  PegColors needless{};
  for (int peg = 0; peg < board.pegs; ++peg) {
    std::array<Key, 16> rests{};
    for (const Code code : codes) rests[code[peg]].add(code.bits | 15ULL << (60 - 4 * peg));
    for (int color = 1; color < board.colors; ++color) {
      if (std::count(rests.begin(), rests.begin() + color, rests[color]) > 0)
        needless[peg] |= 1U << color;
    }
  }
  return needless;
}

}  // namespace mastermind::exact
