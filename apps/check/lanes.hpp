#pragma once

#include <bitset>
#include <cstring>
#include <span>

#include "counting.hpp"

// The inner loops, of which x86 gets a second copy for AVX2. Most do for a block of guesses or
// bags, one in each lane, what a plain loop does for one.
namespace check {

#if defined(__x86_64__) && !defined(__AVX2__) && defined(__GLIBC__) && !defined(__clang__)
#define CHECK_HOT __attribute__((target_clones("avx2", "default"), flatten, unused)) static
#else
#define CHECK_HOT __attribute__((flatten, unused)) static
#endif
#ifdef __AVX512BW__
inline constexpr int lanes = 64;
#else
inline constexpr int lanes = 32;
#endif

using Bytes [[gnu::vector_size(lanes)]] = std::uint8_t;
struct alignas(lanes) Block {
  Bytes bytes;
};
using Short = std::uint16_t;
struct alignas(lanes) Counts : std::array<Short, lanes> {};
using Groups = std::array<std::span<const Id>, most_holes + 1>;
using Row = std::vector<Block>;  ///< One bag's totals against a list of bags.

/// Adds floor(), with d up to 3, for classes that each stand for `sets` sets. A cost of `no_fit`
/// says that the cap cannot be met. Products and sums that wrap around only come out lower.
inline constexpr Short no_fit = 65535;
CHECK_HOT void add_floors(Fanout fanout, int left, int sets, std::span<const Counts> classes,
                          Counts& costs) {
  const auto cut = [&](Total x) { return Short(std::min<Total>(sets * x, no_fit)); };
  const Short capacity = cut(fanout.capacity(left));
  std::array<Short, 4> g{};
  for (Total d = 1, sum = 0; d <= 3; ++d) g[d] = cut(sum = fanout.next(d, sum));
  Counts sums = costs;
  for (const Counts& sizes : classes) {
    for (int lane = 0; lane < lanes; ++lane) {
      Short floor = 0;
#pragma GCC unroll 11
      for (int d = 1; d <= 3; ++d)
        floor = std::max<Short>(floor, std::max<Short>((d + 1) * sizes[lane], g[d]) - g[d]);
      const bool fits = (sums[lane] != no_fit) & (sizes[lane] <= capacity);
      sums[lane] = fits ? std::min<Short>(sums[lane] + floor, no_fit - 1) : no_fit;
    }
  }
  costs = sums;
}

/// Lets the compiler unroll for the most studied boards.
void with_holes(int holes, const auto& work) {
  holes == 5 ? work(5) : holes == 4 ? work(4) : work(holes);
}

inline Block least(const Block& block, std::uint8_t limit) {
  const Bytes limits = Bytes{} + limit;
  return {block.bytes < limits ? block.bytes : limits};
}

/// Calls `add(v, count)` with how many items have each value v up to `most`, for 160 items at a
/// time. The sum of min(value, v), less that of min(value, v - 1), is how many have at least v.
/// Bytes that wrap around leave such differences right.
void tally(std::span<const Id> items, int most, const auto& value_of, const auto& add) {
  for (std::size_t first = 0; first < items.size(); first += 160) {
    const auto some = items.subspan(first, std::min<std::size_t>(160, items.size() - first));
    Bytes sums[most_holes + 2] = {};
    for (const Id item : some) {
      const Block value = value_of(item);
#pragma GCC unroll 11
      for (int v = 1; v <= most; ++v) sums[v] += (v == most ? value : least(value, v)).bytes;
    }
    Bytes at_least = Bytes{} + std::uint8_t(some.size());
#pragma GCC unroll 11
    for (int v = 0; v <= most; ++v) {
      const Bytes above = v == most ? Bytes{} : sums[v + 1] - sums[v];
      add(v, Block{at_least - above});
      at_least = above;
    }
  }
}

void count(std::span<const Id> items, int most, const auto& value_of, Counts* sizes) {
#pragma GCC unroll 11
  for (int v = 0; v <= most; ++v) sizes[v] = {};
  tally(items, most, value_of, [&](int v, const Block& block) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, lanes>>(block);
    for (int lane = 0; lane < lanes; ++lane) sizes[v][lane] += bytes[lane];
  });
}

/// For a block of bags, how many of the secrets have each total.
CHECK_HOT void count_totals(int holes, std::span<const Id> secrets, const Block* const* rows,
                            int block, Counts* sizes) {
  const auto total_of = [&](Id i) { return rows[i][block]; };
  with_holes(holes, [&](int top) { count(secrets, top, total_of, sizes); });
}

/// For a block of guesses with one bag, how many secrets give each reply. The secrets come in
/// groups by total, and the guesses as their colors in each hole.
CHECK_HOT void count_replies(const Board& board, const Block* guesses, const Groups& groups,
                             const Code* secrets, Counts* sizes) {
  with_holes(board.rules.holes, [&](int holes) {
    Block matches[most_holes][16];  // 1 for the guesses that have that color in that hole.
    for (int c = 0, colors = board.rules.colors; c < colors; ++c) {
#pragma GCC unroll 11
      for (int h = 0; h < holes; ++h)
        matches[h][c].bytes = Bytes(guesses[h].bytes == std::uint8_t(c)) & 1;
    }
    const auto blacks_of = [&](Id i) {
      Block sum{};
#pragma GCC unroll 11
      for (int h = 0; h < holes; ++h) sum.bytes += matches[h][secrets[i].pegs[h]].bytes;
      return sum;
    };
#pragma GCC unroll 6
    for (int t = 0; t <= holes; ++t) {
      if (t >= board.least_total) count(groups[t], t, blacks_of, &sizes[board.first_reply[t]]);
    }
  });
}

// RULE 2: BAGS. A secret's total is the same for all guesses of one bag. Say c(t) secrets have the
// total t, and r(t) replies with that total do not win. Then those secrets, less one that may win,
// fall into at most r(t) classes, and rule 1 bounds their cost. Also, the guess makes at most the
// sum of min(c(t), r(t)) classes, which is the bag's *breadth*.

/// The fanout that the bags of the rows allow. A member's bag gives the top total to a secret that
/// then wins. No r(t) is over 80, so counts can stop at 90, and 160 more fit in a byte, as does a
/// breadth of at most 242. Padding lanes can only raise the result.
CHECK_HOT Fanout breadth(const Board& board, std::span<const Id> secrets, const Block* const* rows,
                         int blocks) {
  Block any{};
  Block member{};
  with_holes(board.rules.holes, [&](int top) {
    for (int block = 0; block < blocks; ++block) {
      Block counts[most_holes + 1] = {};
      const auto add = [&](int t, const Block& count) {
        counts[t] = least({counts[t].bytes + count.bytes}, 90);
      };
      const auto total_of = [&](Id i) { return rows[i][block]; };
      tally(secrets, top, total_of, add);
      Bytes sum{};
#pragma GCC unroll 11
      for (int t = 0; t < top; ++t) sum += least(counts[t], board.classes[t]).bytes;
      const Bytes all = sum + least(counts[top], board.classes[top]).bytes;
      sum += least({counts[top].bytes - 1}, board.classes[top]).bytes;
      any.bytes = all > any.bytes ? all : any.bytes;
      member.bytes = counts[top].bytes > 0 && sum > member.bytes ? sum : member.bytes;
    }
  });
  const auto greatest = [](const Block& block) {
    std::uint8_t most = 0;
    for (const std::uint8_t lane : std::bit_cast<std::array<std::uint8_t, lanes>>(block))
      most = std::max(most, lane);
    return most;
  };
  return {greatest(member), greatest(any)};
}

/// The replies of n secrets to each other, in rows of n, each as 8 times the total plus the blacks.
/// Those are the numbers of bits that two codes share in `counted` and in `placed`.
CHECK_HOT std::vector<std::uint8_t> cross(std::span<const Code> secrets) {
  const auto each_peg = [](const Code& code, const auto& visit) {
    for (auto p = code.placed, c = code.counted; p != 0; p &= p - 1, c &= c - 1)
      visit(std::countr_zero(p), std::countr_zero(c));
  };
  const std::size_t n = secrets.size();
  std::vector<std::uint8_t> table(n * n);
  for (std::size_t first = 0; first < n; first += lanes) {
    const std::size_t end = std::min(first + lanes, n);
    Block placed[64] = {};
    Block counted[64] = {};
    for (std::size_t i = first; i < end; ++i) {
      each_peg(secrets[i], [&](int p, int c) {
        placed[p].bytes[i - first] = 1;
        counted[c].bytes[i - first] = 8;
      });
    }
    for (std::size_t i = 0; i < n; ++i) {
      Bytes sum{};
      each_peg(secrets[i], [&](int p, int c) { sum += placed[p].bytes + counted[c].bytes; });
      std::memcpy(&table[i * n + first], &sum, end - first);
    }
  }
  return table;
}

/// The most classes besides its own win that a member makes. It stops early on reaching `enough`,
/// which must itself be a bound on that. The table is that of cross(), or empty.
CHECK_HOT int fanout_of_members(const Board& board, std::span<const Id> members,
                                std::span<const Code> secrets, std::span<const std::uint8_t> table,
                                int enough) {
  int most = 0;
  for (std::size_t i = 0; table.empty() && i < members.size() && most < enough; ++i) {
    std::bitset<243> seen;
    for (const Id j : members) seen[board.reply(secrets[members[i]], secrets[j])] = true;
    most = std::max(most, int(seen.count()) - 1);
  }
  for (std::size_t i = 0; !table.empty() && i < members.size() && most < enough; i += 4) {
    std::array<const std::uint8_t*, 4> rows{};
    std::array<std::uint64_t, 4> seen{};
    for (std::size_t k = 0; k < 4; ++k)
      rows[k] = &table[secrets.size() * members[std::min(i + k, members.size() - 1)]];
    for (const Id j : members) {
#pragma GCC unroll 4
      for (int k = 0; k < 4; ++k) seen[k] |= 1ULL << rows[k][j];
    }
    for (int k = 0; k < 4; ++k) most = std::max(most, std::popcount(seen[k]) - 1);
  }
  return most;
}

/// Appends each member of a group to the list for the reply that it gives to a guess.
CHECK_HOT void deal(const Board& board, Code guess, int total, std::span<const Id> group,
                    const Code* secrets, Id** ends) {
  if (board.is_positional()) {
    for (const Id i : group) *ends[board.reply(guess, secrets[i])]++ = i;
    return;
  }
  Id** const by_blacks = ends + board.first_reply[total];
  for (const Id i : group) *by_blacks[std::popcount(guess.placed & secrets[i].placed)]++ = i;
}

}  // namespace check
