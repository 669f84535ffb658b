#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

/// Rank 0 alone would give the same tree.
const auto every_rank_worked = ::testing::ContainsRegex(R"(ranks: [0-9]+ \([1-9][0-9]* to )");

/// Open MPI listens on every interface whatever its flags say, so it runs in a network namespace
/// that has only loopback. Its own process namespace lets a script kill a whole job at once.
class Cluster : public ::testing::Test {
 protected:
  void SetUp() override {
    const Outcome ready = shell(R"(
      [ $EUID = 0 ] && user= || user=-r
      hash mastermind-mpi mpirun && unshare $user -n -p -f --mount-proc ip link set lo up)");
    if (ready.status == 0) return;
    ASSERT_EQ(std::getenv("MASTERMIND_CI"), nullptr) << "CI must run MPI: " << ready.err;
    GTEST_SKIP() << "it needs MPI and namespaces: " << ready.err;
  }

  Outcome run_script(const std::string& script) const {
    return shell("cd " + scratch.path("") + R"(
      [ $EUID = 0 ] && user= || user=-r
      ranks() {
        exec unshare $user -n -p -f --kill-child --mount-proc sh -c 'ip link set lo up && exec "$@"' sh \
          mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl self,tcp \
          --mca btl_tcp_if_include lo --mca orte_tmpdir_base "$PWD" -n "$1" mastermind-mpi "${@:2}"
      }
      )" + script);
  }

  Scratch scratch;
};

TEST_F(Cluster, SlowThreeRanksGiveTheTreeOfOneProcess) {
  for (const std::string problem : {"4x8", "4x9 --objective worst", "4x8 --max-guesses 6"}) {
    const Outcome outcome = run_script("problem='" + problem + R"('
      mastermind solve $problem --output alone.json >/dev/null
      ranks 3 solve $problem --output together.json --json)");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.json()["status"], "optimal");
    EXPECT_EQ(scratch.read("together.json"), scratch.read("alone.json")) << problem;
    EXPECT_THAT(outcome.err, every_rank_worked) << problem;
  }
}

TEST_F(Cluster, SlowAKilledJobResumesWithOtherRanks) {
  const Outcome outcome = run_script(R"(
    problem='5x7 11223=2/1'
    mastermind solve $problem --output alone.json >/dev/null
    # The slow kernel leaves most of the proof undone when its first results are saved.
    ranks 3 solve $problem --checkpoint db --kernel scalar >killed &
    until mastermind checkpoint export db ledger &>/dev/null && grep -q '^[1-9]' ledger; do
      kill -0 $! || break
      sleep 0.05
    done
    kill -9 $!
    wait
    flock db.lock true
    ranks 2 solve $problem --checkpoint db --output resumed.json --json)");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(scratch.read("resumed.json"), scratch.read("alone.json"));
  EXPECT_EQ(scratch.read("killed"), "") << "the first job ended before it was killed";
  EXPECT_THAT(outcome.err, every_rank_worked);
}

TEST_F(Cluster, SlowTheCertificateHasTheHintsOfEveryRank) {
  const Outcome outcome = run_script(R"(
    mastermind solve 4x8 --certificate alone >/dev/null
    (ranks 3 solve 4x8 --certificate together >/dev/null)
    [ $((10 * $(wc -c <together))) -gt $((9 * $(wc -c <alone))) ] && mastermind-check together)");
  EXPECT_EQ(outcome.out, "proven: 4x8 costs at least 20471\n");
  EXPECT_THAT(outcome.err, every_rank_worked);
}

TEST_F(Cluster, SlowReportsBadUsageOnce) {
  const Outcome outcome = run_script("ranks 3 solve 9x9");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_NE(outcome.err.find("too large"), std::string::npos);
  EXPECT_EQ(outcome.err.find("too large"), outcome.err.rfind("too large"));
}

}  // namespace
}  // namespace mastermind::testing
