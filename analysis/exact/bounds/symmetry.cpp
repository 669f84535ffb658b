#include "analysis/exact/bounds/symmetry.hpp"

#include <algorithm>
#include <cstring>

namespace mastermind::exact {
namespace {

/// Whether moving the first `pegs` pegs takes one color's counts to another's.
bool same_counts(const Census& census, const Relabeling& moves, int pegs, int from, int to) {
  std::uint32_t differences = 0;
  for (int peg = 0; peg < pegs; ++peg)
    differences |= census.count[peg][from] ^ census.count[moves.place[peg]][to];
  return differences == 0;
}

/// A bit for each peg that has the color, the first peg's the highest.
std::uint64_t pegs_with(Code code, int color, int pegs) {
  constexpr std::uint64_t ones = 0x1111111111111111;
  std::uint64_t others = code.bits ^ ones * color;
  others |= others >> 2;
  return (~(others | others >> 1) & ones) >> (64 - 4 * pegs);
}

}  // namespace

void Symmetry::find(const kernel::Kernels& kernels, kernel::Board board,
                    std::span<const Code> codes, DeadColors dead, bool relabel) {
  kernels_ = &kernels;
  board_ = board;
  codes_ = codes;
  key_.reset();
  needless_.reset();
  families_.clear();
  group_.clear();
  generators_ = 0;
  twin_count_ = 0;
  const Census census = census_of(kernels, board.pegs, codes);
  unused_ = 0;
  bool keep_one = dead == DeadColors::TheLowest;
  for (int color = 0; color < board.colors && dead != DeadColors::Themselves; ++color) {
    const auto has_color = [&](const auto& counts) { return counts[color] > 0; };
    if (std::any_of(census.count, census.count + board.pegs, has_color)) continue;
    if (!keep_one) unused_ |= kernel::ColorCounts{15} << 4 * color;
    keep_one = false;
  }
  if (!relabel) return;
  find_families(census);
  find_peg_permutations(census);
  add_products();
}

void Symmetry::find_pegwise(const kernel::Kernels& kernels, kernel::Board board,
                            std::span<const Code> codes) {
  find(kernels, board, {}, DeadColors::Themselves, false);
  const PegColors& needless = needless_.emplace(needless_colors(board, codes));
  unsigned everywhere = ~0U;
  for (int peg = 0; peg < board.pegs; ++peg) everywhere &= needless[peg];
  for (int color = 0; color < board.colors; ++color) {
    if ((everywhere >> color & 1) != 0) unused_ |= kernel::ColorCounts{15} << 4 * color;
  }
}

bool Symmetry::preserves(const Relabeling& relabeling) {
  if (!key_) key_ = key_of(*kernels_, board_.pegs, codes_, {}, 0);
  return key_of(*kernels_, board_.pegs, codes_, relabeling, 0) == *key_;
}

// Swaps of one color with each of several others generate every permutation of them all.
void Symmetry::find_families(const Census& census) {
  unsigned placed = 0;
  for (int first = 0; first < board_.colors; ++first) {
    if ((placed >> first & 1) != 0 || kernel::copies_of(unused_, first) != 0) continue;
    Family family{1, {static_cast<std::uint8_t>(first)}};
    for (int color = first + 1; color < board_.colors; ++color) {
      Relabeling swap;
      if (kernel::copies_of(unused_, color) != 0 || (placed >> color & 1) != 0 ||
          !same_counts(census, swap, board_.pegs, first, color)) {
        continue;
      }
      std::swap(swap.color[first], swap.color[color]);
      if (!preserves(swap)) continue;
      family.colors[family.size++] = static_cast<std::uint8_t>(color);
      placed |= 1U << color;
    }
    if (family.size > 1) families_.push_back(family);
  }
}

// One symmetry for each pair of pegs, which takes the first to the second and fixes all before it.
// Together they generate every permutation of pegs that a symmetry makes.
void Symmetry::find_peg_permutations(const Census& census) {
  for (int from = 0; from < board_.pegs; ++from) {
    for (int to = from + 1; to < board_.pegs; ++to) {
      if (census.signature[from] != census.signature[to]) continue;
      Relabeling relabeling;
      relabeling.place[from] = static_cast<std::uint8_t>(to);
      budget_ = 100;
      if (complete(census, relabeling, from + 1, ((1U << from) - 1) | 1U << to)) {
        group_.push_back(relabeling);
      }
    }
  }
}

bool Symmetry::complete(const Census& census, Relabeling& relabeling, int peg, unsigned taken) {
  if (--budget_ < 0 || !match_colors(census, relabeling, peg)) return false;
  if (peg == board_.pegs) return preserves(relabeling);
  for (int to = 0; to < board_.pegs; ++to) {
    if ((taken >> to & 1) != 0 || census.signature[peg] != census.signature[to]) continue;
    relabeling.place[peg] = static_cast<std::uint8_t>(to);
    if (complete(census, relabeling, peg + 1, taken | 1U << to)) return true;
  }
  return false;
}

// Colors with equal counts are matched in order, so the dead ones stay as they are.
bool Symmetry::match_colors(const Census& census, Relabeling& relabeling, int pegs) const {
  unsigned taken = 0;
  for (int from = 0; from < board_.colors; ++from) {
    int to = 0;
    while ((taken >> to & 1) != 0 || !same_counts(census, relabeling, pegs, from, to)) {
      if (++to == board_.colors) return false;
    }
    relabeling.color[from] = static_cast<std::uint8_t>(to);
    taken |= 1U << to;
  }
  return true;
}

// More symmetries skip more guesses, and each costs a test, which only a large set repays.
void Symmetry::add_products() {
  generators_ = group_.size();
  if (codes_.size() < 1000) return;
  constexpr std::size_t most = 720;
  for (std::size_t i = 0; i < group_.size(); ++i) {
    for (std::size_t j = 0; j < generators_ && group_.size() < most; ++j) {
      const Relabeling product = group_[i].then(group_[j]);
      const auto same_moves = [&](const Relabeling& other) {  // With ==, g++ calls the library.
        return std::memcmp(&other.place, &product.place, sizeof other.place) == 0;
      };
      if (!same_moves({}) && std::ranges::none_of(group_, same_moves)) group_.push_back(product);
    }
  }
}

std::vector<Relabeling> Symmetry::generators() const {
  std::vector<Relabeling> all(group_.data(), group_.data() + generators_);
  for (const Family& family : families_) {
    for (int i = 1; i < family.size; ++i) {
      Relabeling& swap = all.emplace_back();
      std::swap(swap.color[family.colors[0]], swap.color[family.colors[i]]);
    }
  }
  return all;
}

/// Within each family, lower colors get more copies.
kernel::ColorCounts Symmetry::normal_form(kernel::ColorCounts counts) const {
  for (const Family& family : families_) {
    for (int i = 1; i < family.size; ++i) {
      for (int j = i; j > 0; --j) {
        const int low = family.colors[j - 1];
        const int high = family.colors[j];
        if (kernel::copies_of(counts, low) >= kernel::copies_of(counts, high)) break;
        const kernel::ColorCounts change = (counts >> 4 * low ^ counts >> 4 * high) & 15;
        counts ^= change << 4 * low | change << 4 * high;
      }
    }
  }
  return counts;
}

/// Within each family, lower colors get more copies, or as many and an earlier first peg.
Code Symmetry::normal_form(Code guess) const {
  if (families_.empty()) return guess;
  std::array<int, 16> weight{};
  for (int peg = board_.pegs - 1; peg >= 0; --peg) {
    weight[guess[peg]] = (weight[guess[peg]] & ~15) + 16 + (15 - peg);
  }
  Relabeling renaming;
  for (const Family& family : families_) {
    for (int i = 0; i < family.size; ++i) {
      const int own = weight[family.colors[i]];
      if (own == 0) continue;
      int ahead = 0;
      for (int j = 0; j < family.size; ++j) ahead += weight[family.colors[j]] > own ? 1 : 0;
      renaming.color[family.colors[i]] = family.colors[ahead];
    }
  }
  return renaming(guess, board_.pegs);
}

bool Symmetry::skips_multiset(kernel::ColorCounts counts) {
  if ((counts & unused_) != 0) return true;
  bool is_normal = true;
  twin_count_ = 0;
  for (const Family& family : families_) {
    for (int i = 1; i < family.size; ++i) {
      const int copies = kernel::copies_of(counts, family.colors[i]);
      const int before = kernel::copies_of(counts, family.colors[i - 1]);
      is_normal &= copies <= before;
      twins_[twin_count_] = {family.colors[i - 1], family.colors[i]};
      twin_count_ += int{copies > 0} & int{copies == before};
    }
  }
  if (!is_normal) return true;
  stabilizer_.clear();
  for (const Relabeling& symmetry : group_) {
    kernel::ColorCounts image = counts & kernel::ColorCounts{15} << 4 * blank;
    for (int color = 0; color < board_.colors; ++color) {
      image |= (counts >> 4 * color & 15) << 4 * symmetry.color[color];
    }
    image = normal_form(image);
    if (image < counts) return true;
    if (image == counts) stabilizer_.push_back(symmetry);
  }
  return false;
}

bool Symmetry::has_lower_image(Code guess) const {
  for (int peg = 0; needless_ && peg < board_.pegs; ++peg) {
    if (((*needless_)[peg] >> guess[peg] & 1) != 0) return true;
  }
  for (const auto [lower, higher] : std::span(twins_).first(twin_count_)) {
    if (pegs_with(guess, lower, board_.pegs) < pegs_with(guess, higher, board_.pegs)) return true;
  }
  return std::ranges::any_of(stabilizer_, [&](const Relabeling& symmetry) {
    return normal_form(symmetry(guess, board_.pegs)) < guess;
  });
}

}  // namespace mastermind::exact
