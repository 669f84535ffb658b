// The screen's bounds, against the true fanouts of classes.
#include "analysis/exact/bounds/screen.hpp"

#include <gtest/gtest.h>

#include "tests/exact/sample.hpp"

namespace mastermind::exact {
namespace {

/// Some neighboring secrets of a board, and a batch of guesses for them.
struct Screening {
  Screening(const Rules& board, int trial)
      : random(trial),
        rules(board),
        secrets(pick(trial)),
        game(rules, secrets, trial % 5 == 4, Kernel::Auto, {.most_light_pegs = 0}),
        set(root_of(game, uncapped)) {
    layout.assign(game, set.ids);
    candidates.list(game, set, layout, {}, std::atomic<bool>(false));
    const std::size_t count = std::min(candidates.size(), Screen::most_guesses);
    batch = candidates.all().subspan(random() % (candidates.size() - count + 1), count);
  }

  std::vector<Code> pick(int trial) {
    const std::vector<Code> all = testing::naive_secrets({rules});
    const auto from = all.begin() + random() % (all.size() - 500);
    std::vector<Code> some(from, from + 500);
    std::erase_if(some, [&](Code) { return random() % (2 + trial % 3) != 0; });
    return some;
  }

  std::vector<Screened> sift(Total limit) {
    std::vector<Screened> found(batch.size());
    Screen(game, set, layout, candidates, [&](const Subset& part, const Layout& codes) {
      by_merit.push_back({{codes.codes().begin(), codes.codes().end()}, part.bounds.lower});
    }).sift(batch, limit, found.data());
    return found;
  }

  std::mt19937_64 random;
  Rules rules;
  std::vector<Code> secrets;
  Game game;
  Subset set;
  Layout layout;
  Candidates candidates;
  std::span<const Candidate> batch;
  std::vector<std::pair<std::vector<Code>, Total>> by_merit;
};

void check_fanouts(const Screening& sample, Code guess, const Screened& found) {
  const NaiveSolver naive(sample.rules, sample.game.consistent);
  Total most = sample.set.size();
  for (const auto& part : naive.classes(guess, sample.secrets)) {
    const Fanout truth = true_fanout(naive, part);
    most += Floor(truth, uncapped)(std::ssize(part));
    const Reply reply = testing::naive_score(sample.rules, guess, part[0]);
    Subset handed{.ids = sample.set.ids.first(part.size()), .fanout = sample.game.widest()};
    handed.reply = kernel::reply_number(reply.black + reply.white, reply.black);
    found.apply_to(handed);
    ASSERT_GE(handed.fanout.member, truth.member);
    ASSERT_GE(handed.fanout.any, truth.any);
  }
  ASSERT_LE(found.floor, most);
}

// These sets are beyond the naive solver, but not their classes' true fanouts, which no bound that
// comes from fanouts may beat.
TEST(Screen, SlowNeverBeatsTheTrueFanoutsOfLargeClasses) {
  int raised = 0;
  int merited = 0;
  for (int trial = 0; trial < 12; ++trial) {
    SCOPED_TRACE(trial);
    Screening sample(
        {.pegs = 4 + trial % 2, .colors = 6 - 2 * (trial % 2), .blanks = trial % 6 == 0}, trial);
    const std::vector<Screened> whole = sample.sift(infinite);
    for (int draw = 0; draw < 3; ++draw) {
      // Merits are found only for a guess that is nearly refuted.
      const std::size_t i = sample.random() % whole.size();
      const Total limit = whole[i].floor + 1 + draw;
      const std::vector<Screened> found = sample.sift(limit);
      check_fanouts(sample, sample.batch[i].guess, found[i]);
      raised += whole[i].floor > sample.batch[i].floor ? 1 : 0;
      // Those that drop out early must not disturb the others.
      for (std::size_t j = 0; j < found.size(); ++j)
        ASSERT_GE(found[j].floor, std::min(whole[j].floor, limit));
    }
    sample.by_merit.resize(std::min<std::size_t>(sample.by_merit.size(), 10));
    for (const auto& [codes, lower] : sample.by_merit) {
      const Fanout truth = true_fanout(NaiveSolver(sample.rules, false), codes);
      ASSERT_LE(lower, Floor(truth, uncapped)(std::ssize(codes)));
      ++merited;
    }
  }
  EXPECT_GT(raised, 12);
  EXPECT_GT(merited, 40);
}

// With so many colors, the best guess for a class often has a multiset that no member has.
TEST(Screen, SlowBoundsGuessesOfOtherMultisetsByTheSpreadOfAClass) {
  int tight = 0;
  for (int seed = 0; seed < 600; ++seed) {
    std::mt19937_64 random(seed);
    const int pegs = 2 + seed % 3;
    const Rules rules{.pegs = pegs, .colors = 9 - pegs, .blanks = seed % 5 == 0};
    const NaiveSolver naive(rules, false);
    const std::vector<Code> all = testing::naive_secrets({rules});
    std::vector<Code> set = all;
    const Code center = all[random() % all.size()];
    const int overlap = pegs - 1 - static_cast<int>(random() % 2);
    std::erase_if(set, [&](Code code) {
      const Reply reply = testing::naive_score(rules, center, code);
      return reply.black + reply.white != overlap;
    });
    const int foreign = kernel::reply_number(pegs, 0);
    std::ranges::shuffle(set, random);
    set.resize(std::min<std::size_t>(set.size(), foreign + random() % 4));
    std::array<std::uint8_t, kernel::block_lanes> numbers{};
    std::fill_n(numbers.begin(), set.size(), 1);
    const kernel::Kernels& kernels = kernel::kernels_for(Kernel::Auto);
    kernel::PlaneBuffer planes;
    planes.assign(kernels, kernel::board_of(rules), set);
    const kernel::Class whole{0, 1, static_cast<std::uint8_t>(set.size())};
    kernel::ClassBounds bounds{};
    kernels.bound_classes(kernel::board_of(rules), {planes.planes(), numbers.data(), 0}, &whole, 1,
                          bounds);
    const int claimed = std::max(bounds.of_member[0], bounds.of_others[0]);
    const int truth = true_fanout(naive, set).any;
    ASSERT_GE(claimed, truth) << seed;
    tight += claimed == truth && claimed < std::min<int>(foreign, whole.size) ? 1 : 0;
  }
  EXPECT_GT(tight, 30);
}

}  // namespace
}  // namespace mastermind::exact
