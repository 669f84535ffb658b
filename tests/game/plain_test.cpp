#include <gmock/gmock.h>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle.hpp>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

std::string plain(const std::string& arguments, const std::string& input) {
  const Outcome outcome = run("play --no-review " + arguments, input);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome.out;
}

/// The rest of the first line that has the marker.
std::string text_after(const std::string& text, const std::string& marker) {
  const std::string rest = text.substr(text.find(marker)).substr(marker.size());
  return rest.substr(0, rest.find('\n'));
}

TEST(Plain, PrintsEachReplyOnALineOfItsOwn) {
  EXPECT_THAT(plain("--secret 1231", "1555\r\n\n red green red blue \n1231"),
              HasSubstr("\n1/0\n2/2\n4/0\nYou win in 3 guesses!"));
  EXPECT_THAT(plain("--secret 1213 --feedback positional", "3111\n"), HasSubstr("\nWWB-\n"));
  EXPECT_THAT(plain("--secret 1213 --feedback exact", "3111\n"), HasSubstr("\n1\n"));
  EXPECT_THAT(plain("--secret 1123 --blanks", "1__1\n"), HasSubstr("\n1/1\n"));
  EXPECT_THAT(plain("16x15 --secret 0123456789abcde0", "0123456789ABCD0E\n"),
              HasSubstr("\n14/2\n"));
}

TEST(Plain, EveryEndShowsTheSecret) {
  for (const char* input : {"", "quit\n", "giveup\n", "new\n", "1111\n2222\n3333\n"}) {
    EXPECT_THAT(plain("--secret 6543 --rounds 2", input), HasSubstr("The secret was 6543."))
        << input;
  }
}

TEST(Plain, BadLinesAreExplainedAndCostNoRound) {
  const std::string out =
      plain("beginner --secret 1234 --rounds 1",
            "1123\n1239\n12\n12_4\n\x1b[2J\ncopy 1\ncopy x\ndisable 9\nfix 1 BBBB\n1234\n");
  EXPECT_THAT(out, HasSubstr("black (B): right color and hole"));
  EXPECT_THAT(out, HasSubstr("Color 1 (red) is repeated"));
  EXPECT_THAT(out, HasSubstr("Hole 3 is empty"));
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(out, HasSubstr("\nBBBB\nYou win in 1 guess!"));
}

TEST(Plain, NoRefusedLineShowsTheSecret) {
  // One row leaves one code, on a board too large for a new puzzle to be made.
  const Rules rules = parse_board("11x2");
  const std::string id = puzzle_id({rules, {{parse_guess(rules, "11111111111"), {}}}});
  for (const std::string line : {"new", "copy 9", "fix 1 0/0", "disable 3", "12"}) {
    const std::string out = plain("--puzzle " + id, line + "\n22222222222\n");
    EXPECT_LT(out.find("You win"), out.find("The secret was")) << line;
  }
}

TEST(Plain, APuzzlesIdTakesOnlyFlagsThatAgreeWithIt) {
  const Rules rules = parse_board("2x3");
  const std::string puzzle = " --puzzle " + puzzle_id({rules, {{parse_guess(rules, "12"), {}}}});
  for (const std::string flags : {"2x3", "--symbols 123", "--repeats all", "--feedback counts"}) {
    EXPECT_THAT(plain(flags + puzzle, "33\n"), HasSubstr("You win")) << flags;
  }
  for (const std::string flags :
       {"play 2x4", "play --symbols 321", "play --symbols 12", "play --repeats none",
        "play --feedback exact", "play --blanks"}) {
    const Outcome outcome = run(flags + puzzle);
    EXPECT_EQ(outcome.status, 2) << flags;
    EXPECT_THAT(outcome.err, HasSubstr("that puzzle is for 2x3")) << flags;
  }
}

TEST(Plain, BeginnerHasSixRounds) {
  EXPECT_THAT(plain("beginner --secret 1234", "2345\n2345\n2345\n2345\n2345\n2345\n1234\n"),
              HasSubstr("Out of rounds"));
}

TEST(Plain, Commands) {
  const std::string out =
      plain("2x3 --secret 31",
            "help\ndisable red\ndisable 3\nrandom\nrandom\nenable 3\ncopy 1\n3.\n"
            "count\nhint\nhistory\n");
  EXPECT_THAT(out, HasSubstr("copy N"));
  EXPECT_THAT(out, HasSubstr("Guessing 22\n0/0\nEvery guess of the colors that are on"));
  EXPECT_THAT(out, HasSubstr("\n1/0\n2 codes fit.\nTry 3"));
  EXPECT_THAT(out, HasSubstr("Row 1: 22=0/0\nRow 2: 32=1/0\n"));
}

TEST(Plain, TheSharedCommandDealsTheSameGame) {
  for (const char* game : {"", "5x9 --repeats guesses --symbols abcdefghi --rounds unlimited",
                           "beginner --rounds 10", "3x3 --adversary", "--puzzle 3"}) {
    const std::string first = plain(game, "random\ngiveup\n");
    const std::string command = text_after(first, "To share this game: mastermind play");
    const std::string guess = text_after(first, "Guessing ");
    const std::string second = plain(command, guess + "\ngiveup\n");
    EXPECT_EQ(text_after(second, "The secret was"), text_after(first, "The secret was")) << game;
    EXPECT_EQ(text_after(second, "a secret row"), text_after(first, "a secret row")) << game;
  }
}

TEST(Plain, ASeedDealsTheGamesThatItAlwaysHas) {
  for (const auto& [board, told] : std::vector<std::pair<std::string, std::string>>{
           {"classic", "5656\n0/0\n.*4464\n2/0\n.*was 4114.*was 3536"},
           {"hard", "23163\n1/1\n.*77416\n0/1\n.*was 85343.*was 75127"},
           {"3x4 --adversary", "431\n0/2\n.*332\n0/1\n.*was 124.*was 311"},
           {"3x5 --feedback positional --adversary", "414\n---\n.*552\n--B\n.*was 232.*was 533"}}) {
    EXPECT_THAT(plain(board + " --seed 7 --time-limit 60", "random\nrandom\nnew\n"),
                ContainsRegex(told));
  }
}

TEST(Plain, SpeaksInThePlayersNames) {
  const std::string names = "2x3 --names 赤,vert,copy --secret 31 --time-limit 60";
  EXPECT_THAT(
      run("play " + names, "22\n33\nhistory\n11\nhint\n31\n").out,
      ContainsRegex(
          "colors are 赤, vert and copy.*\n0/0\n1/0\nRow 1: vert vert = 0/0\n.*"
          "Try (copy 赤|赤 copy).*was copy 赤.*\nRow 2   copy copy  .*\nRow 3   赤 赤      "));
}

TEST(Plain, TakesGuessesInThePlayersNames) {
  EXPECT_THAT(plain("2x3 --names 赤,vert,fix --secret 31", "disable vert\nfix fix\ncopy 1\n. 赤\n"),
              ContainsRegex("\\(vert\\) is off.\n1/0\nCopied fix fix.*\n2/0\nYou win"));
}

TEST(Plain, APuzzleOfAGradeSaysWhyAnAnswerIsWrongOnlyWhenAsked) {
  const std::string out = plain("--difficulty easy --puzzle 4 --seed 1", "1111\nwhy\n");
  EXPECT_THAT(
      out,
      ContainsRegex("Row 4: [^\n]*\nThis puzzle is graded easy.\n[0-3]/0\nThat answer breaks row"));
  const Position puzzle = parse_puzzle_id(text_after(out, "--puzzle "));
  EXPECT_EQ(solve_puzzle(puzzle).difficulty, Difficulty::Easy);
}

TEST(Plain, ReviewsAFinishedGame) {
  EXPECT_THAT(run("play 3x3 --secret 321 --time-limit 60", "112\n112\n321\n").out,
              ContainsRegex("Row 2 +112 +[0-9]+ +\\+1.00 "));
}

TEST(Plain, TheComputerShowsAContradictionAndTakesACorrection) {
  const std::string out = plain("1x3 --computer", "0/0\n-\n0 black 0 white\n1/0\nfix 2 1/0\n");
  EXPECT_THAT(out, HasSubstr("rows 1, 2 and 3 contradict each other"));
  EXPECT_THAT(out, HasSubstr("Correct a row first"));
  EXPECT_THAT(out, HasSubstr("The computer broke your code in 2 guesses."));
}

TEST(Plain, TheComputerAnswersItselfWhenItIsGivenTheSecret) {
  EXPECT_THAT(plain("3x3 --computer --secret 231", ""), HasSubstr(": 231=3/0\nThe computer broke"));
}

TEST(Plain, BadUsageNamesTheCause) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"17x4", "1-16 pegs"},
           {"--rounds 0", "or unlimited"},
           {"--seed -1", "--seed"},
           {"beginner --secret 1123", "repeats a color"},
           {"--puzzle 5 --rounds 5", "count as rounds"},
           {"--puzzle 0", "--puzzle"},
           {"--puzzle nonsense", "nonsense"},
           {"16x15 --puzzle 5", "too large"},
           {"16x15 --adversary", "too large"},
           {"--adversary --computer", "choose one"},
           {"--adversary --secret 1234", "leave out --secret"},
           {"--difficulty tricky", "expert"},
           {"--difficulty easy --adversary", "choose one"},
           {"--daily --seed 1", "leave out --seed"},
           {"< /dev/zero", "over 1 MiB"}}) {
    const Outcome outcome = run("play " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST(Plain, APuzzleThatCannotBeMadeIsANo) {
  const Outcome outcome = run("play 2x2 --puzzle 5");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("rows"));
}

TEST(Plain, NoArgumentsInAPipeIsBadUsage) {
  EXPECT_EQ(run("").status, 2);
}

}  // namespace
}  // namespace mastermind::testing
