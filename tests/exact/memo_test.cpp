#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "analysis/exact/search/pass.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {
namespace {

TEST(Key, IsSharedOnlyBySetsWithEqualTotals) {
  const Rules rules{.pegs = 3, .colors = 3};
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  testing::NaiveSolver naive(rules, false);
  std::map<std::pair<std::uint64_t, std::uint64_t>, Total> totals;
  std::set<std::vector<Id>> sets;
  std::mt19937_64 random(1);
  while (sets.size() < 1500) {
    std::set<Id> ids;
    while (ids.size() < 4) ids.insert(random() % 27);
    const std::vector<Id>& set = *sets.emplace(ids.begin(), ids.end()).first;
    std::vector<Code> codes(set.size());
    std::ranges::transform(set, codes.begin(), [&](Id id) { return game.secret(id); });
    const auto left = static_cast<std::uint8_t>(random() % 2 == 0 ? uncapped : 2);
    const Key key = address_of(game, {.ids = set, .left = left}).key;
    const Total total = naive.total(codes, left);
    ASSERT_EQ(totals.try_emplace({key.low, key.high}, total).first->second, total);
  }
  EXPECT_LT(totals.size(), sets.size());
}

/// How many pairs of codes repeat another pair's sum, in one quarter of their keys.
std::size_t repeated_sums(const std::vector<Key>& keys, int quarter) {
  const auto part = [&](Key key) {
    return static_cast<std::uint32_t>((quarter < 2 ? key.low : key.high) >> quarter % 2 * 32);
  };
  std::vector<std::uint32_t> sums;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) sums.push_back(part(keys[i]) + part(keys[j]));
  }
  std::uint32_t* const end = sums.data() + sums.size();  // Pointers are quicker in a debug build.
  std::sort(sums.data(), end);
  return end - std::unique(sums.data(), end);
}

// Codes that differ in only a bit or two of each peg are the likeliest to expose a weak hash.
TEST(Key, SlowSumsCollideNoMoreOftenThanRandomNumbersDo) {
  for (const auto& [pegs, step] : {std::pair{5, 1}, {5, 4}, {8, 8}, {10, 1}, {10, 8}}) {
    const int bits = 10 / pegs;
    std::vector<Key> keys;
    for (int number = 0; number < 1 << bits * pegs; ++number) {
      Code code;
      for (int peg = 0; peg < pegs; ++peg)
        code = code.with(peg, (number >> bits * peg) % (1 << bits) * step);
      keys.push_back(key_of(kernel::kernels_for(Kernel::Auto), pegs, {&code, 1}, {}, 0));
    }
    const double pairs = std::pow(keys.size(), 2) / 2;
    const double expected = pairs * pairs / 2 / 0x1p32;
    for (int quarter = 0; quarter < 4; ++quarter)
      EXPECT_LT(repeated_sums(keys, quarter), expected + 4 * std::sqrt(expected) + 2) << pegs;
  }
}

TEST(Memo, GivesANarrowFloorOnlyToAPassThatIsNoWider) {
  const Game game({}, list_secrets({}), false, Kernel::Auto);
  const auto floor_after = [&](Pass earlier, Pass later) {
    Memo memo(1 << 20);
    Subset set{.ids = game.all(), .bounds = {5000, 6000}};
    earlier.record(game, memo, address_of(game, set), set);
    set.bounds = {};
    later.recall(game, memo, address_of(game, set), set);
    return set.bounds.lower;
  };
  const Pass tapered{.width = 3, .tapers = true};
  EXPECT_EQ(floor_after({.width = 3}, {.width = 3}), 5000);
  EXPECT_EQ(floor_after({.width = 3}, tapered), 5000);
  EXPECT_EQ(floor_after(tapered, tapered), 5000);
  EXPECT_EQ(floor_after({.width = 3}, {.width = 4}), 0);
  EXPECT_EQ(floor_after(tapered, {.width = 1}), 0);
  EXPECT_EQ(floor_after(tapered, {}), 0);
  EXPECT_EQ(floor_after({.width = 3}, {}), 0);
}

TEST(Memo, NeverMixesEntriesWhileThreadsFillAndOverflowIt) {
  Memo memo(100'000);
  std::atomic<int> hits = 0;
  std::atomic<int> wrong = 0;
  const auto work = [&](std::uint64_t seed) {
    std::mt19937_64 random(seed);
    for (int step = 0; step < 30000; ++step) {
      const auto id = static_cast<Total>(random() % 5000);
      const Key key{mix(id / 2), mix(id)};
      const Knowledge truth{.bounds = {id, 2 * id},
                            .guess = {mix(id) << (64 - 4 * kernel::most_pegs)},
                            .effort = static_cast<std::uint16_t>(id)};
      if (const auto found = memo.find(key)) ++(*found == truth ? hits : wrong);
      memo.store(key, 1 + id % 9, truth);
    }
  };
  std::vector<std::thread> threads(4);
  for (std::size_t i = 0; i < threads.size(); ++i) threads[i] = std::thread(work, i);
  for (std::thread& thread : threads) thread.join();
  EXPECT_GT(hits, 10000);
  EXPECT_EQ(wrong, 0);
}

}  // namespace
}  // namespace mastermind::exact
