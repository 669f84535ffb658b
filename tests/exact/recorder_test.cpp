#include <gtest/gtest.h>

#include <thread>

#include <mastermind/rows.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/solve/solve.hpp"

namespace mastermind::exact {
namespace {

/// A search with a journal, which counts how often it goes through the root's guesses.
class Resumption : public ::testing::Test, public Observer {
 public:
  std::unique_ptr<Watch> watch(const Pass& pass, Subset& set) override {
    std::unique_ptr<Watch> watch = recorder.watch(pass, set);
    if (set.parent != nullptr && !work_at_first_class) work_at_first_class = work_done;
    if (set.parent != nullptr) return watch;
    ++rounds;
    std::this_thread::sleep_for(delay);
    return watch;
  }

  void proved(const Subset& set, const Layout& /*layout*/) override {
    if (set.parent == nullptr) {
      proven.push_back(set.bounds.lower);
      shares.push_back(work_done);
    }
    stop = stop || journal.guesses_of({}).size() >= notes_to_stop;
  }

  Bounds search(Total limit) {
    Memo memo(std::size_t{1} << 22);
    Subset root = root_of(game, uncapped);
    root.work = 1;
    work_done = 0;
    work_at_first_class.reset();
    shares.clear();
    stop = false;
    rounds = 0;
    proven.clear();
    Search(game, memo, {.observer = this}, stop).search(root, limit);
    return root.bounds;
  }

  const Rules rules{.pegs = 4, .colors = 7};
  const Game game{rules, list_secrets({rules, {parse_row(rules, "1234=1/1")}}), false,
                  Kernel::Auto};
  Journal journal;
  std::atomic<double> work_done = 0;
  Recorder recorder{game, {.journal = &journal, .work_done = &work_done}};
  std::atomic<bool> stop = false;
  std::chrono::milliseconds delay{0};
  std::size_t notes_to_stop = SIZE_MAX;
  int rounds = 0;
  std::vector<Total> proven;
  std::vector<double> shares;  ///< The work done at each of those.
  std::optional<double> work_at_first_class;
};

TEST_F(Resumption, TakesOneStepAtMostWhateverLimitsTheNotesReach) {
  const Total least = search(infinite).upper;
  for (const Total step : {1, 2, 7}) {
    for (Id id = 0; id < game.all().size(); ++id)
      journal.note({.guess = game.secret(id)}, {{least - 1 - step * (id % 10)}});
    EXPECT_EQ(search(least + 1), (Bounds{least, least}));
    EXPECT_EQ(rounds, 2) << step;
  }
}

TEST_F(Resumption, ProvesTheLimitOfAnInterruptedSearchFirst) {
  const Total least = search(infinite).upper;
  delay = std::chrono::milliseconds(510);  // Guesses are noted once a set has taken half a second.
  notes_to_stop = 40;
  ASSERT_LT(search(least - 1).lower, least - 1);
  for (const auto& [guess, known] : journal.guesses_of({}))
    EXPECT_EQ(known.bounds.lower, least - 1);

  delay = {};
  notes_to_stop = SIZE_MAX;
  search(least + 1);
  EXPECT_EQ(proven, (std::vector{least - 1, least}));
}

TEST_F(Resumption, LeavesTheWorkToTheLimitThatWasAsked) {
  const Total least = search(infinite).upper;
  for (const Id id : game.all()) journal.note({.guess = game.secret(id)}, {{least - 40}});
  search(least + 1);
  ASSERT_EQ(shares.size(), 2);
  EXPECT_LT(shares[0], 0.1);
  EXPECT_NEAR(shares[1], 1, 0.05);
}

TEST_F(Resumption, CountsRefutedGuessesOnceAndBeforeItReachesThem) {
  const Total least = search(infinite).upper;
  Candidates candidates;
  Layout layout;
  layout.assign(game, game.all());
  candidates.list(game, root_of(game, uncapped), layout, {least}, stop);
  for (const Candidate& candidate : candidates.all().subspan(1))
    journal.note({.guess = candidate.guess}, {{least}});
  search(least);
  EXPECT_GT(work_at_first_class, 0.4);
  EXPECT_NEAR(work_done, 1, 0.05);
}

}  // namespace
}  // namespace mastermind::exact
