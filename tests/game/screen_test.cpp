#include <gmock/gmock.h>

#include <set>

#include "game/screen/controller.hpp"
#include "tests/game/setups.hpp"

// The full screen without a terminal. terminal_test.cpp has the real one.
namespace mastermind::game {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::quiet_setup;
using Kind = Target::Kind;

class Player {
 public:
  explicit Player(const game::Setup& setup, Theme theme = {Colors::None, false})
      : session(setup), theme_(theme), controller_(session, theme, false) {}

  const Canvas& picture() {
    testing::finish_analysis(session);
    return controller_.draw({size.x, size.y, theme_.utf8});
  }

  std::string screen() {
    const Canvas& canvas = picture();
    std::string text;
    for (int y = 0; y < canvas.height(); ++y) {
      for (int x = 0; x < canvas.width(); ++x) text += canvas.at({x, y}).glyph;
      text += '\n';
    }
    return text;
  }

  void send(const Event& event) {
    picture();
    controller_.handle(event);
  }
  void press(int key) { send({.value = key}); }
  void type(const std::string& keys) {
    for (const char key : keys) press(key);
  }

  Point find(Target target) {
    const Canvas& canvas = picture();
    for (int cell = 0; cell < size.x * size.y; ++cell) {
      const Point point{cell % size.x, cell / size.x};
      if (canvas.target_at(point) == target) return point;
    }
    throw std::runtime_error("not on the screen:\n" + screen());
  }
  void drag(Target from, Target to) {
    const Point end = find(to);
    send({Event::Kind::Press, 0, find(from)});
    send({Event::Kind::Release, 0, end});
  }
  void click(Target target) { drag(target, target); }

  bool finished() const { return controller_.finished(); }

  Session session;
  Point size{80, 24};

 private:
  Theme theme_;
  Controller controller_;
};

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
  player.type("Q");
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
  EXPECT_THAT(player.screen(), HasSubstr("Round 4 "));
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
  player.type("c12\n");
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
  const std::string keys = "112233rrrr\n\n\n\n\n\nbw-/ wasdcxhpnq?v0";
  Random random(7);
  for (const Mode mode : {Mode::Standard, Mode::Puzzle, Mode::Adversary, Mode::Computer}) {
    game::Setup setup = quiet_setup("3x4", "", mode);
    setup.settings.given_rows = 2;
    setup.review = true;
    Player player(setup, {Colors::Many, false});
    for (int step = 0; step < 600; ++step) {
      if (step % 10 == 0) player.size = {1 + random.below(100), 10 + random.below(20)};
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
