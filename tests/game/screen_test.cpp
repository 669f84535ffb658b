#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <utility>

#include "analysis/runtime/random.hpp"
#include "tests/game/player.hpp"

// The full screen without a terminal. terminal_test.cpp has the real one.
namespace mastermind::game {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::quiet_setup;
using Kind = Target::Kind;

TEST(Screen, TextWrapsAtNewlinesSpacesAndElseAnywhere) {
  EXPECT_THAT(wrap("a b\nc d é f\nghijklm", 5),
              ::testing::ElementsAre("a b", "c d é", "f", "ghijk", "lm"));
}

TEST(Screen, KeysEditTheRow) {
  Player player(quiet_setup("classic", "1231"));
  player.type("wdsaww");
  EXPECT_THAT(player.screen(), HasSubstr("> 1 [3] (6)  .   . "));
  player.press(key::backspace);
  player.type("12\n");
  EXPECT_THAT(player.screen(), HasSubstr("Hole 3 is empty"));
  player.type("9");
  EXPECT_THAT(player.screen(), HasSubstr("'9' is not a color"));
  player.type("13\nc1");
  EXPECT_THAT(player.screen(), HasSubstr("  1 (1) (2) (1) (3)  B B W W "));
  EXPECT_THAT(player.screen(), HasSubstr("> 2 [1] (2) (1) (3)"));
  player.type("x2");
  EXPECT_THAT(player.screen(), HasSubstr("  1 (1) -2- (1) (3)"));
  player.type("Qy");
  EXPECT_THAT(player.screen(), HasSubstr("    (1) (2) (3) (1)"));
  player.type("N");
  EXPECT_THAT(player.screen(), HasSubstr("Round 1 of 10"));
  player.press(key::escape);
  EXPECT_FALSE(player.finished());
  player.press(key::escape);
  EXPECT_TRUE(player.finished());
}

TEST(Screen, TheMousePicksCyclesAndDrags) {
  Player player(quiet_setup("classic", "6666"));
  player.click({Kind::Hole, 0});
  player.click({Kind::Hole, 0});
  player.click({Kind::Color, 4});
  player.click({Kind::Hole, 1});
  player.drag({Kind::Color, 2}, {Kind::Hole, 2});
  player.click({Kind::Hole, 3});
  player.drag({Kind::Hole, 0}, {Kind::Hole, 3});
  player.click({Kind::Key, key::enter});
  EXPECT_THAT(player.screen(), HasSubstr("  1 (5) (5) (3) (2)"));
  player.drag({Kind::Peg, 2, 0}, {Kind::Hole, 1});
  player.send({Event::Kind::RightClick, 0, player.find({Kind::Color, 4})});
  EXPECT_THAT(player.screen(), HasSubstr("> 2  .  [3]  . "));
  EXPECT_THAT(player.screen(), HasSubstr("  1 -5- -5- (3) (2)"));
}

TEST(Screen, ALetterIsAColorAsShownAndACommandInTheOtherCase) {
  Player player(quiet_setup("4x15"));
  player.type("AbDaaC");
  EXPECT_THAT(player.screen(), HasSubstr("(A) (C) [D]"));
  EXPECT_THAT(player.screen(), HasSubstr("c copy row"));
}

TEST(Screen, TheBeginnerSeesTheRulesOnceAndHasAChoiceAfterward) {
  Player player(quiet_setup("beginner", "2135"));
  EXPECT_THAT(player.screen(), HasSubstr("How to play"));
  player.type("\n1234\n2135\n");
  EXPECT_THAT(player.screen(), HasSubstr("(1) W  (2) W  (3) B  (4) - "));
  for (const char* choice : {"play again", "rules", "quit"}) {
    EXPECT_THAT(player.screen(), HasSubstr(choice));
  }
  player.type("?");
  EXPECT_THAT(player.screen(), HasSubstr("How to play"));
  player.type("\nn");
  EXPECT_THAT(player.screen(), HasSubstr("Round 1 of"));
}

TEST(Screen, TheMenuChangesEverySettingAndExplainsABadOne) {
  Player player(quiet_setup("classic"));
  player.type("md");        // advanced
  player.type("sd");        // a puzzle of 3 rows
  player.type("sddddddd");  // unlimited rounds
  player.type("sdsasd\n");  // 6 pegs, 5 colors, repeats in guesses only
  EXPECT_THAT(player.screen(), HasSubstr("cannot all differ"));
  player.click({Kind::Choice, -1, Menu::Pegs});
  player.click({Kind::Choice, 1, Menu::Blanks});
  player.type("\n");
  EXPECT_THAT(player.screen(), HasSubstr("Round 4, "));
  const Settings& settings = player.session.game().settings;
  EXPECT_EQ(to_string(settings.rules), "5x5 --repeats guesses --blanks");
  EXPECT_EQ(settings.mode, Mode::Puzzle);
  EXPECT_EQ(settings.rounds, std::nullopt);
}

TEST(Screen, EightPegsAndSixteenRoundsFitAt80x24AndScrollInLess) {
  game::Setup setup = quiet_setup("8x8");
  setup.settings.rounds = 16;
  Player player(setup);
  for (int round = 1; round < 16; ++round) player.type("r\n");
  EXPECT_THAT(player.screen(), ContainsRegex("  1 \\(.*>16 \\["));
  EXPECT_THAT(player.screen(), HasSubstr("Round 16 of 16"));
  player.type("c1\n");
  player.size = {60, 18};
  EXPECT_THAT(player.screen(), HasSubstr(">16 ["));
  EXPECT_THAT(player.screen(), Not(HasSubstr("  1 (")));
  for (int turn = 0; turn < 20; ++turn) player.send({Event::Kind::Wheel, -1});
  EXPECT_THAT(player.screen(), HasSubstr("  1 ("));
  player.type("c12\n\n");
  EXPECT_EQ(player.session.game().rows[15].guess, player.session.game().rows[11].guess);
}

TEST(Screen, AWindowThatIsTooSmallSaysSoAndTakesNoMoves) {
  Player player(quiet_setup("16x15"));
  player.size = {60, 24};
  player.type("r\n");
  EXPECT_THAT(player.screen(), HasSubstr("too small"));
  player.size = {80, 24};
  EXPECT_THAT(player.screen(), HasSubstr("Round 1 of"));
}

TEST(Screen, TheComputerMarksTheRowsThatConflictAndTakesACorrection) {
  Player player(quiet_setup("1x3", "", Mode::Computer));
  player.type("\n0\n-\n");
  EXPECT_THAT(player.screen(), ContainsRegex("1!.*2!.*> 3!"));
  player.press(key::up);
  player.click({Kind::Mark, 0});
  player.type("\n");
  EXPECT_THAT(player.screen(), HasSubstr("The computer broke your code"));
  EXPECT_EQ(player.session.game().row_count(), 2);
}

TEST(Screen, MarksTypedBeforeTheComputerHasGuessedAreDropped) {
  Session session(quiet_setup("3x3", "", Mode::Computer));
  Controller controller(session, {}, false);
  for (const char key : {'b', '\n'}) controller.handle({.value = key});
  testing::finish_analysis(session);
  controller.handle({.value = key::enter});
  ASSERT_EQ(session.game().row_count(), 1);
  EXPECT_EQ(session.game().rows[0].reply, Reply{});
}

TEST(Screen, APuzzleKeepsItsHintsOnAPage) {
  Player player(quiet_setup("classic", "", Mode::Puzzle));
  player.type("hh");
  EXPECT_THAT(player.screen(), ContainsRegex("given.*Hint 2 of"));
  player.type("v");
  EXPECT_THAT(player.screen(), ContainsRegex("Row 4: .* 2\\. .* 1\\. "));
}

TEST(Screen, OnlyAYesThrowsAGameAway) {
  Player player(quiet_setup("classic", "6543"));
  player.type("1122\n");
  for (const std::string stray : {"nn", "n\n", "QQ", "q1", "m\n\nm", "mnnm"}) {
    player.type(stray.substr(0, stray[0] == 'm' ? 2 : 1));
    EXPECT_THAT(player.screen(), HasSubstr("Y yes")) << stray;
    player.type(stray.substr(stray[0] == 'm' ? 2 : 1));
    EXPECT_THAT(player.screen(), ContainsRegex("Round 2 of.*Enter guess")) << stray;
  }
  player.type("n");
  player.click({Kind::Key, 'Y'});
  EXPECT_THAT(player.screen(), ContainsRegex("Round 1 of.*The last secret was 6543"));
}

TEST(Screen, OnePegIsTakenBackAndAFifthIsRefused) {
  Player player(quiet_setup("classic", "6543"));
  player.type("12345");
  EXPECT_THAT(player.screen(), HasSubstr("(1) (2) (3) [4]"));
  EXPECT_THAT(player.screen(), HasSubstr("The row is full"));
  player.type("uu6");
  EXPECT_THAT(player.screen(), HasSubstr("(1) (2) (6) [ ]"));
  player.press(key::backspace);
  player.type("u5\n");
  EXPECT_THAT(player.screen(), HasSubstr("  1 (1) (2) (6) (5)"));
  player.type("u");
  EXPECT_THAT(player.screen(), HasSubstr("no peg to take back"));
}

TEST(Screen, ARepeatedGuessIsPlayedOnlyAfterAWarning) {
  Player player(quiet_setup("classic", "6543"));
  player.type("1122\n1133\n1122\n");
  EXPECT_THAT(player.screen(), HasSubstr("repeats row 1"));
  player.type("uu33\n");
  EXPECT_THAT(player.screen(), HasSubstr("repeats row 2"));
  EXPECT_EQ(player.session.game().row_count(), 2);
  player.type("\n");
  EXPECT_EQ(player.session.game().row_count(), 3);
}

TEST(Screen, NoWordTypedAtTheRulesReachesTheBoard) {
  for (const std::string word : {"START", "start game", "ready", "Continue", "12345", "new", "q"}) {
    Player player(quiet_setup("beginner", "2135"));
    player.type(word + '\n');
    EXPECT_THAT(player.screen(), ContainsRegex("> 1 \\[ \\] +\\. +\\. +\\. .*Make your first"))
        << word;
  }
}

TEST(Screen, TheLeftButtonAloneSwitchesColorsAndPlaysAGame) {
  Player player(quiet_setup("classic", "3331"));
  player.click({Kind::Switch, 1});
  EXPECT_THAT(player.screen(), HasSubstr("-2- green"));
  player.click({Kind::Color, 2});
  for (int hole = 0; hole < 3; ++hole) player.click({Kind::Key, 'F'});
  player.type("<");  // It skips the color that is off.
  EXPECT_THAT(player.screen(), HasSubstr("F place red"));
  player.click({Kind::Key, 'F'});
  player.click({Kind::Switch, 1});
  EXPECT_THAT(player.screen(), ContainsRegex("\\(2\\) green.*F play the row"));
  player.click({Kind::Key, 'F'});
  EXPECT_EQ(player.session.game().result, Result::Broken);
}

TEST(Screen, APuzzleShowsItsGradeItsPencilMarksAndTheRowThatAnAnswerBreaks) {
  Player player(quiet_setup("classic"));
  player.type("msddddd\n");
  EXPECT_THAT(player.screen(), HasSubstr("medium puzzle"));
  const Game& game = player.session.game();
  EXPECT_EQ(solve_puzzle(game.position()).difficulty, Difficulty::Medium);

  const auto mark = [&](int color, int hole) {
    const Point at = player.find({Kind::Pencil, color, hole});
    return player.picture().at({at.x + 1, at.y}).glyph;
  };
  player.click({Kind::Pencil, 4, 2});
  player.type("d-1-2-2a");
  EXPECT_EQ(mark(4, 2) + mark(4, 1) + mark(0, 1) + mark(1, 1), ".5.2");

  const Code answer = game.secret->with(0, ((*game.secret)[0] + 1) % 6);
  player.type(to_string(game.rules(), answer) + '\n');
  const std::string screen = player.screen();
  bool is_first = true;
  for (int row = 0; row < game.given; ++row) {
    const bool broken = !fits({game.rules(), {game.rows[row]}}, answer);
    const std::string number = std::to_string(row + 1);
    EXPECT_EQ(screen.find(' ' + number + "!(") != std::string::npos, broken) << screen;
    if (broken && std::exchange(is_first, false)) {
      EXPECT_THAT(screen, HasSubstr("breaks row " + number));
    }
  }
  EXPECT_FALSE(is_first);
}

TEST(Screen, TheBoardGrowsWithTheWindow) {
  Player player(quiet_setup("classic"), {});
  int last_pitch = 0;
  for (const Point size : {Point{80, 24}, {120, 40}, {200, 50}}) {
    player.size = size;
    EXPECT_THAT(player.screen(), HasSubstr(" 10  "));
    const Point hole = player.find({Kind::Hole, 0});
    const int pitch = player.find({Kind::Hole, 1}).x - hole.x;
    EXPECT_GT(pitch, std::exchange(last_pitch, pitch));
    EXPECT_LE(hole.y, size.y / 4);
  }
}

TEST(Screen, TheReviewOfEightPegsKeepsItsPegsRepliesAndGradesAt80x24) {
  game::Setup setup = quiet_setup("8x2", "11221122");
  setup.review = true;
  Player player(setup);
  player.type("11111222\n11111222\n\n11221122\nv");
  const std::string screen = player.screen();
  EXPECT_THAT(screen, ContainsRegex("2 \\(1\\) ?\\(1\\)[^\n]* BBBBBWW[^\n]*told nothing new"));
  EXPECT_EQ(screen.find("Review"), screen.rfind("Review"));
}

TEST(Screen, NamesOfAnyScriptKeepTheColumnsStraight) {
  EXPECT_EQ(columns_of("赤色"), 4);
  EXPECT_EQ(columns_of("cafe\u0301"), 4);
  EXPECT_THAT(wrap("赤青緑 黄", 5), ::testing::ElementsAre("赤青", "緑 黄"));
  game::Setup setup = quiet_setup("3x4", "412");
  setup.settings.rules.names = {"赤色", "cafe\u0301", "синий", "orange"};
  Player player(setup, {});
  EXPECT_EQ(player.find({Kind::Switch, 0}).x, player.find({Kind::Switch, 1}).x);
  player.type("123\nqy");
  std::istringstream lines(player.screen());
  for (std::string line; std::getline(lines, line);) EXPECT_EQ(columns_of(line), 80) << line;
  EXPECT_THAT(player.screen(), ContainsRegex("1  赤色.*3  синий.*2  cafe\u0301.*orange"));
  // A peg that is named after a paint has it, and no two pegs look alike.
  const Game fifteen{.settings = {.rules = {.colors = 15}}};
  std::set<int> papers;
  for (int color = 0; color < 4; ++color)
    papers.insert(Theme{}.peg(player.session.game(), color).style.paper);
  EXPECT_EQ(papers.size(), 4);
  EXPECT_EQ(Theme{}.peg(player.session.game(), 3).style.paper, Theme{}.peg(fifteen, 8).style.paper);
}

TEST(Screen, PegsAndMarksDifferWithoutColor) {
  for (const Colors colors : {Colors::None, Colors::Eight, Colors::Many}) {
    for (const bool utf8 : {false, true}) {
      const Theme theme{colors, utf8};
      Game game{.settings = {.rules = {.colors = 15}}};
      std::set<std::string> shapes{theme.hidden_peg().text};
      for (int color = 0; color <= blank; ++color) {
        shapes.insert(theme.peg(game, color).text);
        game.switched_off.set(color);
        shapes.insert(theme.peg(game, color).text);
      }
      for (const char mark : {'B', 'W', '-'}) shapes.insert(theme.mark(game.rules(), mark).text);
      EXPECT_EQ(shapes.size(), 1 + 15 * 2 + 1 + 3);
    }
  }
}

TEST(Screen, SlowRandomEventsAtRandomSizesBreakNothing) {
  const std::string keys = "112233rrrr\n\n\n\n\n\nbw-/ wasdcxhpnqyy?v0uf<>kl";
  Random random(7);
  for (const Mode mode : {Mode::Standard, Mode::Puzzle, Mode::Adversary, Mode::Computer}) {
    game::Setup setup = quiet_setup("3x4", "", mode);
    setup.settings.given_rows = 2;
    setup.review = true;
    Player player(setup, {Colors::Many, false});
    for (int step = 0; step < 400; ++step) {
      if (step % 10 == 0) player.size = {1 + random.below(120), 10 + random.below(35)};
      const auto kind = static_cast<Event::Kind>(random.below(2) * random.below(6));
      const int value = kind == Event::Kind::Key ? keys[random.below(keys.size())] : 1;
      player.send({kind, value, {random.below(player.size.x + 2) - 1, random.below(12)}});
      if (step % 10 == 0) {
        const std::string screen = player.screen();
        ASSERT_TRUE(std::ranges::all_of(
            screen, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
      }
      const Game& game = player.session.game();
      ASSERT_TRUE(!game.secret || fits(game.position(), *game.secret));
    }
  }
}

}  // namespace
}  // namespace mastermind::game
