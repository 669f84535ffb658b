// Each bound, directly against the naive solver, on arbitrary sets. A wrong bound rarely changes
// the answer for a whole board, so answers alone would not show it.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include <mastermind/notation.hpp>

#include "analysis/exact/bounds/crosstable.hpp"
#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/bounds/shortlist.hpp"
#include "tests/exact/sample.hpp"

namespace mastermind::exact {
namespace {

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

TEST(Nearness, BoundsTheTrueFanoutOfEveryGroupOfAGuessAndOftenEqualsIt) {
  int tight = 0;
  for (const Rules& rules :
       {Rules{.pegs = 3, .colors = 6}, Rules{.pegs = 4, .colors = 5}, Rules{.pegs = 5, .colors = 3},
        Rules{.pegs = 6, .colors = 2}, Rules{.pegs = 4, .colors = 3, .blanks = true},
        Rules{.pegs = 4, .colors = 5, .repeats = Repeats::None},
        Rules{.pegs = 4, .colors = 4, .feedback = Feedback::Positional},
        Rules{.pegs = 4, .colors = 3, .feedback = Feedback::Exact}}) {
    const std::vector<Code> secrets = testing::naive_secrets({rules});
    const Game game(rules, secrets, false, Kernel::Auto);
    const NaiveSolver naive(rules, false);
    for (std::size_t multiset = 0; multiset < game.guesses.size(); multiset += 5) {
      std::map<int, std::vector<Code>> groups;
      for (const Code secret : secrets) {
        const Reply reply = testing::naive_score(rules, game.guesses[multiset].guess(0), secret);
        groups[game.board.exact ? rules.pegs : reply.black + reply.white].push_back(secret);
      }
      for (const auto& [overlap, group] : groups) {
        const Fanout truth = true_fanout(naive, group);
        const Fanout claimed = game.of_group(game.widest(), overlap);
        ASSERT_GE(claimed.member, truth.member) << rules.pegs << " pegs, overlap " << overlap;
        ASSERT_GE(claimed.any, truth.any) << rules.pegs << " pegs, overlap " << overlap;
        tight += claimed.any == truth.any && claimed.any < game.widest().any ? 1 : 0;
      }
    }
  }
  EXPECT_GT(tight, 10);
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

}  // namespace
}  // namespace mastermind::exact
