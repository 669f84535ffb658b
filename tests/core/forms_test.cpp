#include <gmock/gmock.h>

#include "tests/core/reading.hpp"

namespace mastermind::testing {
namespace {

const Rules lock{.pegs = 3, .colors = 10};
const Rules by_hole{.feedback = Feedback::Positional};

std::string notes_on(const std::string& bytes, const Rules& rules = {}) {
  std::string text;
  for (const Note& note : read_game(rules, {.history = bytes}).notes) {
    text += with_mends(note.text, note.mends) + '\n';
  }
  return text;
}

TEST(Headers, KnownWordsCountInLongerNamesAndOtherLanguages) {
  for (const std::string header :
       {"Guess,WhitePegs,BlackPegs", "guess,num_white,black_pegs", "GUESS,NUMWHITE,BLACKPEGCOUNT",
        "Guess,⚪,⚫", "Tipp,Weiß,Schwarz", "Versuch,Weiße Stifte,Rote Stifte",
        "Essai,Mal placés,Bien placés", "Proposition,Pions blancs,Pions noirs",
        "Intento,Blancas,Negras", "Guess,Foo,Black", "Guess,Right color,Right place",
        "Guess,White,Black,BestGuess", "Guess  Wrong place  Right place"}) {
    expect_files({}, {{header + "\n1122,0,1\n1344,1,0", "1122=1/0 1344=0/1"}});
  }
}

TEST(Headers, ATotalHoldsTheBlacks) {
  expect_files({},
               {{"Guess,Correct digits,Correct position\n1234,2,0\n1122,2,1", "1234=0/2 1122=1/1"},
                {"Guess,Correct colors,Correct position\n1122,2,1", "1122=1/1"},
                {"Guess,Black,White,Total\n1122,1,0,256", "1122=1/0"},
                {"Guess,Green,Yellow,Black\n1122,2,1,1", "1122=2/1"},
                {"Guess,In place,Total\n1234,1,2", "1234=1/1"},
                {"Guess,Right color,Right place\n1234,2,1\n1243,4,2", "1234=1/1 1243=2/2"},
                {"Guess,Correct colors,Right place\n1234,2,1\n1122,0,1", "1234=1/2 1122=1/0"}});
  expect_refusals({}, {{"Guess,Total,Black\n1234,1,2", "does not add up"}});
}

TEST(Headers, TheSecretIsNeverTheGuess) {
  for (const std::string names :
       {"Secret,Attempt", "Target,Try", "Solution,Move", "Code,Attempt", "Lösung,Versuch",
        "Secreto,Intento", "Secret code,Foo", "Answer,Number", "Game,Attempt", "Secret,Last try",
        "Secret,Player input"}) {
    const std::string table = names + ",Black,White\n3456,";
    expect_files({}, {{table + "1122,0,0", "1122=0/0"}});
    EXPECT_THAT(notes_on(table + "1122,0,0"), ::testing::HasSubstr("guess was taken from"))
        << names;
  }
  expect_files({}, {{R"({"answer":"3456","attempt":"1122","black":0,"white":0})", "1122=0/0"},
                    {"Code,My guess,Black,White\n3456,1122,0,0", "1122=0/0"},
                    {"Secret Guess Black White\n3456 1122 0 0", "1122=0/0"},
                    {"Code,Black,White,Next guess\n1122,0,0,3456", "1122=0/0"},
                    {"Attempt,Code,Black,White\n1,1122,0,0", "1122=0/0"},
                    {"Guess,Code,Black,White\n1,1122,0,0", "1122=0/0"},
                    {"Secret,Guess,Answer\n3456,1122,0/0", "1122=0/0"}});
  expect_files(lock, {{"Left,Middle,Right,Black,White\n1,2,3,1,0", "123=1/0"}});
  expect_refusals({}, {{"Foo,Bar,Black,White\n3456,1122,0,0", "could each be the guess"},
                       {"Code,Attempt,Black,White\n3456,112,0,0", "3 pegs"},
                       {"Code,Attempt,Black,White\n3456,1122,0,0\n3456,1,0,0", "line 3"},
                       {"Secret,Number,Black,White\n3456,112,0,0", "3 pegs"},
                       {"Guess 1122 vs secret 3456: 0/0", "the secret"}});
}

TEST(Headers, OneNameMayGiveTheOrder) {
  for (const std::string name :
       {"Score (W/B)", "Feedback (C/B)", "W/B", "WB", "Result (misplaced/correct)",
        "Result (wrong place/right place)"}) {
    expect_files({}, {{"Guess," + name + "\n1122,0/1", "1122=1/0"}});
  }
  expect_files({}, {{"Guess,Reply (total/exact)\n1122,2/1", "1122=1/1"},
                    {"Guess Score (B/C)\n1122 2/1", "1122=2/1"}});
  expect_refusals({}, {{"1122 0/1 (W/B)", "line 1"}});
}

TEST(Headers, ACellAtFaultIsNamed) {
  for (const char* bytes : {"Guess,Black,White\n1122,,1", "Guess,White,Black\n1122,1,",
                            "No,Guess,Black,White\n1,1122,,11"}) {
    EXPECT_THAT(history(bytes),
                ::testing::EndsWith("'Black' cell is empty; write 0 if there are none"));
  }
  expect_refusals({}, {{"Guess,Black,White\n1122,X,X", "'White' cell"},
                       {"\"1,122\",1,0", "thousands"},
                       {"Guess;Black;White\n1.122;1;0", "thousands"}});
}

TEST(Headers, TitlesAreNone) {
  for (const std::string title :
       {"Game 3, white against black", "White team, correct answers", "Sunday, guess the code",
        "Colors: 1 2 3 4 5 6", "Round 0", "Game 1234 white team", "All or nothing"}) {
    expect_files({}, {{title + "\n1122,1,0", "1122=1/0"}});
  }
  expect_files({}, {{"Secret: 1234\nGuess,White,Black\n1122,0,1", "1122=1/0"}});
}

TEST(Replies, TheSettingDecidesOnlyWhatDoesNotSay) {
  const std::string game = "1122 2 1\n1344 2 black, 1 white";
  EXPECT_EQ(history(game, {}, Replies::WhiteBlack), "1122=1/2 1344=2/1 ");
  EXPECT_EQ(history(game, {}, Replies::TotalBlack), "1122=1/1 1344=2/1 ");
  EXPECT_EQ(history("Guess,Black,White\n1122,2,1", {}, Replies::WhiteBlack), "1122=2/1 ");
}

TEST(Notes, SayWhatWasSkippedOrAssumed) {
  for (const auto& [bytes, note] : TextCases{
           {"Guess,Foo,Bar\n1122,0,1", "--replies white-black"},
           {"Guess,Score (foo/bar)\n1122,0/1", "--replies white-black"},
           {"# as W/B\n1122 0/1", "--replies white-black"},
           {"1122 1 yellow 3 black", "was read as 3/1"},
           {"Whites come first\n1122 0/1", "--replies white-black"},
           {"Guess,Foo,Black\n1122,0,1", "'Foo' was taken to hold the whites"},
           {"#1 1122 1/0\n#2 1344 0/1", "2 comments that look like rows"},
           {"Game 1234 of the season\n1122 1/0", "line 1: the title 'Game 1234 of the season'"},
           {"1120 1344 0/1", "the text '1120' was skipped"},
           {"", "no rows"},
           {"1122 1/0 (lucky)", "line 1: the remark 'lucky'"},
           {"1122 two are right but misplaced", "was read as 0/2"},
           {"1122 ⬛⬛⬛⬛", "--replies wordle"},
           {"1122 🟩⬛🟨⬛", "--feedback positional"},
           {"1234=4/0 1122=0/0", "row 1 had already won"},
           {"Guess,Reply,Note\n1122,1/0,\"then\n1344 0/1\"", "line 3 looks like a row"},
           {R"({"rules": {"repeats": "none"}, "rows": []})", "--repeats none"}}) {
    EXPECT_THAT(notes_on(bytes), ::testing::HasSubstr(note)) << bytes;
  }
  EXPECT_EQ(notes_on("# mine\n\n1122=1/0\n1344 BW\n"), "");
  EXPECT_EQ(notes_on("Guess,White,Black\n1122,0,1"), "");
}

TEST(Labels, AndRemarksLeaveTheRowAsItIs) {
  for (const char* typed :
       {"Guess 1: 4426 -> 1/1 (opening)",
        "Anna: 4426 1/1 nice",
        "Guess #1: 4426 1/1",
        "Round 1: 4 4 2 6 -> 1 black 1 white",
        "4 4 2 6 black: 1 white: 1",
        "1: 4 4 2 6 1 1",
        "4426 1 black peg(s), 1 white peg(s)",
        "4426 1 red 1 white",
        "3,4426,1,1",
        "4426-1/1",
        "4426 BW (2nd try)",
        "4426 1⚫ 1⚪",
        "4-4-2-6 BW nice",
        "- **4426** → 1/1 - 230 left",
        "4426 BW (1 black, 1 white)",
        "Anna plays 4426 and gets 1/1",
        "4426 one white and one black.",
        "4426 Fermi Pico",
        "4426: black white",
        "4426 Correct color and position: 1, Correct color but wrong position: 1"}) {
    expect_rows({}, {{typed, "4426=1/1"}});
  }
  expect_files({}, {{"guess_1,reply_1,guess_2,reply_2,guess_3,reply_3\n1122,1/0,1344,W,,",
                     "1122=1/0 1344=0/1"},
                    {"1122 black: none, white: none", "1122=0/0"},
                    {"1 1 2 2 2 1 (nice)", "1122=2/1"},
                    {"Guess: 1122\nFeedback: 1 black\n1344 0", "1122=1/0 1344=0/0"},
                    {"1122=1/0 1344 0 1 Guess 3: 3526 BWW", "1122=1/0 1344=0/1 3526=1/2"},
                    {"Guess,B,W,Notes\n1122,1,0,\"two\r\nlines\"\n1344,0,1,", "1122=1/0 1344=0/1"},
                    {"Guess,B,W,Notes\n1122,1,0,\"open\n1344,0,1,\"shut\"", "1122=1/0 1344=0/1"}});
}

TEST(Labels, AndRemarksNeverHideADamagedRow) {
  for (const std::string line : {"Anna: 1122",
                                 "Anna: 1122 lost",
                                 "Guess 1: 11222 1/0 (opening)",
                                 "Anna: 1127 1/0 nice",
                                 "Anna 1122 1/0 5",
                                 "1/0 1122",
                                 "Guess 1: RGBY, black: 1, white: 0",
                                 "1122 BW one misplaced",
                                 "112=1/0 1344=0/1",
                                 "1122=1/0 134=0/1",
                                 "1122=1/0 1344",
                                 "1122 1 black, 2 wite",
                                 "1122 1/0 (white/black)",
                                 "1122 BBW (1 black)",
                                 "1122 BB WQ",
                                 "1122 1/0 (better than 1344 0/1)",
                                 "1122 Pico, Fremi",
                                 "1122,,0",
                                 "1,1,2,1,0",
                                 "red red green green black white",
                                 "blue pink red orange 2/0 nice"}) {
    expect_refusals({}, {{line + "\n3526 1/2", "line 1"}});
  }
  expect_refusals({}, {{"Guess,Black,White\n1122,0", "one number"}});
}

TEST(Json, HoldsRowsInAnyUsualShape) {
  for (const char* bytes : {
           "{\"guess\":\"1122\",\"reply\":\"1/0\"}\n{\"guess\":\"1344\",\"reply\":\"0/1\"}\n",
           R"([{"white": 0, "guess": [1, 1, 2, 2],
                "black": 1},
               {"guess": 1344, "feedback": {"numWhite": 1, "numBlack": 0}}])",
           R"({"rules": {"pegs": 4}, "guess": "3526", "rows": ["1122=1/0", "1344=0/1"]})",
           R"([[[1, 1, 2, 2], [1, 0]], [[1, 3, 4, 4], [0, 1]]])",
           R"({"1122": "1/0", "1344": "0/1"})",
       }) {
    expect_files({}, {{bytes, "1122=1/0 1344=0/1"}});
  }
  expect_refusals({}, {{R"({"guess": "1122", "reply": "1/0")", "malformed"},
                       {"[\n]\n{\"a\": 1}", "line 3"},
                       {R"([{"guess": "1122", "reply": "1/0"}, {"guess": "1344"}])", "item 2"},
                       {"{\"rows\": []}\n{\"rows\": []}", "second game"},
                       {"{\"a\":" + std::string(100'000, '['), "32 levels"}});
}

TEST(Wordle, MarksAreToldFromBlackAndWhite) {
  expect_files(by_hole, {{"2461 🟩⬛🟨⬜", "2461=B-W-"},
                         {"2461 ⬛⬛⬛⬛", "2461=BBBB"},
                         {"2461 ⬛⬛⬛⬛\n3355 🟨⬛⬛⬛", "2461=---- 3355=W---"},
                         {"2461 GBYB\n3355 XXXX", "2461=B-W- 3355=----"}});
  EXPECT_EQ(history("2461 ⬛⬛⬛⬛\n2461 ....\n2461 BBBB\n2461 G-Y.", by_hole, Replies::Wordle),
            "2461=---- 2461=---- 2461=---- 2461=B-W- ");
  expect_refusals(by_hole,
                  {{"2461 Fermi Fermi Pico Pico", "each hole"}, {"2461 🟩🟨", "each hole"}});
  expect_files({},
               {{"1122 ⚫⚫⚫⚫\n1344 🟡⚫⚫⚫", "1122=0/0 1344=0/1"}, {"1122 🟩🟨", "1122=1/1"}});
  for (const char* bytes : {"1122=⚫⚫🟡", "1122 ⚫🟡", "1122 🟢⚪", "1122 BB\n1344 GYXX"}) {
    expect_refusals({}, {{bytes, "ambiguous"}});
  }
  expect_refusals({.symbols = "RGBYOP"}, {{"RGBY GGYY", "--replies wordle"}});
}

TEST(Clues, AreReadWhenEveryWordIsAccountedFor) {
  for (const auto& [clue, reply] :
       TextCases{{"nothing", "0/0"},
                 {"Nothing is correct.", "0/0"},
                 {"all digits are wrong", "0/0"},
                 {"Bagels", "0/0"},
                 {"one number is correct and well placed", "1/0"},
                 {"One digit is right and in its place", "1/0"},
                 {"a single digit belongs, in another spot", "0/1"},
                 {"one number is correct but not in the correct position", "0/1"},
                 {"two digits belong, both in other spots", "0/2"},
                 {"two digits are right, but in the wrong places", "0/2"},
                 {"two digits are correct, but neither is in the right place", "0/2"},
                 {"two numbers are correct, but only one is in the right place", "1/1"},
                 {"two are correct, one is well placed and the other is wrongly placed", "1/1"},
                 {"one is correct and well placed, two are correct but misplaced", "1/2"},
                 {"all three are correct but none is in place", "0/3"}}) {
    expect_rows(lock,
                {{"Hint 1: 3 7 1 - " + clue, "371=" + reply}, {"371 " + clue, "371=" + reply}});
  }
  expect_rows({.pegs = 5, .colors = 10, .feedback = Feedback::Exact},
              {{"90342 ;2 correct", "90342=2"}});
}

TEST(Clues, AreRefusedOtherwise) {
  for (const std::string clue :
       {"one number is correct", "one number is not correct", "nothing is in the right place",
        "at least one number is correct and well placed", "none are wrong",
        "one number is correct and well placed, and it is even", "the 7 is correct and well placed",
        "two digits are correct, one is in the wrong place", "one is right and two are in place",
        "two are correct but not both in the right place", "one is well placed or misplaced",
        "two correct, one well placed, two misplaced", "one is well placed (and one is not)"}) {
    expect_refusals(lock, {{"Hint 1: 371 " + clue + "\n845 1/0", "line 1"}});
  }
}

TEST(Names, AreAnyWordsInAnyScript) {
  const auto named = [](const char* list) {
    Rules rules{.colors = 4};
    rules.names = parse_names(rules, list);
    check_rules(rules);
    return rules;
  };
  expect_rows(named("north,east,south,west"), {{"North, East, East, West 1/1", "1224=1/1"}});
  expect_rows(named("赤、青、緑、黄"), {{"赤赤青黄：１／０", "1124=1/0"}});
  expect_rows(named("🔴,🟠,⚫,⚪"), {{"🔴🟠⚫⚪ ⚫⚪", "1234=1/1"}});
  const Rules mixed = named("Grün, light blue, blue, синий");
  expect_rows(mixed, {{"GRÜN Light Blue blue СИНИЙ 1 white", "1234=0/1"}});
  EXPECT_EQ(parse_typed_guess(mixed, "light blue, 1, blue, blue"), parse_guess({}, "2133"));
  for (const char* bad : {"", "a,b,c", "a,b,c,A", "a,,b,c", "a,b,a b,c", "4,3,2,1", "#f00,a,b,c",
                          "a,b,c,\x1b[2J", "a,b,c,\xff"}) {
    EXPECT_THROW(named(bad), Error) << bad;
  }
}

TEST(Names, AnUnknownOneGetsAListForTheWholeGame) {
  expect_refusals({}, {{"blue green red orange 2/0\npink white red red 0/0",
                        "--names red,green,blue,pink,orange,white"},
                       {"BLUE GREEN RED 2/0", "3 pegs"}});
  for (const char* bytes : {"BLUE 2/0", "1122 2\n1344 1/0", "RGBY 1/0\n1122 1/0"}) {
    EXPECT_THAT(history(bytes), ::testing::Not(::testing::HasSubstr("--"))) << bytes;
  }
}

TEST(Secrets, AreReadAsPeopleSaveThem) {
  const std::vector<Code> codes{parse_secret({}, "1122"), parse_secret({}, "3456")};
  for (const std::string& bytes :
       {std::string("1122\n3456"),
        std::string("\ufeffSecret\r\n\r\n\"1122\",\r\n3 4 5 6 # last\r\n"),
        std::string("id,code\n1,1122\n2,3456"),
        std::string("My codes\ncode\n1. red red green green\n2. 3-4-5-6"),
        std::string("\xff\xfe"
                    "1\0001\0002\0002\0\n\0003\0004\0005\0006\0",
                    20)}) {
    EXPECT_EQ(parse_secrets({}, bytes), codes) << bytes;
  }
  for (const auto& [bytes, cause] :
       TextCases{{"# none\ncode\n", "no code"},
                 {"112\n3456", "line 1"},
                 {"11x2\n3456", "line 1"},
                 {"1122\ncode", "line 2"},
                 {"1122 3456", "line 1"},
                 {"1,1234", "no other columns"},
                 {"\"1,122\"", "thousands"},
                 {"1122\n#N/A", "spreadsheet"},
                 {std::string(max_secrets_bytes + 1, '\n'), "16 MiB"}}) {
    const std::string& text = bytes;
    EXPECT_THAT([&] { parse_secrets({}, text); },
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace mastermind::testing
