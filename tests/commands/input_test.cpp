#include <gmock/gmock.h>

#include "analysis/atlas/formats.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

nlohmann::json hint_on(const std::string& arguments, const std::string& input = "") {
  const Outcome outcome = run("hint " + arguments + " --json --time-limit 0.001", input);
  EXPECT_EQ(outcome.status, 0) << arguments << outcome.err;
  return outcome.status == 0 ? outcome.json() : nlohmann::json();
}

TEST(Input, TheCommandLineForgives) {
  for (const char* arguments :
       {"4x6 1122 1/0 1344 0/1", "4x6 '1122=1/0 1344=0/1'", "1 1 2 2 1 black 1344=0/1",
        "4x6 '[1,1,2,2] -> [1,0]' [1,3,4,4] [0,1]", "red red green green 1 0 1344 W",
        "4x6 1122=0/1 1344=1/0 --replies white-black",
        R"('{"guess":"1122","reply":"1/0"}' 1344=0/1)"}) {
    EXPECT_EQ(hint_on(arguments)["remaining"], 44) << arguments;
  }
  EXPECT_THAT(hint_on("1122=1/0")["notes"][0].dump(), ::testing::HasSubstr("classic"));
  EXPECT_EQ(hint_on("--history -", "1122 1/0")["remaining"], 256);
  EXPECT_EQ(run("puzzle solve p1-6r1278eh2ge92880j80ps5").out,
            run("puzzle solve --id p1-6r1278eh2ge92880j80ps5").out);
  for (const char* arguments : {"", "clasic 1122 1/0", "4x99 1122=1/0", "4x6 1122=1/0 json"}) {
    EXPECT_EQ(run(std::string("hint ") + arguments).status, 2) << arguments;
  }
}

TEST(Input, EverySuggestionWorksWhenPasted) {
  for (const std::string arguments :
       {"4x6 'blue green red orange 2/0' 'Pink red red red 1/0'", "4x6 'BLUE GREEN RED CYAN 2/0'",
        "4x6 BBBB=0/0 RGKW=1/0", "4x6 --symbols abcdef 'red red red red 0'", "4x6 🔴🔴🟢🟢=1/0",
        "4x6 1_22=1/0", "bulls-and-cows 1122=1/0", "4x6 1122=2 1344=1", "4x6 1234=3/2",
        "beginner 1234=1/2", "4x6 --feedback exact 1122=1/1"}) {
    const Outcome refusal = run("hint " + arguments);
    const std::size_t at = refusal.err.find("; use --");
    ASSERT_NE(at, std::string::npos) << arguments << refusal.err;
    std::string flag = refusal.err.substr(at + 5);
    flag.resize(std::min(flag.find(" or "), flag.size() - 1));
    EXPECT_TRUE(hint_on(arguments + flag)["remaining"] > 0) << arguments << flag;
  }
}

TEST(Input, WhoeverTypesNamesGetsNames) {
  using ::testing::HasSubstr;
  const std::string names = " --names sun,moon";
  EXPECT_THAT(run("hint 2x2 'red green 0/2'").out, HasSubstr("Next guess   green red"));
  EXPECT_EQ(hint_on("2x2 'sun moon 0/2'" + names)["guess"], "21");
  for (const std::string command : {"solve", "evaluate", "review"}) {
    EXPECT_THAT(run(command + " 2x2 12=0/2 --names sun,moon").out, HasSubstr("moon")) << command;
  }
  EXPECT_THAT(run("verify - --board 2x2" + names, "{AB:{10:AA}}").out,
              HasSubstr("secret moon sun is lost: after sun moon = 0/2"));
  EXPECT_THAT(run("hint 2x2 12=2/0 11=0/0" + names).out,
              ::testing::AllOf(HasSubstr("(sun sun = 0/0)"), HasSubstr("row 1 had already won")));
}

TEST(Input, APuzzleIsReadBackFromItsQuestionAndItsSheet) {
  for (const std::string board : {"3x7", "3x4 --feedback exact", "2x5 --feedback positional"}) {
    const std::string generate = "puzzle generate " + board + " --seed 1";
    const Outcome answer = run(generate + " --json");
    const nlohmann::json puzzle = answer.json()["puzzles"][0];
    for (const std::string& text :
         {puzzle["question"].get<std::string>(), answer.out, run(generate).out}) {
      EXPECT_EQ(hint_on(board + " --history -", text)["rows"], puzzle["rows"]) << text;
    }
  }
}

TEST(Input, StoredFilesAreDecodedAsHistoriesAre) {
  std::string tree = "\xff\xfe";
  for (const char c : "{AB:{02:BA," + std::string(40'000, ' ') + "10:{AA:{00:BB}}}}")
    tree += {c, '\0'};
  EXPECT_EQ(run("verify - --board 2x2 --json", tree).json()["total"], 8);
  EXPECT_THAT(run("verify - --board 2x2", "<tree/>").err,
              ::testing::HasSubstr("json, paths or braces, the formats"));
  const std::string table =
      "pegs;colors;repeats;blanks;feedback;total_lower;total_upper;worst_lower;worst_upper;by\n"
      "4;6;all;false;counts;5625;5625;;;M\xfcller\n";
  for (const std::string start : {"sep=;\r\n", "Atlas, as of May;;;\n\n"}) {
    const atlas::Atlas entries = atlas::parse_csv(start + table);
    EXPECT_TRUE(entries.at(0).total.proven());
    EXPECT_EQ(entries.at(0).notes.at("by"), "M\\xFCller");
  }
}

}  // namespace
}  // namespace mastermind::testing
