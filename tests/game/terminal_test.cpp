#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "tests/game/tmux.hpp"

// The real program in a real terminal.
namespace mastermind::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

/// Starts a game whose process ID and the terminal's modes before it are kept in files.
void start_game(const Tmux& tmux, const std::string& arguments) {
  tmux.scratch().write("game", "echo $$ >pid; exec mastermind play " + arguments);
  tmux.enter("cd " + tmux.scratch().path("") + "; stty -g >before; sh game; echo status=$?");
  ASSERT_TRUE(tmux.shows("Round 1 of"));
}

std::string screen_modes(const Tmux& tmux) {
  return tmux.command(
      "display -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{keypad_cursor_flag}'");
}

void expect_restored(const Tmux& tmux) {
  EXPECT_EQ(screen_modes(tmux), "0 1 0 0\n");
  tmux.enter("stty -g | cmp - before; echo compared=$?");
  EXPECT_TRUE(tmux.shows("compared=0"));
}

TEST(Terminal, AGameIsPlayedWithKeys) {
  const Tmux tmux;
  start_game(tmux, "3x3 --secret 321 --count --time-limit 60");
  EXPECT_EQ(screen_modes(tmux), "1 0 1 1\n");
  tmux.keys("2 BSpace Up Right Up Left Left Down Down Enter");
  ASSERT_TRUE(tmux.shows("1   1   2   ○ ○ ·"));
  tmux.keys("c 1 Enter Enter 321 Enter");
  ASSERT_TRUE(tmux.shows("Row 2 cost most"));
  tmux.keys("v");
  ASSERT_TRUE(tmux.shows("Cost  Best"));
  tmux.keys("q");
  ASSERT_TRUE(tmux.shows("status=0"));
  EXPECT_THAT(tmux.screen(), HasSubstr("You win in 3 guesses!"));
  expect_restored(tmux);
}

TEST(Terminal, AGameIsPlayedWithTheMouse) {
  const Tmux tmux;
  tmux.enter("NO_COLOR=1 mastermind play 3x6 --secret 541 --no-review");
  tmux.click("(5) black");
  tmux.click("[ ]");
  ASSERT_TRUE(tmux.shows("[5]  ·"));
  tmux.mouse(0, 'M', "(4) yellow");
  tmux.mouse(32, 'M', "·   ·");
  tmux.mouse(0, 'm', "(4)  ·");
  ASSERT_TRUE(tmux.shows("(5) [4]"));
  tmux.click("[5] black");
  tmux.mouse(0, 'M', "·  ");
  tmux.mouse(0, 'm', "·  ");
  ASSERT_TRUE(tmux.shows("(5) (4) [1]"));
  tmux.mouse(0, 'M', "Enter guess");
  ASSERT_TRUE(tmux.shows("You win in 1 guess!"));
}

TEST(Terminal, IsRestoredAfterCtrlCCtrlDAndSigterm) {
  for (const std::string way : {"C-c", "C-d", "SIGTERM"}) {
    const Tmux tmux;
    start_game(tmux, "--secret 6543");
    if (way == "SIGTERM") {
      kill(std::stoi(tmux.scratch().read("pid")), SIGTERM);
    } else {
      tmux.keys(way);
    }
    ASSERT_TRUE(tmux.shows(way == "C-d" ? "status=0" : "status=130"));
    expect_restored(tmux);
  }
}

TEST(Terminal, IsRestoredDuringCtrlZAndTheGameGoesOn) {
  const Tmux tmux;
  start_game(tmux, "--secret 6543 --no-review");
  tmux.keys("65");
  ASSERT_TRUE(tmux.shows(" 6   5  [ ]"));
  tmux.keys("C-z");
  ASSERT_TRUE(tmux.shows("Stopped"));
  expect_restored(tmux);
  tmux.enter("fg");
  ASSERT_TRUE(tmux.shows(" 6   5  [ ]"));
  tmux.keys("43 Enter");
  ASSERT_TRUE(tmux.shows("You win"));
  EXPECT_EQ(screen_modes(tmux), "1 0 1 1\n");
}

TEST(Terminal, GoesOnAfterCtrlZWhenAScriptStartedIt) {
  const Tmux tmux;
  tmux.scratch().write("game",
                       "sh -c 'echo $$ >pid; exec mastermind play --secret 6543'; echo status=$?");
  tmux.enter("cd " + tmux.scratch().path("") + "; sh game");
  ASSERT_TRUE(tmux.shows("Round 1 of"));
  // The game is held back until the shell has seen the script stop, and has taken the terminal.
  const pid_t game = std::stoi(tmux.scratch().read("pid"));
  kill(game, SIGSTOP);
  kill(getpgid(game), SIGTSTP);
  ASSERT_TRUE(tmux.shows("Stopped"));
  kill(game, SIGCONT);
  kill(game, SIGTSTP);
  ASSERT_TRUE(tmux.shows("The game is suspended"));
  EXPECT_EQ(screen_modes(tmux), "0 1 0 0\n");
  tmux.enter("fg");
  ASSERT_TRUE(tmux.shows("Round 1 of"));
  tmux.keys("6543 Enter q");
  ASSERT_TRUE(tmux.shows("status=0"));
}

TEST(Terminal, ASuspendedGameCanBeKilled) {
  const Tmux tmux;
  start_game(tmux, "--secret 6543");
  tmux.keys("1122 Enter");
  ASSERT_TRUE(tmux.shows("Round 2 of"));
  tmux.keys("C-z");
  ASSERT_TRUE(tmux.shows("Stopped"));
  tmux.enter("set -b; kill %1");
  ASSERT_TRUE(tmux.shows("Exit 130"));
  expect_restored(tmux);
}

TEST(Terminal, TheGameEndsWhenItsTerminalGoesAndCanBeResumed) {
  const Tmux tmux;
  tmux.enter("cd " + tmux.scratch().path("") +
             "; sh -c 'trap \"\" HUP; mastermind play 9x9; echo $? >status'");
  ASSERT_TRUE(tmux.shows("Round 1 of"));
  tmux.keys("r Enter");
  ASSERT_TRUE(tmux.shows("Round 2 of"));
  tmux.command("new-window \\; kill-window -t :0");
  EXPECT_TRUE(eventually([&] { return !tmux.scratch().read("status").empty(); }));
  EXPECT_THAT(
      shell("XDG_STATE_HOME=" + tmux.scratch().path("state") + " mastermind play --resume").out,
      ContainsRegex("row of 9 pegs.*Row 1: "));
}

TEST(Terminal, SurvivesResizing) {
  const Tmux tmux;
  start_game(tmux, "--secret 6543");
  tmux.keys("1122 Enter");
  ASSERT_TRUE(tmux.shows("Round 2 of"));
  tmux.command("resize-window -x 30 -y 8");
  ASSERT_TRUE(tmux.shows("too small"));
  tmux.command("resize-window -x 120 -y 40");
  ASSERT_TRUE(tmux.shows("Round 2 of"));
}

TEST(Terminal, KeepsToTheColorsAndCharactersThatItHas) {
  const auto capture = [](const std::string& environment) {
    const Tmux tmux;
    tmux.enter(environment + " mastermind play hard --secret 12345");
    EXPECT_TRUE(tmux.shows("Round 1 of"));
    tmux.keys("13678 Enter");
    EXPECT_TRUE(tmux.shows("Round 2 of"));
    return tmux.command("capture-pane -p -e");
  };
  const std::string color = "\x1b\\[[0-9;]*[34][0-8][;m]";
  EXPECT_THAT(capture("NO_COLOR=1"), Not(ContainsRegex(color)));
  const std::string basic = capture("TERM=screen LC_ALL=C");
  EXPECT_THAT(basic, ContainsRegex(color));
  EXPECT_THAT(basic, Not(HasSubstr("8;5;")));
  EXPECT_TRUE(std::ranges::all_of(basic, [](unsigned char c) { return c < 0x80; }));
}

TEST(Terminal, SlowKeysWorkWhileAHintIsSoughtOn8x8) {
  const Tmux tmux;
  start_game(tmux, "8x8 --secret 12345678 --no-review --time-limit 600 --threads 1");
  tmux.keys("h");
  ASSERT_TRUE(tmux.shows("Looking for a hint"));
  tmux.keys("12345678 Enter");
  ASSERT_TRUE(tmux.shows("You win in 1 guess!"));
}

TEST(Terminal, NoArgumentsOffersTheGame) {
  const Tmux tmux;
  tmux.enter("mastermind");
  ASSERT_TRUE(tmux.shows("mastermind --help"));
  tmux.keys("Left Enter");
  ASSERT_TRUE(tmux.shows("How to play"));
  tmux.keys("Enter");
  ASSERT_TRUE(tmux.shows("Round 1 of 6"));
}

TEST(Terminal, ADumbTerminalGetsLinesAndCtrlCEndsThem) {
  const Tmux tmux;
  tmux.enter("TERM=dumb mastermind play --secret 6543; echo status=$?");
  ASSERT_TRUE(tmux.shows("Round 1 of 10>"));
  tmux.keys("6534 Enter");
  ASSERT_TRUE(tmux.shows("2/2\nRound 2 of 10>"));
  tmux.keys("C-c");
  ASSERT_TRUE(tmux.shows("status=130"));
  EXPECT_THAT(tmux.screen(), HasSubstr("The secret was 6543"));
}

}  // namespace
}  // namespace mastermind::testing
