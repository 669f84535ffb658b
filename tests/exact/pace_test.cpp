#include <gtest/gtest.h>

#include "analysis/exact/run/progress.hpp"

namespace mastermind::exact {
namespace {

/// Whether a proof of 100 seconds, which shows no progress at first, is ever set aside.
bool is_set_aside(double limit, double silent_seconds) {
  for (int second = 1; second < std::min(100.0, limit); ++second) {
    const double spent = second;
    const double share = spent <= silent_seconds ? 1e-9 : spent / 100;
    if (Pace{spent, limit - spent, spent, share}.is_hopeless()) return true;
  }
  return false;
}

TEST(Pace, KeepsOnWithAProofThatHasTwiceItsTimeThoughItStartsSlowly) {
  for (const double limit : {200, 400, 10'000}) {
    for (const double silent : {0, 1, 10, 24}) EXPECT_FALSE(is_set_aside(limit, silent));
  }
}

TEST(Pace, SetsAsideAProofThatShowsNothingOnlyUnderALimit) {
  EXPECT_TRUE(is_set_aside(20, 100));
  EXPECT_FALSE((Pace{1e6, {}, 1e6, 0}.is_hopeless()));
}

TEST(Pace, LeavesAProofAloneOnlyIfItWillEndSoonAndHasNoLimit) {
  EXPECT_TRUE((Pace{10, {}, 10, 0.5}.is_near()));
  EXPECT_FALSE((Pace{10, {}, 10, 0.1}.is_near()));
  EXPECT_FALSE((Pace{0, {}, 0, 0}.is_near()));
  EXPECT_FALSE((Pace{10, 5, 10, 0.5}.is_near()));
}

}  // namespace
}  // namespace mastermind::exact
