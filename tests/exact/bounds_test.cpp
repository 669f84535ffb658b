// Each bound, directly against the naive solver, on arbitrary sets. A wrong bound rarely changes
// the answer for a whole board, so answers alone would not show it.
#include <gtest/gtest.h>

#include <set>
#include <thread>

#include <mastermind/notation.hpp>

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/bounds/screen.hpp"
#include "analysis/exact/search/pass.hpp"
#include "analysis/exact/search/search.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/naive_solver.hpp"

namespace mastermind::exact {
namespace {

using testing::NaiveSolver;

Fanout true_fanout(const NaiveSolver& naive, const std::vector<Code>& set) {
  Fanout fanout{};
  for (const Code guess : naive.guesses_for(set)) {
    const auto classes = static_cast<std::uint8_t>(naive.classes(guess, set).size());
    fanout.any = std::max(fanout.any, classes);
    if (std::ranges::count(set, guess) > 0) fanout.member = std::max(fanout.member, classes);
  }
  return fanout;
}

/// Random rules and a random set of secrets, which half the time has the symmetry of a position.
struct Sample {
  explicit Sample(std::uint64_t seed, std::size_t most_secrets = 12)
      : random(seed),
        rules(testing::random_rules(random, 260)),
        secrets(pick(most_secrets)),
        consistent(random() % 5 == 0),
        left(random() % 3 == 0 ? 2 + static_cast<int>(random() % 3) : uncapped),
        game(rules, secrets, consistent, Kernel::Auto),
        naive(rules, consistent) {}

  std::vector<Code> pick(std::size_t most) {
    const bool whole = random() % 2 == 0;
    for (int tries = 0;; ++tries) {
      auto codes = testing::naive_secrets(testing::random_position(random, rules, whole ? 3 : 1));
      if (whole && tries < 20 && (codes.size() > most || codes.size() < 3)) continue;
      const std::size_t size = whole ? most : 3 + random() % (most - 2);
      while (codes.size() > size) codes.erase(codes.begin() + random() % codes.size());
      return codes;
    }
  }

  std::mt19937_64 random;
  Rules rules;
  std::vector<Code> secrets;
  bool consistent;
  int left;
  Game game;
  NaiveSolver naive;
};

TEST(CountingBound, AllowsForAGuessOutsideTheSet) {
  const Rules rules{.pegs = 2, .colors = 5};
  std::vector<Code> doubles;
  for (const char* code : {"11", "22", "33", "44", "55"})
    doubles.push_back(parse_guess(rules, code));
  EXPECT_EQ(NaiveSolver(rules, false).total(doubles), 14);
  EXPECT_LE(Floor({.member = 1, .any = 2}, uncapped)(5), 14);
}

TEST(CountingBound, HoldsEvenWithTheTrueFanout) {
  int tight = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Sample sample(seed);
    const Total floor =
        Floor(true_fanout(sample.naive, sample.secrets), sample.left)(std::ssize(sample.secrets));
    const Total total = sample.naive.total(sample.secrets, sample.left);
    ASSERT_LE(floor, total) << seed;
    tight += floor == total ? 1 : 0;
  }
  EXPECT_GT(tight, 50);
}

TEST(CountingBound, OfSeveralSetsIsAtMostAnySplitOfThem) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const auto any = static_cast<std::uint8_t>(1 + random() % 6);
    const Floor floor({static_cast<std::uint8_t>(random() % (any + 1)), any},
                      trial % 2 == 0 ? uncapped : trial % 7);
    const auto first = static_cast<Total>(random() % 300);
    const auto second = static_cast<Total>(random() % 300);
    ASSERT_LE(floor(first + second, 2), floor(first) + floor(second));
  }
}

TEST(FanoutBounds, NeverFallBelowTheTrueFanoutOrRiseAboveTheTotal) {
  for (int seed = 200; seed < 350; ++seed) {
    Sample sample(seed);
    const Fanout truth = true_fanout(sample.naive, sample.secrets);
    const Total total = sample.naive.total(sample.secrets, sample.left);
    Subset set = root_of(sample.game, sample.left);
    for (const auto bound : {bound_by_breadth, bound_by_members}) {
      if (!set.bounds.exact()) bound(sample.game, set);
      ASSERT_GE(set.fanout.member, truth.member) << seed;
      ASSERT_GE(set.fanout.any, truth.any) << seed;
      ASSERT_LE(set.bounds.lower, total) << seed;
      ASSERT_GE(set.bounds.upper, total) << seed;
    }
  }
}

TEST(Bundles, CountTheSecretsWithEachOverlapAsScoringThemDoes) {
  Bundles bundles;  // Reused, as in a search.
  for (int seed = 0; seed < 60; ++seed) {
    std::mt19937_64 random(seed);
    const Rules rules = testing::random_rules(random, 8000);
    const auto secrets = testing::naive_secrets(testing::random_position(random, rules, seed % 2));
    const Game game(rules, secrets, false, Kernel::Auto);
    Layout layout;
    layout.assign(game, game.all());
    bundles.assign(game, game.all(), layout);
    for (int tries = 0; tries < 5; ++tries) {
      const kernel::Multiset& multiset = game.guesses[random() % game.guesses.size()];
      std::vector<std::uint32_t> sizes(rules.pegs + 1);
      for (const Code secret : secrets) {
        const Reply reply = testing::naive_score(rules, multiset.guess(0), secret);
        ++sizes[rules.feedback == Feedback::Exact ? rules.pegs : reply.black + reply.white];
      }
      const kernel::Groups counted = bundles.count(multiset);
      for (int overlap = 0; overlap <= rules.pegs; ++overlap) {
        ASSERT_EQ(counted.size(overlap), sizes[overlap]) << seed;
      }
    }
  }
}

TEST(Shortlist, UnderACapDropsAMultisetOnlyIfEachOfItsGuessesLeavesTooLargeAClass) {
  int dropped = 0;
  for (int seed = 0; seed < 80; ++seed) {
    Sample sample(seed, 60);
    const Game& game = sample.game;
    const Subset set = root_of(game, 2 + seed % 2);
    Layout layout;
    layout.assign(game, set.ids);
    Bundles bundles;
    bundles.assign(game, set.ids, layout);
    Fanout fanout = set.fanout;
    Shortlist shortlist;
    shortlist.choose(game, set, fanout, infinite);
    shortlist.weigh(bundles);
    std::set<kernel::ColorCounts> kept;
    for (std::size_t i = 0; i < shortlist.size(); ++i) {
      kept.insert(game.guesses[shortlist[i].multiset].counts);
    }
    // One guess finds one secret, and two find one more than there are classes.
    const std::size_t most =
        set.left == 2 ? 1 : true_fanout(sample.naive, sample.secrets).member + 1;
    for (const Code guess : sample.naive.guesses_for(sample.secrets)) {
      if (kept.contains(kernel::color_counts(guess, sample.rules.pegs))) continue;
      ++dropped;
      ASSERT_TRUE(std::ranges::any_of(sample.naive.classes(guess, sample.secrets),
                                      [&](const auto& part) { return part.size() > most; }))
          << seed;
    }
  }
  EXPECT_GT(dropped, 500);
}

TEST(Crosstable, SlowCountsTheMembersOfAGroupExactlyAndBoundsEveryOtherGuess) {
  int groups = 0;
  for (int seed = 900; seed < 1000; ++seed) {
    Sample sample(seed, 150);
    const Game& game = sample.game;
    const Subset set = root_of(game, uncapped);
    if (!Crosstable::serves(game, set)) continue;
    Layout layout;
    layout.assign(game, set.ids);
    Bundles bundles;
    bundles.assign(game, set.ids, layout);
    Crosstable table;
    table.assign(game, set, layout, bundles);
    const kernel::Multiset& multiset = game.guesses[sample.random() % game.guesses.size()];
    const kernel::Groups& grouped = bundles.group(multiset);
    for (int total = 0; total <= sample.rules.pegs; ++total) {
      std::vector<Code> group = sample.secrets;
      std::erase_if(group, [&](Code secret) {
        const Reply reply = testing::naive_score(sample.rules, multiset.guess(0), secret);
        return reply.black + reply.white != total;
      });
      std::vector<Code> listed;
      for (const std::uint32_t bundle : bundles.with_overlap(total)) {
        const auto members =
            layout.codes().subspan(bundles.start(bundle), bundles.weights()[bundle]);
        listed.insert(listed.end(), members.begin(), members.end());
      }
      ASSERT_EQ(grouped.size(total), group.size()) << seed;
      ASSERT_TRUE(std::ranges::is_permutation(listed, group)) << seed;
      if (group.empty()) continue;
      ++groups;
      Fanout fanout = game.widest();
      table.tighten_group(bundles.with_overlap(total), fanout);
      const Fanout truth = true_fanout(sample.naive, group);
      ASSERT_EQ(fanout.member, truth.member) << seed;
      ASSERT_GE(fanout.any, truth.any) << seed;
    }
  }
  EXPECT_GT(groups, 60);
}

Screened screened_alone(const Screen& screen, const Candidate& candidate) {
  Screened found;
  screen.sift({&candidate, 1}, infinite, &found);
  return found;
}

/// Every cost below the limit must have a candidate, whose floor and fanouts must hold.
void check_candidates(Sample& sample) {
  const Subset set = root_of(sample.game, sample.left);
  if (set.size() < 3) return;
  const Total best = sample.naive.total(sample.secrets, sample.left);
  const Total limit = std::min(infinite, best + static_cast<Total>(sample.random() % 4));
  Layout layout;
  layout.assign(sample.game, set.ids);
  Candidates candidates;
  candidates.list(sample.game, set, layout, {limit}, std::atomic<bool>(false));
  std::optional<Screen> screen;
  if (candidates.size() > 0 && Screen::serves(sample.game, set)) {
    screen.emplace(sample.game, set, layout, candidates);
  }
  std::set<Total> costs;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Candidate& candidate = candidates[i];
    const Total cost = sample.naive.total_after(candidate.guess, sample.secrets, sample.left);
    ASSERT_LE(candidate.floor, cost);
    ASSERT_LE(screen ? screened_alone(*screen, candidate).floor : 0, cost);
    costs.insert(cost);
    for (const auto& part : sample.naive.classes(candidate.guess, sample.secrets)) {
      if (i > 3) break;
      const Reply reply = testing::naive_score(sample.rules, candidate.guess, part[0]);
      const Fanout claimed = candidates.fanouts(
          candidate)[sample.game.board.exact ? sample.rules.pegs : reply.black + reply.white];
      ASSERT_GE(claimed.member, true_fanout(sample.naive, part).member);
      ASSERT_GE(claimed.any, true_fanout(sample.naive, part).any);
    }
  }
  for (const Code guess : sample.naive.guesses_for(sample.secrets)) {
    if (sample.naive.classes(guess, sample.secrets)[0].size() == sample.secrets.size()) continue;
    const Total cost = sample.naive.total_after(guess, sample.secrets, sample.left);
    ASSERT_TRUE(costs.contains(cost) || (cost >= limit && cost >= candidates.floor_of_rest()));
  }
}

TEST(CandidateBounds, DropOnlyGuessesThatCostTooMuchOrHaveAnEquivalent) {
  for (int seed = 400; seed < 520; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed);
    check_candidates(sample);
  }
}

TEST(CandidateBounds, SlowHoldOnSetsLargeEnoughForGroupFanouts) {
  int large = 0;
  for (int seed = 600; large < 2; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed, 42);
    if (sample.secrets.size() < 41 || sample.rules.pegs < 3 || sample.rules.colors > 4 ||
        sample.game.runs() == 0)
      continue;
    ++large;
    check_candidates(sample);
  }
}

// These sets are beyond the naive solver, but not their classes' true fanouts, which no bound that
// comes from fanouts may beat.
TEST(CandidateBounds, SlowNeverBeatTheTrueFanoutsOfLargeClasses) {
  std::mt19937_64 random(3);
  int raised = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const Rules rules{
        .pegs = 4 + trial % 2, .colors = 6 - 2 * (trial % 2), .blanks = trial % 6 == 0};
    std::vector<Code> secrets = testing::naive_secrets({rules});
    const std::size_t from = random() % 500;
    secrets.assign(secrets.begin() + from, secrets.begin() + from + 500);
    std::erase_if(secrets, [&](Code) { return random() % (2 + trial % 3) != 0; });
    const bool consistent = trial % 5 == 4;
    const Game game(rules, secrets, consistent, Kernel::Auto);
    const NaiveSolver naive(rules, consistent);
    const Subset set = root_of(game, uncapped);
    Layout layout;
    layout.assign(game, set.ids);
    Candidates candidates;
    candidates.list(game, set, layout, {}, std::atomic<bool>(false));
    const Screen screen(game, set, layout, candidates);
    const auto batch = candidates.all().subspan(
        random() % (candidates.size() - Screen::most_guesses), Screen::most_guesses);
    std::vector<Screened> found(batch.size());
    screen.sift(batch, infinite, found.data());
    for (int sample = 0; sample < 3; ++sample) {
      const std::size_t i = random() % batch.size();
      Total most = set.size();
      for (const auto& part : naive.classes(batch[i].guess, secrets)) {
        const Fanout truth = true_fanout(naive, part);
        most += Floor(truth, uncapped)(std::ssize(part));
        const Reply reply = testing::naive_score(rules, batch[i].guess, part[0]);
        Subset handed{.ids = set.ids.first(part.size()), .fanout = game.widest()};
        handed.reply = kernel::reply_number(reply.black + reply.white, reply.black);
        found[i].apply_to(handed);
        ASSERT_GE(handed.fanout.member, truth.member) << trial;
        ASSERT_GE(handed.fanout.any, truth.any) << trial;
      }
      ASSERT_LE(found[i].floor, most) << trial;
      raised += found[i].floor > batch[i].floor ? 1 : 0;
    }

    // With a limit, some drop out early, which must not disturb the others.
    const Total limit = found[random() % found.size()].floor;
    screen.sift(batch, limit, found.data());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Total alone = screened_alone(screen, batch[i]).floor;
      ASSERT_LE(found[i].floor, alone) << trial;
      ASSERT_GE(found[i].floor, std::min(alone, limit)) << trial;
    }
  }
  EXPECT_GT(raised, 12);
}

TEST(Symmetry, SkipsAGuessOnlyIfOneThatIsKeptCostsTheSame) {
  int skipped = 0;
  for (int seed = 800; seed < 860; ++seed) {
    Sample sample(seed);
    Symmetry symmetry;
    Layout layout;
    layout.assign(sample.game, sample.game.all());
    find_symmetry(sample.game, layout, symmetry);
    // A guess is known by the size and total of each of its classes.
    std::array<std::set<std::multiset<std::pair<std::size_t, Total>>>, 2> kinds;
    for (const Code guess : sample.naive.guesses_for(sample.secrets)) {
      std::multiset<std::pair<std::size_t, Total>> kind;
      for (const auto& set : sample.naive.classes(guess, sample.secrets)) {
        kind.emplace(set.size(), sample.naive.total(set));
      }
      const bool skips = symmetry.skips_multiset(kernel::color_counts(guess, sample.rules.pegs)) ||
                         symmetry.skips_guess(guess);
      kinds.at(skips ? 1 : 0).insert(kind);
      skipped += skips ? 1 : 0;
    }
    ASSERT_TRUE(std::ranges::includes(kinds[0], kinds[1])) << seed;
  }
  EXPECT_GT(skipped, 1000);
}

TEST(Symmetry, LeavesOneOpeningForEachPartitionOfThePegs) {
  for (const auto& [board, partitions] : {std::pair("4x6", 5), {"5x6", 7}, {"7x3", 8}}) {
    const Position start{parse_board(board)};
    const std::vector<Code> codes = list_secrets(start);
    Symmetry symmetry;
    symmetry.find(kernel::kernels_for(Kernel::Auto), kernel::board_of(start.rules), codes,
                  DeadColors::TheLowest);
    const auto kept = [&](Code guess) {
      return !symmetry.skips_multiset(kernel::color_counts(guess, start.rules.pegs)) &&
             !symmetry.skips_guess(guess);
    };
    EXPECT_EQ(std::ranges::count_if(codes, kept), partitions) << board;
  }
}

TEST(Key, IsSharedOnlyBySetsWithEqualTotals) {
  const Rules rules{.pegs = 3, .colors = 3};
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  NaiveSolver naive(rules, false);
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
      const Knowledge truth{{id, 2 * id}, {mix(id)}};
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
