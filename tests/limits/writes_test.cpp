#include <fmt/format.h>

#include "api/files.hpp"
#include "commands.hpp"
#include "tests/limits/folder.hpp"

namespace mastermind::testing {
namespace {

using Writes = InFolder;

/// Each ends where the name of a file to write goes.
constexpr std::array writers{"solve 3x4 --output", "solve 3x4 --certificate",
                             "evaluate 3x4 --output", "puzzle generate 3x4 --seed 1 --output",
                             "checkpoint export db"};

TEST_F(Writes, AFailureAfterTheWorkKeepsTheAnswer) {
  sh("mastermind solve 2x2 --checkpoint db");
  const auto without_times = [](const Outcome& outcome) {
    const nlohmann::json fields = outcome.json().flatten();
    nlohmann::json kept;
    for (const auto& field : fields.items()) {
      if (!field.key().ends_with("/seconds")) kept[field.key()] = field.value();
    }
    return kept;
  };
  for (const char* const writer : writers) {
    SCOPED_TRACE(writer);
    const Outcome failed = sh(fmt::format("mastermind {} /dev/full --json", writer));
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.err, HasSubstr("cannot write '/dev/full'"));
    EXPECT_EQ(without_times(failed),
              without_times(sh(fmt::format("mastermind {} /dev/null --json", writer))));
  }
  const Outcome text = sh("mastermind solve 3x4 --certificate /dev/full --output tree");
  EXPECT_THAT(text.out, HasSubstr("206"));  // Goddard (2004).
  EXPECT_EQ(sh("mastermind verify tree").status, 0);
}

TEST_F(Writes, GoOnWhenTheReaderHasGone) {
  sh(R"(exec 3> >(true); wait $!
    mastermind sweep --pegs 2 --colors 2-4 --output . >&3 2>&3
    mastermind solve 3x4 --certificate /dev/stdout --output tree >&3 2>&3)");
  EXPECT_THAT(scratch.read("atlas.csv"), HasSubstr("\n2,4,"));
  EXPECT_EQ(sh("mastermind verify tree").status, 0);
}

TEST_F(Writes, NeverReplaceAnInputUnderAnyOfItsNames) {
  sh("echo 112=1/0 >game; ln -s game soft; ln game hard; mkdir sub; ln -s .. sub/up");
  for (const char* const command :
       {"solve 3x4 --history game --output game", "solve 3x4 --history soft --certificate hard",
        "solve 3x4 --history hard --checkpoint $PWD/soft",
        "evaluate 3x4 --history game --output sub/up/game",
        "solve 3x4 --history - --output soft <game",
        "solve 3x4 --history /dev/stdin --output hard <game",
        "solve 3x4 --history game --output /dev/stdout >>game", "checkpoint import - game <game",
        "solve 3x4 --output game >>game"}) {
    const Outcome outcome = sh(fmt::format("mastermind {}", command));
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("name another file")) << command;
    EXPECT_EQ(scratch.read("game"), "112=1/0\n") << command;
  }
  sh("cp game db.lock; mastermind solve 3x4 --history db.lock --checkpoint db");
  EXPECT_EQ(scratch.read("db.lock"), "112=1/0\n");
}

TEST_F(Writes, OnlyFilesCanCollide) {
  sh("ln -s new dangling");
  EXPECT_THROW(api::check_distinct({}, {scratch.path("dangling"), scratch.path("./new")}), Error);
  EXPECT_NO_THROW(api::check_distinct({"/dev/null"}, {"/dev/null", "/dev/null"}));
  EXPECT_EQ(sh("echo 112=1/0 | mastermind solve 3x4 --history - --output tree").status, 0);
}

// The guards above work from these declarations.
TEST_F(Writes, EveryFileOfEveryCommandIsDeclared) {
  for (const cli::Command& command : cli::all_commands()) {
    for (const cli::Option& option : command.options) {
      const bool is_path = option.value.starts_with("FILE") || option.value == "DIR";
      if (!is_path || option.name == "--checker") continue;
      EXPECT_NE(option.use, cli::Use::NoFile) << command.name << ' ' << option.name;
    }
  }
}

TEST_F(Writes, AnOpenDescriptorKeepsItsPlaceInItsFile) {
  sh("mastermind solve 2x2 --output tree; ln -s /dev/stdout link");
  const std::string start = "old\n" + scratch.read("tree");
  for (const char* const script :
       {"solve /dev/stdout >>log", "solve /dev/stderr 2>>log", "solve /dev/fd/7 7>>log",
        "solve link >>log", "{ echo old; solve /dev/stdout; } >log"}) {
    const Outcome outcome = sh(
        fmt::format("solve() {{ mastermind solve 2x2 --output $1; }}; echo old >log; {}", script));
    EXPECT_THAT(scratch.read("log") + outcome.out, ::testing::StartsWith(start + "Board"))
        << script;
  }
  EXPECT_EQ(sh("mastermind solve 2x2 --output /dev/fd/7 7<tree").out, "");
}

TEST_F(Writes, FollowLinksThatLeadToNoFileYet) {
  sh("mastermind solve 2x2 --checkpoint db; mkdir sub; ln -s sub/second first");
  sh("ln -s made sub/second");
  for (const char* const writer : writers) {
    const std::string script = fmt::format("rm -f sub/made; mastermind {} first", writer);
    EXPECT_EQ(sh(script + " && [ -L first -a -L sub/second -a -s sub/made ]").status, 0) << writer;
  }
  EXPECT_EQ(sh("rm sub/made; mastermind solve 2x2 --checkpoint first && [ -s sub/made ]").status,
            0);
  EXPECT_THAT(sh("ln -s loop loop; mastermind solve 2x2 --output loop").err,
              HasSubstr("symbolic links"));
}

}  // namespace
}  // namespace mastermind::testing
