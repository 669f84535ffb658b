#include <gmock/gmock.h>

#include <mastermind/error.hpp>

#include "analysis/checkpoint/checkpoint.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::HasSubstr;

Outcome in_folder(const Scratch& scratch, const std::string& script) {
  return shell("cd " + scratch.path("") + "\n" + script);
}

/// Rechecks some lines of a ledger, each by itself, as a reader would.
void recheck(const std::string& ledger, int most_lines) {
  const checkpoint::Ledger parsed = checkpoint::parse_ledger(ledger);
  ASSERT_FALSE(parsed.notes.empty());
  auto note = parsed.notes.rbegin();
  for (int line = 0; line < most_lines && note != parsed.notes.rend(); ++line, ++note) {
    const std::string arguments = to_string(problem_at(parsed.problem, note->first));
    const auto total = run("solve --json " + arguments).json()["total"];
    const exact::Total truth = total.is_null() ? exact::infinite : total.get<exact::Total>();
    EXPECT_LE(note->second.bounds.lower, truth) << arguments;
    EXPECT_GE(note->second.bounds.upper, truth) << arguments;
  }
}

TEST(Checkpoint, SlowSurvivesKillsAndEndsWithTheSameTree) {
  const Scratch scratch;
  // Each run is killed a moment after it has saved something new, and the last may finish.
  const Outcome outcome = in_folder(scratch, R"(
    solve="mastermind solve 5x6 11223=1/1 --threads 1 --json"
    $solve --output whole.json >/dev/null
    for pause in 0 0.1 0.3; do
      cp -f db seen 2>/dev/null || : >seen
      $solve --checkpoint db >/dev/null &
      while kill -0 $! 2>/dev/null && { [ ! -s db ] || cmp -s db seen; }; do sleep 0.02; done
      sleep $pause
      kill -9 $! 2>/dev/null
      wait
    done
    mastermind checkpoint export db ledger >/dev/null
    $solve --checkpoint db --output resumed.json)");
  EXPECT_EQ(outcome.json()["status"], "optimal");
  EXPECT_EQ(scratch.read("resumed.json"), scratch.read("whole.json"));
  recheck(scratch.read("ledger"), 2);
}

TEST(Checkpoint, GivesTheSameAnswerAgainAndThroughItsLedger) {
  for (const std::string problem :
       {"4x5", "4x5 --objective worst", "4x5 1122=1/0 --consistent --max-guesses 5",
        "3x4 --first 111", "4x5 --max-guesses 4", "beginner --blanks --symbols rgbyo"}) {
    const Scratch scratch;
    const auto answer = [&](const std::string& flags) {
      std::string script = "mastermind solve --json " + problem;
      auto json = in_folder(scratch, script += flags).json();
      json.erase("seconds");
      return json;
    };
    auto expected = answer("");
    EXPECT_EQ(answer(" --checkpoint a"), expected) << problem;
    EXPECT_EQ(answer(" --checkpoint a"), expected) << problem;
    EXPECT_EQ(in_folder(scratch,
                        "mastermind checkpoint export a ledger && mastermind checkpoint import "
                        "ledger b && mastermind checkpoint export b again")
                  .status,
              0);
    EXPECT_EQ(scratch.read("again"), scratch.read("ledger"));
    expected["basis"] = "imported";
    EXPECT_EQ(answer(" --checkpoint b"), expected) << problem;
    recheck(scratch.read("ledger"), 2);
  }
}

TEST(Checkpoint, OpensVersionOne) {
  const Scratch scratch;
  const std::string samples = source_path("tests/exact/samples/");
  // No search of 5x6 could end in this time.
  const auto answer = in_folder(scratch, "cp " + samples +
                                             "checkpoint-1.db db; mastermind solve 5x6 --first "
                                             "11223 --checkpoint db --time-limit 0.001 --json")
                          .json();
  EXPECT_EQ(answer["lower_bound"], 36721);
  in_folder(scratch, "mastermind checkpoint import " + samples +
                         "ledger-1.txt new; mastermind checkpoint export new ledger");
  EXPECT_EQ(scratch.read("ledger"), shell("cat " + samples + "ledger-1.txt").out);
  EXPECT_EQ(checkpoint::Checkpoint::read(scratch.path("new")).notes.size(),
            checkpoint::parse_ledger(scratch.read("ledger")).notes.size());
}

TEST(Checkpoint, KnowsAListOfSecretsByTheNameThatStoredOnesHave) {
  const Scratch scratch;
  scratch.write("three", "1122\n3456\n6611\n");
  scratch.write("ledger",
                "mastermind-ledger 1\n"
                "problem 4x6 --secrets 3-codes-186e468216a99166a103817746c9cc77\n"
                "seconds 0\nend\n");
  const Outcome outcome = in_folder(scratch,
                                    "mastermind checkpoint import ledger db &&"
                                    "mastermind solve 4x6 --secrets three --checkpoint db");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(Checkpoint, RefusesAFileThatItCannotUseAndLeavesItAlone) {
  for (const auto& [spoil, flags, cause] : std::vector<std::array<std::string, 3>>{
           {"true", "--consistent", "another problem"},
           {"true", "--objective worst", "another problem"},
           {"echo notes >db", "", "not a checkpoint"},
           {"printf x >db", "", "not a checkpoint"},
           {"rm db; sqlite3 db 'create table mine (x)'", "", "not a checkpoint"},
           {"head -c 5000 db >half; mv half db", "", "damaged"},
           {"sqlite3 db \"update notes set value = '1' || value\"", "", "damaged"},
           {"sqlite3 db 'pragma user_version = 99'", "", "newer"}}) {
    const Scratch scratch;
    in_folder(scratch, "mastermind solve 3x4 --checkpoint db; " + spoil);
    const std::string before = scratch.read("db");
    const Outcome outcome = in_folder(scratch, "mastermind solve 3x4 --checkpoint db " + flags);
    EXPECT_EQ(outcome.status, 2) << spoil;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(scratch.read("db"), before);
  }
  EXPECT_EQ(run("solve 3x4 --checkpoint /nonexistent/db").status, 2);
  EXPECT_EQ(run("solve 3x4 --checkpoint /dev/null").status, 2);
}

TEST(Checkpoint, IsNeverOverwrittenByAnOutputUnderAnyOfItsNames) {
  const Scratch scratch;
  const std::string solve = "mastermind solve 3x4 --checkpoint db ";
  EXPECT_EQ(in_folder(scratch, solve + "--output ./db").status, 2);  // Neither exists yet.
  in_folder(scratch, solve + "; ln -s db soft; ln db hard");
  const std::string before = scratch.read("db");
  for (const std::string name : {"db", "$PWD/db", "soft", "hard"}) {
    for (const std::string& command :
         {solve + "--output ", std::string("mastermind checkpoint export db ")}) {
      EXPECT_THAT(in_folder(scratch, command + name).err, HasSubstr("would overwrite")) << name;
      EXPECT_EQ(scratch.read("db"), before) << command << name;
    }
  }
}

TEST(Checkpoint, AdmitsOneWriterAndAnyReader) {
  const Scratch scratch;
  const checkpoint::Checkpoint first(scratch.path("db"), {{{.pegs = 3, .colors = 4}}});
  const Outcome second = in_folder(scratch, "mastermind solve 3x4 --checkpoint db");
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("another process"));
  EXPECT_EQ(in_folder(scratch, "mastermind checkpoint export db ledger").status, 0);
}

TEST(Checkpoint, StaysUsableWhenItCannotGrow) {
  const Scratch scratch;
  const Outcome full = in_folder(scratch, "ulimit -f 28; mastermind solve 4x6 --checkpoint db");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("make room"));
  EXPECT_EQ(in_folder(scratch, "mastermind solve 4x6 --checkpoint db --json").json()["total"],
            5625);
}

TEST(Ledger, RefusesWhatIsCutShortContradictoryOrForeign) {
  const std::string head = "mastermind-ledger 1\nproblem 4x6 1122=0/1\nseconds 0\n";
  EXPECT_EQ(checkpoint::parse_ledger(head + "9 - - 4x6 1122=0/1 3344=1/0\r\nend").notes.size(), 1U);
  for (const std::string tail :
       {"9 - - 4x6 1122=0/1\n", "9 8 1234 4x6 1122=0/1\nend", "9 - - 4x7 1122=0/1\nend",
        "9 - - 4x6\nend", "9 - - 4x6 1122=1/1\nend", "9 - - 4x6 1122=0/1 --consistent\nend",
        "-9 - - 4x6 1122=0/1\nend", "9 10 - 4x6 1122=0/1\nend"}) {
    EXPECT_THROW(checkpoint::parse_ledger(head + tail), Error) << tail;
  }
}

TEST(Ledger, IsReadHoweverAnEditorOrAWebPageSavedIt) {
  const std::string plain =
      "mastermind-ledger 1\nproblem 4x6\nseconds 7\n# A note.\n9 - - 4x6 1122=0/1 --max-guesses "
      "5\nend\n";
  const auto with = [&](char old, const std::string& replacement) {
    std::string text;
    for (const char c : plain) text += c == old ? replacement : std::string(1, c);
    return text;
  };
  std::string utf16 = "\xff\xfe";
  for (const char c : with('\n', "\r\n")) utf16 += {c, '\0'};
  for (const std::string& text : {with('\n', "\r"), with('\n', " \r\n\r\n"), with(' ', "\t"),
                                  with(' ', "\u00a0"), "\xef\xbb\xbf" + plain, utf16}) {
    EXPECT_EQ(to_string(checkpoint::parse_ledger(text)), to_string(checkpoint::parse_ledger(plain)))
        << quote(text);
  }
}

TEST(Ledger, CommandsNameTheCauseAndMakeNoFile) {
  const Scratch scratch;
  in_folder(scratch, "mastermind solve 2x2 --checkpoint db; : >empty");
  scratch.write("bad", "mastermind-ledger 1\r\n\rproblem 4x6\nseconds soon\nend\n");
  for (const auto& [arguments, cause] : {std::pair{"import empty new", "is empty"},
                                         {"import db new", "not a ledger"},
                                         {"import bad new", "line 4"},
                                         {"export db db", "would overwrite"},
                                         {"export db -", "standard output"}}) {
    const Outcome outcome = in_folder(scratch, std::string("mastermind checkpoint ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(in_folder(scratch, "ls").out, "bad\ndb\nempty\n");
}

TEST(Ledger, WithAFalseLineThatAStrategyDisprovesGivesNoAnswer) {
  for (const std::string line : {"300 - - 3x4", "200 200 112 3x4"}) {
    const Scratch scratch;
    scratch.write("ledger", "mastermind-ledger 1\nproblem 3x4\nseconds 0\n" + line + "\nend\n");
    const Outcome outcome = in_folder(
        scratch, "mastermind checkpoint import ledger db && mastermind solve 3x4 --checkpoint db");
    EXPECT_EQ(outcome.status, 2) << line << outcome.out;
    EXPECT_THAT(outcome.err, HasSubstr("which imported 'ledger'"));
  }
}

}  // namespace
}  // namespace mastermind::testing
