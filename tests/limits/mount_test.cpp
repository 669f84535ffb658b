#include "tests/limits/folder.hpp"

// The sanitizers refuse a preloaded library, so these tests are "Slow".
namespace mastermind::testing {
namespace {

class MountSlow : public InFolder {
 protected:
  /// In the script, `on HOW ARGUMENTS` runs the program on a file system that mount.cpp describes.
  Outcome mounted(const std::string& script) const {
    return sh("on() { MOUNT=$1 LD_PRELOAD='" MOUNT "' mastermind \"${@:2}\"; }\n" + script);
  }
};

TEST_F(MountSlow, ARenameComesBetweenTheSyncsOfItsFileAndItsFolder) {
  EXPECT_THAT(mounted("on traced solve 2x2 --output tree").out,
              ::testing::StartsWith("sync file\nrename\nsync folder\n"));
}

TEST_F(MountSlow, TheNextWriteRemovesTheDraftsOfKilledRunsAndNoOthers) {
  const Outcome outcome = mounted(R"(
    echo old >tree
    on kills solve 2x2 --output tree
    cat tree
    ls -A | grep -c '\.tmp$'
    touch mine.tmp
    exec 3>.mastermind-1-0.tmp && flock 3
    on nfs solve 2x2 --output other >/dev/null
    LC_ALL=C ls -A)");
  EXPECT_EQ(outcome.out, "old\n1\n.mastermind-1-0.tmp\nmine.tmp\nother\ntree\n");
}

TEST_F(MountSlow, LocksHoldOnNfs) {
  const Outcome outcome = mounted(R"(
    mkdir atlas proof
    exec 3>atlas/atlas.csv.lock 4>db.lock 5>proof/verdicts.txt.lock
    flock 3; flock 4; flock 5
    on nfs solve 2x2 --checkpoint db 2>&1 | grep -c 'another process'
    on nfs certify 2x2 --output proof 2>&1 | grep -c 'another process'
    on nfs sweep --pegs 2 --colors 2 --output atlas >/dev/null &
    sleep 0.3
    ls atlas
    flock -u 3
    wait $! && ls atlas | grep csv)");
  EXPECT_EQ(outcome.out, "1\n1\natlas.csv.lock\natlas.csv\n");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(MountSlow, NothingGoesOnInSilenceWithoutLocks) {
  for (const auto& [command, status] : {std::pair{"solve 2x2 --checkpoint db", 2},
                                        {"certify 2x2 --output proof", 2},
                                        {"sweep --pegs 2 --colors 2 --output atlas", 0}}) {
    const Outcome outcome = mounted(std::string("on no-locks ") + command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_THAT(outcome.err, HasSubstr("cannot lock")) << command;
  }
  EXPECT_EQ(mounted("on no-locks solve 2x2 --output tree").status, 0);
}

TEST_F(MountSlow, ASweepWhoseDiskFillsStillAnswers) {
  const Outcome outcome = mounted(R"(
    mastermind sweep --pegs 2 --colors 2 --output . >/dev/null
    on full sweep --pegs 2 --colors 2 --output . --certify --json
    echo $?
    on full sweep --pegs 2 --colors 3-4 --output . --json
    echo $?)");
  // Goddard (2004).
  EXPECT_THAT(outcome.out, ::testing::MatchesRegex(".*\"total_upper\":8,.*\n2\n"
                                                   ".*\"total_upper\":21,.*\n2\n"));
  EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

TEST_F(MountSlow, AnInterruptedRunThatCannotSaveSaysSo) {
  const Outcome outcome = mounted(R"(
    MOUNT=full LD_PRELOAD=')" MOUNT R"(' mastermind solve 5x7 --checkpoint db --output tree --json &
    until [ -e db ] || ! kill -0 $!; do sleep 0.01; done
    kill -TERM $!
    wait $!)");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.json()["status"], "bounded");
}

}  // namespace
}  // namespace mastermind::testing
