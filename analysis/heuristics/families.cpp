#include "analysis/heuristics/families.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace mastermind::heuristics {
namespace {

/// As many rows as fit in a word, at four bits each.
constexpr std::size_t most_packed_rows = 16;

/// For each peg, its colors in all the guesses with `a` and `b` exchanged.
std::array<std::uint64_t, kernel::most_pegs> columns_of(const Position& position, int a, int b) {
  std::array<std::uint64_t, kernel::most_pegs> columns{};
  for (const Row& row : position.rows) {
    for (int peg = 0; peg < position.rules.pegs; ++peg) {
      const int color = row.guess[peg];
      columns[peg] = columns[peg] << 4 | (color == a ? b : color == b ? a : color);
    }
  }
  return columns;
}

/// Whether exchanging two colors, and then reordering the pegs, leaves every guess as it was. Then
/// it keeps every reply too, unless pegs moved and replies have a mark for each.
bool keeps_rows(const Position& position, int a, int b) {
  const auto before = columns_of(position, a, a);
  const auto after = columns_of(position, a, b);
  return position.rules.feedback == Feedback::Positional
             ? before == after
             : std::is_permutation(before.begin(), before.end(), after.begin());
}

/// The colors that no secret has, as bits.
unsigned absent_colors(const Rules& rules, std::span<const Code> secrets) {
  unsigned absent = (1U << rules.colors) - 1;
  for (std::size_t i = 0; i < secrets.size() && absent != 0; ++i) {
    for (int peg = 0; peg < rules.pegs; ++peg) absent &= ~(1U << secrets[i][peg]);
  }
  return absent;
}

/// Joins the families, which are by color, of the colors that the rows treat alike.
void join_alike(const Position& position, std::span<int> family) {
  const int pegs = position.rules.pegs;
  std::array<std::uint64_t, 16> uses{};
  for (std::size_t i = 0; i < position.rows.size(); ++i) {
    for (int peg = 0; peg < pegs; ++peg) uses[position.rows[i].guess[peg]] += 1ULL << 4 * i;
  }
  for (int b = 1; b < position.rules.colors; ++b) {
    for (int a = 0; a < b; ++a) {
      if (uses[a] != uses[b] || family[a] == family[b] || !keeps_rows(position, a, b)) continue;
      std::ranges::replace(family, int{family[b]}, int{family[a]});
    }
  }
}

/// Completes `code` from `peg` on, with colors from `color` that each take at most `most` pegs.
void add_openings(const Rules& rules, Code code, int peg, int color, int most,
                  std::vector<Code>& openings) {
  if (peg == rules.pegs) return openings.push_back(code);
  if (rules.blanks) {
    Code padded = code;
    for (int rest = peg; rest < rules.pegs; ++rest) padded = padded.with(rest, blank);
    openings.push_back(padded);
  }
  for (int copies = 1; color < rules.colors && copies <= std::min(most, rules.pegs - peg);
       ++copies) {
    code = code.with(peg + copies - 1, color);
    add_openings(rules, code, peg + copies, color + 1, copies, openings);
  }
}

}  // namespace

std::vector<Code> list_openings(const Rules& rules) {
  std::vector<Code> openings;
  add_openings(rules, {}, 0, 0, rules.repeats == Repeats::None ? 1 : rules.pegs, openings);
  return openings;
}

Families::Families(const Position& position, std::span<const Code> secrets) {
  const Rules& rules = position.rules;
  std::array<int, max_colors> family{};
  std::iota(family.begin(), family.end(), 0);
  const unsigned absent = absent_colors(rules, secrets);
  const int lowest_absent = std::countr_zero(absent);
  for (int color = lowest_absent + 1; color <= blank; ++color) {
    if (color != blank && (absent >> color & 1) == 0) continue;
    if (rules.repeats != Repeats::None) {
      needless_ |= kernel::ColorCounts{15} << 4 * color;
    } else if (color != blank) {
      family[color] = lowest_absent;
    }
  }
  // A codebook may tell apart colors that the rows do not.
  if (position.rows.size() <= most_packed_rows && !position.codebook.is_restricted())
    join_alike(position, family);
  for (int a = 0; a < rules.colors; ++a) {
    for (int b = a + 1; b < rules.colors; ++b) {
      if (family[a] != family[b]) continue;
      pairs_[pair_count_++] = {static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b)};
    }
  }
}

kernel::ColorCounts Families::normal_form(kernel::ColorCounts counts) const {
  for (const auto& [a, b] : std::span(pairs_).first(pair_count_)) {
    const int first = kernel::copies_of(counts, a);
    const int second = kernel::copies_of(counts, b);
    const auto change = static_cast<kernel::ColorCounts>(first < second ? first ^ second : 0);
    counts ^= change << 4 * a | change << 4 * b;
  }
  return counts;
}

}  // namespace mastermind::heuristics
