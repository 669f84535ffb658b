#include <fmt/format.h>

#include <climits>

#include <mastermind/notation.hpp>

#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"
#include "api/jobs.hpp"
#include "tests/limits/folder.hpp"

namespace mastermind::testing {
namespace {

using Limits = InFolder;

TEST_F(Limits, AreTheLeastOfTheControlGroupAndThoseAboveIt) {
  sh(R"(mkdir -p proc/self sys/fs/cgroup/{.,memory,cpu}/job/step
    cd sys/fs/cgroup
    echo 900 >memory.max; echo 500 >job/memory.max; echo max >job/step/memory.max
    echo 800 >memory/memory.limit_in_bytes; echo 400 >memory/job/step/memory.limit_in_bytes
    echo 900 100 >cpu.max; echo 250 100 >job/cpu.max; echo max 100 >job/step/cpu.max
    echo 100 | tee cpu/{.,job,job/step}/cpu.cfs_period_us
    echo 800 >cpu/cpu.cfs_quota_us; echo 50 >cpu/job/cpu.cfs_quota_us
    echo -1 >cpu/job/step/cpu.cfs_quota_us)");
  struct Case {
    const char* groups;
    std::uint64_t memory;
    int cores;
  };
  for (const auto& [groups, memory, cores] :
       {Case{"0::/job/step\n", 500, 3}, Case{"0::/\n", 900, 9},
        Case{"5:cpu,cpuacct:/job/step\n4:memory:/job/step\n0::/\n", 400, 1},
        Case{"5:cpu:/docker/unseen\n4:memory:/docker/unseen\n3:cpuset:/job\n", 800, 8},
        Case{"", UINT64_MAX, INT_MAX}}) {
    scratch.write("proc/self/cgroup", groups);
    EXPECT_EQ(group_memory_limit(scratch.path("")), memory) << groups;
    EXPECT_EQ(group_core_limit(scratch.path("")), cores) << groups;
  }
}

/// What follows `before` in a message, up to a quote or a space, or nothing.
std::string advised(const std::string& message, const std::string& before) {
  const std::size_t at = message.find(before);
  if (at == std::string::npos) return "";
  const std::size_t start = at + before.size();
  return message.substr(start, message.find_first_of("' )\n", start) - start);
}

// The sanitizers cannot run under `ulimit -v`.
TEST_F(Limits, SlowEverySettingThatTheAdviceOnMemoryNamesWorks) {
  struct Setting {
    std::string command, limit, threads, memory;
  };
  const auto run_with = [&](const Setting& setting) {
    return sh(fmt::format("rm -rf proof; ulimit -v {}; mastermind {} --threads {} {}",
                          setting.limit, setting.command, setting.threads,
                          setting.memory.empty() ? "" : "--memory " + setting.memory));
  };
  for (const Setting& setting : {Setting{"solve 4x6", "160000", "32", ""},
                                 {"solve 4x6", "160000", "32", "20M"},
                                 {"solve 4x6", "1000000", "8", "20M"},
                                 {"certify 3x5 --output proof", "1000000", "4", "20M"},
                                 {"certify 3x5 --output proof", "160000", "8", ""}}) {
    const Outcome refused = run_with(setting);
    SCOPED_TRACE(setting.command + ": " + refused.err);
    ASSERT_EQ(refused.status, 2);
    const auto& [command, limit, threads, memory] = setting;
    const auto said = [&](const std::string& before) { return advised(refused.err, before); };
    const std::vector<std::pair<std::string, Setting>> ways{
        {"ulimit -v ", {command, said("ulimit -v "), threads, said("allowed ")}},
        {"--threads ", {command, limit, said("--threads "), memory}},
        {"--memory ", {command, limit, threads, said("--memory ")}}};
    int named = 0;
    for (const auto& [name, mended] : ways) {
      if (said(name).empty()) continue;
      ++named;
      EXPECT_EQ(run_with(mended).err, "") << name;
    }
    EXPECT_EQ(named, 2);
  }
}

TEST_F(Limits, SlowThreadsThatHaveNoRoomForTheirStacksAreLeftOut) {
  const std::string command = "mastermind puzzle generate 4x6 --seed 1 --count 200 --threads ";
  const Outcome outcome = sh("ulimit -v 160000; " + command + "200");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, sh(command + "1").out);
}

// It matters most under libc++, with a TBB that was built for libstdc++.
TEST(Threads, CarryAnErrorOutOfNestedLoops) {
  const auto fail = [](std::size_t index) {
    if (index == 5) throw Error("the cause");
  };
  const auto loops = [&] { for_each_index(20, [&](std::size_t) { for_each_index(9, fail); }); };
  for (int trial = 0; trial < 20; ++trial) {
    EXPECT_THAT([&] { run_with_threads({.threads = 3}, loops); },
                ::testing::ThrowsMessage<Error>(HasSubstr("the cause")));
  }
}

TEST_F(Limits, ASearchLeavesTimeToWriteItsTree) {
  const auto seconds_to_search = [&](const std::string& board, const std::string& output) {
    api::SolveRequest request{{parse_board(board)}};
    if (!output.empty()) request.output = {scratch.path(output)};
    double seconds = 0;
    request.solve = [&](const Position&, const SolveOptions&, const Resources& resources) {
      seconds = resources.seconds.value();
      return Solution{.secrets = 1};
    };
    api::Context context;
    context.resources = {.threads = 1, .seconds = 100};
    api::run(request, context);
    return seconds;
  };
  EXPECT_GT(seconds_to_search("8x8", ""), 99);
  EXPECT_GT(seconds_to_search("4x6", "tree.json.gz"), 99);
  // Those are 400 MB and 1.5 GB of text.
  EXPECT_LT(seconds_to_search("8x8", "tree.json.gz"), 96);
  EXPECT_LT(seconds_to_search("8x8", "tree.paths.gz"), 85);
}

TEST_F(Limits, SecondsIncludeReadingAndWriting) {
  const Outcome outcome = sh(R"(mkfifo rows tree
    { echo 112=1/0; sleep 0.2; } >rows && sleep 0.2 && cat tree >/dev/null &
    mastermind solve 3x4 --history rows --output tree --json)");
  EXPECT_GE(outcome.json()["seconds"], 0.4);
}

}  // namespace
}  // namespace mastermind::testing
