#include "core/kernel/multisets.hpp"

#include <algorithm>

#include "core/kernel/planes.hpp"

namespace mastermind::kernel {
namespace {

/// Fills the rows for some pegs of a block, the first of which has zeros, and returns their end.
std::uint8_t* tabulate(const std::uint8_t* planes, int pegs, std::uint8_t* rows) {
  std::uint8_t* end = rows + block_lanes;
  for (int peg = 0; peg < pegs; ++peg, planes += block_lanes) {
    const std::uint8_t* const lower = end;
    for (int slot = 0; slot + 1 < table_radix; ++slot) {
      for (const std::uint8_t* row = rows; row != lower; row += block_lanes, end += block_lanes) {
        for (int lane = 0; lane < block_lanes; ++lane)
          end[lane] = row[lane] + (planes[lane] == slot ? 1 : 0);
      }
    }
  }
  return end;
}

const std::uint8_t* make_tables(std::span<const std::uint8_t> arrangements, int pegs,
                                std::vector<std::uint8_t>& bytes) {
  std::uint8_t* const tables =
      aligned_room_for(bytes, arrangements.size() / pegs * table_rows(pegs));
  std::uint8_t* rows = tables;
  const int half = first_half(pegs);
  for (std::size_t block = 0; block < arrangements.size(); block += pegs * block_lanes) {
    rows = tabulate(arrangements.data() + block, half, rows);
    rows = tabulate(arrangements.data() + block + half * block_lanes, pegs - half, rows);
  }
  return tables;
}

}  // namespace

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
      slots.digit[color] = static_cast<std::uint8_t>(slots.count);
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
  if (shape.tables == nullptr && pegs <= most_tabled_pegs && slots.count < table_radix)
    shape.tables = make_tables(shape.arrangements, pegs, shape.table_bytes);
  list_.push_back({counts, slots, shape.size, shape.arrangements.data(), shape.tables, pegs});
}

}  // namespace mastermind::kernel
