#include <gmock/gmock.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "tests/core/reading.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

TEST(Rows, EverySpellingOfOneRow) {
  for (const char* typed : {"1122=2/1",
                            "1122 2/1",
                            "1122:2,1",
                            "1 1 2 2 (2, 1)",
                            "1,1,2,2,2,1",
                            "1122;2;1",
                            "1122 21",
                            "1122 2A1B",
                            "1122 2b1w",
                            "1122 BBW",
                            "1122 wbb-",
                            "1122 XXO",
                            "1122 ●●○",
                            "1122 -> 2 black, 1 white",
                            "red red green green: 2/1",
                            "3. 1122 2/1",
                            R"("1122","2","1")",
                            "12) 1122\t2 / 1",
                            "1122 1 white and 2 blacks",
                            "1122 2 bulls 1 cow",
                            "1122 1w2b",
                            "1122 1B2A",
                            "1122 - 2-1",
                            "“1122” → ⚫ ⚪ ⚫",
                            "１１２２\u00a0２／１",
                            "Red 1 GREEN 2 2 1",
                            "[1, 1, 2, 2] => [2, 1]",
                            "| 1122 | 2 | 1 |",
                            "1:1:2:2:2:1"}) {
    expect_rows({}, {{typed, "1122=2/1"}});
  }
}

TEST(Rows, RepliesThatLeaveACountOut) {
  expect_rows({}, {{"1122 -", "1122=0/0"},
                   {"1122=----", "1122=0/0"},
                   {"1122 None", "1122=0/0"},
                   {"1122 2 white", "1122=0/2"},
                   {"1122 2A", "1122=2/0"},
                   {"1122 0A2B", "1122=0/2"},
                   {"1122 B", "1122=1/0"},
                   {"1122 02", "1122=0/2"},
                   {"white black white black 1 black", "6565=1/0"}});
}

TEST(Rows, FollowTheRules) {
  expect_rows({.feedback = Feedback::Positional},
              {{"1234=wwb-", "1234=WWB-"}, {"1234 - X O -", "1234=-BW-"}, {"1234 -", "1234=----"}});
  expect_rows({.feedback = Feedback::Exact},
              {{"1 2 3 4 2", "1234=2"}, {"1234 2 black", "1234=2"}, {"1234 none", "1234=0"}});
  expect_rows({.blanks = true}, {{"1 _ _ red 1 1", "1__1=1/1"}});
  expect_rows({.symbols = "rgbyow"}, {{"B W b w BW", "bwbw=1/1"}, {"RGBY 2b1w", "rgby=2/1"}});
  expect_rows({.symbols = "abcABC"}, {{"aAbB 0 0", "aAbB=0/0"}});
  expect_rows({.pegs = 3, .colors = 10}, {{"042 1 0", "042=1/0"}, {"red 4 2 10", "042=1/0"}});
  expect_rows({.pegs = 1}, {{"2. blue 1 0", "3=1/0"}, {"3 (0, 0)", "3=0/0"}});
  expect_rows({.pegs = 12, .colors = 2}, {{"111111222222 10 2", "111111222222=10/2"}});
}

TEST(Rows, WhatIsWrittenIsReadBack) {
  std::mt19937_64 random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Position position = random_position(random, random_rules(random, 100), 3);
    std::string text;
    for (const Row& row : position.rows) text += to_string(position.rules, row) + '\n';
    EXPECT_EQ(parse_history(position.rules, text), position.rows) << text;
  }
}

TEST(Rows, NothingIsGuessedAt) {
  expect_refusals({}, {{"1122", "no reply"},
                       {"1122=", "no reply"},
                       {"1122 2B", "ambiguous"},
                       {"1234=3/2", "5 marks for 4 pegs"},
                       {"1122 BBWW-", "5 marks"},
                       {"1122 2", "--feedback exact"},
                       {"1122;;1", "one number"},
                       {"1122 -1/2", "not understood"},
                       {"1122 2 -1", "not understood"},
                       {"1122 2 1 0", "not understood"},
                       {"1122 black 2 1", "not understood"},
                       {"1122 BXO", "not understood"},
                       {"1122 1b1b", "not understood"},
                       {"1122 99999999999/0", "not understood"},
                       {"112=2/1", "3 pegs"},
                       {"1 1 2 2 1 = 2", "5 pegs"},
                       {"1 1 2 (2, 1)", "3 pegs"},
                       {"1_22 2/1", "--blanks"},
                       {"cyan red red red 2/1", "not on this board"},
                       {"3344 1122 2/1", "not understood"},
                       {"1122 \x1b[2J", "\\x1b"}});
  expect_refusals({.feedback = Feedback::Positional},
                  {{"1234 BW", "4 holes"}, {"1234 2/1", "--feedback counts"}});
  expect_refusals({.feedback = Feedback::Exact}, {{"1234 2/1", "whites"}, {"1234 5", "5 marks"}});
  expect_refusals({.pegs = 10, .colors = 2}, {{"1111122222 10", "one number"}});
  expect_refusals({.symbols = "abcABC"}, {{"aAbD 0 0", "symbols"}});
  expect_refusals({.symbols = "ABCDEF"}, {{"red red red red 0 0", "--names red,"}});
}

TEST(Rows, AnotherAlphabetGetsItsSymbols) {
  expect_refusals({}, {{"AABB 2/1", "--symbols ABCDEF"},
                       {"RGBY 2/1", "--symbols RGBYOP"},
                       {"0011 2/1", "--symbols 012345"},
                       {"a a b b 2 1", "--symbols ABCDEF"},
                       {"BBBB 0/0\nRGKW 1/0", "--symbols RGBYKW"},
                       {"QRST 1/0", "--symbols QRSTGB"},
                       {"1127 1/0", "check the board"}});
}

TEST(Rows, SpreadsheetDamageIsNamed) {
  for (const char* date :
       {"2-Jan", "Jan-02", "1/2/2026", "2026-01-02", "02.01.26", "46024", "01/02"}) {
    expect_refusals({}, {{std::string("1122,") + date, "spreadsheet"}});
  }
  expect_refusals({}, {{"#N/A,1,0\n1122,1,0", "spreadsheet"},
                       {"1122.0,1.0,0.0", "spreadsheet"},
                       {"1.12E+03,1,0", "spreadsheet"}});
  expect_refusals({.pegs = 3, .colors = 10},
                  {{"42,1,0", "042"}, {"7,1,0", "007"}, {"42,Jan-02", "spreadsheet"}});
}

TEST(Rows, AGuessOrAReplyAlone) {
  EXPECT_EQ(parse_typed_guess({}, " red, 1, 2 green "), parse_guess({}, "1122"));
  EXPECT_EQ(parse_typed_reply({}, "2 black 1 white"), parse_reply({}, "2/1"));
  for (const char* bad : {"", "11 22", "1122 2/1", "red"}) {
    EXPECT_THROW(parse_typed_guess({}, bad), Error) << bad;
  }
  for (const char* bad : {"", "2B", "3/2", "and"}) EXPECT_THROW(parse_typed_reply({}, bad), Error);
}

TEST(History, OrdinaryFilesReadAsCleanOnes) {
  for (const char* bytes : {
           "\ufeff1122=2/1\r\n3344=0/1\r\n",
           "\r1122\t2\t1\r\r3344\t0\t1",
           "Sunday's game\n=============\n\n# by Ann\n1. 1122 2/1 # lucky\n2. 3344 0/1",
           "Saved 2026-01-02 10:30\nGame 3, white against black\n1122 21\n3344 01",
           "sep=;\nGuess;Black;White\n1122;2;1\n;;\n3344;0;1\n",
           "Guess;White;Black\n1122;1;2\n3344;1;0\n",
           "Guess  White pegs  Black pegs\n1 1 2 2  1 2\n3344 1 white",
           "```text\n1122 2/1\n3344 0/1\n```",
           "Guess (white, black)\n1122 (1, 2)\n3344 (1, 0)",
           "     White Black Notes\n1122 1 2\n3344 1 0",
           "guess,w,b\n1122,1,2\n3344,1,0",
           "Guess,A,B\n1122,2,1\n3344,0,1",
           "Guess,Score,Whites\n1122,2,1\n3344,0,1",
           "Guess;White;Red\n1122;1;2\n3344;1;0",
           "# guess white black\n1122 1 2\n3344 1 0",
           "# a guess, then white pegs counted after black\n1122 2 1\n3344 0 1",
           "Guess,Reply (white/black)\n1122,1/2\n3344,1/0",
           "#,Cows,Guess,Bulls,Notes\n1,1,1122,2,\"good, I think\"\n2,1,3344,0",
           "P1,P2,P3,P4,White,Black\n1,1,2,2,1,2\n3,3,4,4,1,0",
           "| Round | Guess | Reply |\n|---|---|---|\n| 1 | 1122 | 2/1 |\n| 2 | 3344 | 0/1 |",
       }) {
    EXPECT_EQ(history(bytes), "1122=2/1 3344=0/1 ") << bytes;
  }
  EXPECT_EQ(history("# nothing yet\nGuess,Black,White\n"), "");
}

TEST(History, ReadsUtf16) {
  for (const std::u16string text :
       {u"\ufeffPartie é\r\n1122 ●●○\r\n", u"\ufeff1122 🟩🟩🟨⬛", u"1122 2/1"}) {
    std::string little;
    std::string big;
    for (const char16_t unit : text) {
      little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
      big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    EXPECT_EQ(history(little), "1122=2/1 ");
    EXPECT_EQ(history(big), "1122=2/1 ");
  }
}

TEST(History, ReadsPlainRowsInLatin1AndNamesWhatItCannot) {
  EXPECT_EQ(history("Partie \xe9\n1122\xa0"
                    "2/1"),
            "1122=2/1 ");
  EXPECT_EQ(history("Tipp;Wei\xdf;Schwarz\n1122;1;2"), "1122=2/1 ");
  expect_refusals({.colors = 2, .names = {"rot", "grün"}},
                  {{"rot rot gr\xfcn rot 1/0", "as UTF-8"}});
  expect_refusals({}, {{std::string(100, '\0'), "as UTF-8"}});
}

TEST(History, ABadRowIsNeverSkipped) {
  expect_refusals({}, {{"Title\r\n\r\n1122 lost\r\n3344 0/1", "line 3"},
                       {"112 2/1\n3344 0/1", "line 1"},
                       {"AABB 3/2\n3344 0/1", "line 1"},
                       {"1127 3 2\n3344 0/1", "line 1"},
                       {"Game 12\n3344 0/1", "start it with #"},
                       {"1122 2/1\nSecond game\n3344 0/1", "line 2"},
                       {"Round,Guess,Reply,Note\n1,112,x,y\n2,3344,0/1", "line 2"},
                       {"Round,Guess,Reply\n1,1122,2,1", "4 cells"},
                       {"Dear diary\n", "no line is a row"},
                       {"PK\x03\x04", "CSV"}});
}

TEST(History, ARowThatNamesColorsIsNotAHeader) {
  expect_rows({}, {{"1122, 2 black, 1 white", "1122=2/1"},
                   {"1122;1 white;2 black", "1122=2/1"},
                   {"red,red,black,white,2,1", "1156=2/1"},
                   {"black white black white BW", "5656=1/1"},
                   {"Round 1, 1122, 2 black, 1 white", "1122=2/1"},
                   {"1122,W,B", "1122=1/1"}});
  expect_rows({.symbols = "ABCDEF"}, {{"AABB,B,W", "AABB=1/1"}, {"A,B,C,D,B", "ABCD=1/0"}});
  expect_refusals({}, {{"AABB,B,W\n1122,B,W", "line 1"}});
}

TEST(History, HasLimits) {
  std::string bytes;
  for (std::size_t i = 0; i < max_rows; ++i) bytes += "1122=2/1\n";
  EXPECT_EQ(parse_history({}, bytes).size(), 10'000U);
  expect_refusals({},
                  {{bytes + "1122=2/1", "10,000"}, {std::string((1 << 20) + 1, '\n'), "1 MiB"}});
}

}  // namespace
}  // namespace mastermind::testing
