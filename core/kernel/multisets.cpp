#include "core/kernel/multisets.hpp"

#include <algorithm>

namespace mastermind::kernel {

Multisets::Multisets(const Rules& rules) {
  check_listable(rules);
  for (int blanks = 0; blanks <= (rules.blanks ? rules.pegs : 0); ++blanks) {
    add_all(rules, static_cast<ColorCounts>(blanks) << 4 * blank, rules.colors - 1,
            rules.pegs - blanks);
  }
}

std::uint32_t Multisets::index_of(ColorCounts counts) const {
  const auto found = std::ranges::lower_bound(list_, counts, {}, &Multiset::counts);
  return static_cast<std::uint32_t>(found - list_.begin());
}

void Multisets::add_all(const Rules& rules, ColorCounts counts, int color, int pegs_left) {
  if (pegs_left == 0) return add(counts, rules.pegs);
  const int most = rules.repeats == Repeats::None ? 1 : pegs_left;
  for (int copies = 0; copies <= most && color >= 0; ++copies) {
    add_all(rules, counts | static_cast<ColorCounts>(copies) << 4 * color, color - 1,
            pegs_left - copies);
  }
}

void Multisets::add(ColorCounts counts, int pegs) {
  Slots slots{};
  std::string order;
  for (int copies = pegs; copies > 0; --copies) {
    for (int color = 0; color <= blank; ++color) {
      if (copies_of(counts, color) != copies) continue;
      order.append(copies, static_cast<char>(slots.count));
      slots.color[slots.count] = static_cast<std::uint8_t>(color);
      slots.copies[slots.count++] = static_cast<std::uint8_t>(copies);
    }
  }
  Shape& shape = shapes_[order];
  for (bool more = shape.size == 0; more; more = std::ranges::next_permutation(order).found) {
    const std::size_t lane = shape.size++ % block_lanes;
    std::vector<std::uint8_t>& bytes = shape.arrangements;
    if (lane == 0) bytes.resize(bytes.size() + pegs * block_lanes);
    for (int peg = 0; peg < pegs; ++peg) {
      std::fill_n(bytes.end() - (pegs - peg) * block_lanes + lane, block_lanes - lane, order[peg]);
    }
  }
  list_.push_back({counts, slots, shape.size, shape.arrangements.data(), pegs});
}

}  // namespace mastermind::kernel
