#include <map>

#include <mastermind/rank.hpp>

#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

TEST(Rank, AgreesWithTheNaiveSolverOnEveryGuess) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    const Study study(seed, 16);
    NaiveSolver naive(study.position.rules, study.options.consistent);
    using Counts = std::map<std::pair<std::int64_t, bool>, std::int64_t>;
    Counts expected;
    for (const Code guess : naive.guesses_for(study.secrets)) {
      ++expected[{naive.total_after(guess, study.secrets, study.cap()),
                  std::ranges::count(study.secrets, guess) > 0}];
    }
    RankOptions options{std::nullopt, study.options.consistent, study.options.max_guesses};
    const Ranking all = rank(study.position, options, {.threads = 1 + seed % 3});
    ASSERT_TRUE(all.optimal);
    Counts counts;
    std::vector<std::int64_t> totals;
    for (const RankedGuess& line : all.guesses) {
      totals.push_back(line.total.value_or(NaiveSolver::impossible));
      EXPECT_EQ(totals.back(), naive.total_after(line.guess, study.secrets, study.cap()));
      EXPECT_TRUE(line.is_proven());
      counts[{totals.back(), line.could_win}] += line.count;
    }
    EXPECT_EQ(counts, expected);
    EXPECT_TRUE(std::ranges::is_sorted(totals));

    options.top = 1 + seed % 5;
    const Ranking top = rank(study.position, options);
    ASSERT_EQ(top.guesses.size(), std::min<std::size_t>(*options.top, totals.size()));
    EXPECT_TRUE(top.optimal);
    for (std::size_t i = 0; i < top.guesses.size(); ++i) {
      EXPECT_EQ(top.guesses[i].guess, all.guesses[i].guess);
    }
    if (const auto last = top.guesses.back().total) {
      EXPECT_EQ(top.more_tied,
                std::count(totals.begin() + std::ssize(top.guesses), totals.end(), *last));
    }
  }
}

// The totals are from supermastermind/playonline.
TEST(Rank, SlowGivesThePublishedOpeningsOfTheClassicBoard) {
  EXPECT_EQ(run("rank classic --csv").out,
            "guess,count,could_win,total,lower_bound,optimal\n1123,720,true,5625,5625,true\n"
            "1234,360,true,5673,5673,true\n1122,90,true,5702,5702,true\n"
            "1112,120,true,5791,5791,true\n1111,6,true,6318,6318,true\n");
}

TEST(Rank, LabelsWhatItCouldNotProve) {
  const auto answer = run("rank 5x8 --time-limit 0.3 --json").json();
  EXPECT_EQ(answer["optimal"], false);
  ASSERT_EQ(answer["guesses"].size(), 7);
  for (const auto& line : answer["guesses"]) {
    EXPECT_EQ(line["optimal"], false);
    EXPECT_LE(line["lower_bound"], 178292);
  }
}

TEST(Rank, SaysNoOrRefusesWhereItMust) {
  EXPECT_EQ(run("rank 3x4 --max-guesses 3").status, 1);
  EXPECT_EQ(run("rank 4x6 1122=0/0 1122=1/0").status, 1);
  EXPECT_EQ(run("rank 4x6 1122=0/0 1122=1/0 --csv").out, run("rank 4x6 1122=4/0 --csv").out);
  EXPECT_EQ(run("rank 4x6 1122=4/0").status, 0);
  for (const std::string bad : {"8x8", "3x3 --top 0", "3x3 --top 2 --all", "3x3 --csv --json"}) {
    EXPECT_EQ(run("rank " + bad).status, 2) << bad;
  }
}

}  // namespace
}  // namespace mastermind::testing
