#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/program.hpp"

// These tests cap the address space, which the sanitizers cannot run under, so all are "Slow".
namespace mastermind::testing {
namespace {

/// Runs a script whose processes get 1 GiB and 20 CPU seconds each, so a runaway dies by a signal.
Outcome confined(const std::string& script) {
  const Scratch scratch;
  return shell("ulimit -v 1048576; ulimit -t 20; cd " + scratch.path("") +
               "\nrepeat() { yes \"$2\" | head -n \"$1\" | tr -d '\\n'; }\n" + script);
}

void expect_refusal(const std::string& script, const std::string& cause) {
  const Outcome outcome = confined(script);
  EXPECT_EQ(outcome.status, 2) << script;
  EXPECT_EQ(outcome.out, "") << script;
  EXPECT_THAT(outcome.err, ::testing::HasSubstr(cause)) << script;
  EXPECT_LT(outcome.err.size(), 1000U) << script;
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
  EXPECT_EQ(std::ranges::count_if(outcome.err, is_control), 1) << script;
}

const std::string json_start =
    R"(printf '{"format": "mastermind-strategy", "version": 1, "rules": {"pegs": 2, "colors": 2}, ')";

void expect_file_refusal(const std::string& maker, const std::string& cause) {
  expect_refusal("{ " + maker + "; } >file 2>/dev/null; mastermind verify file --board 2x2", cause);
}

TEST(HostileSlow, DeepNesting) {
  expect_file_refusal("repeat 1000000 '{'", "expected a code");
  expect_file_refusal("repeat 1000000 '{AA:{00:'", "256 guesses");
  expect_file_refusal("repeat 300 '12=1/0 '; echo 11=2/0", "256 guesses");
  const std::string nested = R"(printf '"tree":'; repeat 100000 '{"guess":"11","replies":{"0/0":')";
  expect_file_refusal(json_start + "; " + nested, "256 guesses");
  expect_file_refusal("printf {; " + nested, "256 guesses");
  expect_file_refusal(json_start + R"(; printf '"rows":'; repeat 1000000 [)", "32 levels");
}

TEST(HostileSlow, GzipBombs) {
  // Members of 1 MB each, 4 GB in all.
  const auto bomb = [](const std::string& start, const std::string& filler) {
    return start + " | gzip; yes '" + filler + "' | head -c 1000000 | gzip >m; " +
           "for i in {1..12}; do cat m m >n; mv n m; done; cat m";
  };
  expect_file_refusal(bomb("printf '{AB:'", " "), "64 KiB");
  expect_file_refusal(bomb(json_start, " "), "64 KiB");
  expect_file_refusal(bomb(R"(printf '{"x": [')", "0,"), "1 MiB");
  expect_file_refusal(bomb("echo 12=2/0", "12=2/0"), "more lines than secrets");
  expect_file_refusal(bomb("echo 12=2/0", "#"), "64 KiB");
}

TEST(HostileSlow, EndlessInput) {
  expect_refusal("mastermind verify /dev/zero", "not json, paths or braces");
  expect_refusal("mastermind hint 4x6 --history /dev/zero", "1 MiB");
  expect_refusal("yes 1122=1/0 2>/dev/null | mastermind hint 4x6 --history -", "1 MiB");
  expect_refusal("mastermind hint 4x6 $(yes 1122=1/0 2>/dev/null | head -n 10001)", "10,000");
  expect_refusal("mastermind hint 4x6 $(repeat 100000 1 2>/dev/null)=1/0", "100000 pegs");
  expect_refusal("mastermind verify .", "cannot be read");
}

TEST(HostileSlow, LinesThatAreAlmostRows) {
  for (const std::string piece : {"x: 1122 the the ", "\"a,", "guess 123 1/0 ", "red "}) {
    expect_refusal("repeat 2000 '" + piece + "' >f 2>/dev/null; mastermind hint 4x6 --history f",
                   "'f'");
  }
}

TEST(HostileSlow, BoardsAndNumbers) {
  for (const std::string command :
       {"mastermind solve ", "mastermind hint ", "mastermind review "}) {
    const auto refuse = [&](const std::string& arguments, const std::string& cause) {
      expect_refusal(command + arguments, cause);
    };
    refuse("16x15", "too large");
    refuse("0x0", "no 0x0 board");
    refuse("4x-6", "not a board");
    refuse("99999999999999999999x6", "not a board");
    refuse("$'\\e[2J\\a'", "\\x1b[2J\\x07");
    refuse("4x6 $'--\\e[2J'", "\\x1b");
    for (const std::string number : {"0", "-1", "1e999", "99999999999999999999", "nan", "''"}) {
      refuse("4x6 1122=1/0 --threads " + number, "--threads");
      refuse("4x6 1122=1/0 --time-limit " + number, "--time-limit");
    }
  }
}

TEST(HostileSlow, TenThousandRows) {
  const std::string rows = "yes 111111=0/0 2>/dev/null | head -n 10000 | mastermind ";
  const std::string options = " 6x6 --history - --time-limit 0.2 --threads 2 --json";
  EXPECT_EQ(confined(rows + "hint" + options).json()["remaining"], 15625);
  EXPECT_EQ(confined(rows + "review" + options).json()["turns"].size(), 10000U);
}

TEST(HostileSlow, OutputThatLeadsNowhere) {
  // The reader is gone before the program starts. SIGPIPE is the usual quiet end.
  const Outcome closed = confined("exec 3> >(true); wait $!; mastermind hint 2x2 >&3");
  EXPECT_THAT(closed.status, ::testing::AnyOf(2, 141));
  expect_refusal("mastermind hint 2x2 >&-", "cannot write");
}

TEST(HostileSlow, AFailedWriteKeepsTheOldFile) {
  const Outcome outcome = confined(
      "echo old >tree.json; (ulimit -f 1; mastermind solve 3x6 --threads 1 --output tree.json "
      ">/dev/null); echo $?; cat tree.json; ls -A");
  EXPECT_EQ(outcome.out, "2\nold\ntree.json\n");
}

}  // namespace
}  // namespace mastermind::testing
