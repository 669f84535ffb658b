#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include <mastermind/presets.hpp>

#include "game/words.hpp"
#include "tests/game/player.hpp"
#include "tests/support/program.hpp"

// Saved games, the daily game and the statistics.
namespace mastermind::game {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::Scratch;

std::string source_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(testing::source_path(path)).rdbuf();
  return text.str();
}

/// One run of the program on a folder of state.
struct Visit {
  Visit(const Scratch& scratch, game::Setup setup)
      : store(scratch.path("")), session([&] {
          store.read();
          setup.store = &store;
          return setup;
        }()) {
    testing::finish_analysis(session);
  }

  void guess(const std::string& text) {
    session.guess(parse_guess(session.game().rules(), text));
    testing::finish_analysis(session);
  }

  Store store;
  Session session;
};

game::Setup resuming() {
  game::Setup setup = testing::quiet_setup("classic");
  setup.resume = [](const Game&) { return true; };
  return setup;
}

game::Setup daily_of(const std::string& day, const std::string& board = "classic") {
  game::Setup setup = testing::quiet_setup(board);
  setup.seed.reset();
  setup.settings.daily = true;
  setup.today = [day] { return day; };
  return setup;
}

State state_in(const Scratch& scratch) {
  return parse_state(scratch.read("state.json")).value();
}

TEST(Saving, TheSampleOfVersion1Opens) {
  const Scratch scratch;
  const std::string sample = source_text("tests/game/state-1.json");
  EXPECT_EQ(nlohmann::json::parse(to_text(parse_state(sample).value())),
            nlohmann::json::parse(sample));
  scratch.write("state.json", sample);
  Visit visit(scratch, resuming());
  const Game& game = visit.session.game();
  EXPECT_EQ(game.crossed_out[0], ColorSet(0b1001));
  EXPECT_EQ(game.switched_off, ColorSet(0b100));
  EXPECT_EQ(clock_text(game.seconds), "1:05");
  visit.guess("2565");
  EXPECT_EQ(result_text(game), "You win in 2 guesses, with 1 hint! The secret was 青 黒 白 黒.");
  EXPECT_THAT(state_in(scratch).games, IsEmpty());
}

TEST(Saving, AResumedGameEndsAsItWouldHave) {
  for (const Mode mode : {Mode::Standard, Mode::Puzzle, Mode::Adversary, Mode::Computer}) {
    game::Setup setup = testing::quiet_setup("3x4", "", mode);
    setup.settings.given_rows = 2;
    const auto move = [&](Session& session, const char* guess) {
      const Rules& rules = session.game().rules();
      if (mode == Mode::Computer) {
        session.reply(score(rules, *session.findings().proposal, parse_secret(rules, "444")));
      } else {
        session.guess(parse_guess(rules, guess));
      }
      testing::finish_analysis(session);
    };
    const Scratch scratch;
    Visit whole(scratch, setup);
    move(whole.session, "111");
    Visit resumed(scratch, resuming());
    ASSERT_TRUE(resumed.session.is_resumed());
    for (Visit* visit : {&whole, &resumed}) move(visit->session, "223");
    EXPECT_EQ(resumed.session.game().position(), whole.session.game().position());
    EXPECT_EQ(farewell_text(resumed.session.game()), farewell_text(whole.session.game()));
  }
}

TEST(Saving, ADamagedFileIsKeptAsideAndPlayGoesOn) {
  const std::string sample = source_text("tests/game/state-1.json");
  std::vector<std::string> damaged{"", "[]", "\xff\xfe", sample.substr(0, sample.size() / 2)};
  for (const auto& [good, bad] :
       std::vector<std::pair<std::string, std::string>>{{"\"2565\"", "\"2566\""},
                                                        {"\"pegs\": 4", "\"pegs\": 40"},
                                                        {"\"given\": 4", "\"given\": 9"},
                                                        {"\"赤\", ", ""},
                                                        {"\"off\": \"3", "\"off\": \"123456"},
                                                        {"\"14\"", "\"9\""},
                                                        {"65.5", "-1"},
                                                        {"\"day\": \"", "\"day\": \"\\u001b"},
                                                        {"\"won\": 4", "\"won\": []"}}) {
    damaged.push_back(std::string(sample).replace(sample.find(good), good.size(), bad));
  }
  const Scratch scratch;
  int number = 0;
  for (const std::string& text : damaged) {
    scratch.write("state.json", text);
    Visit visit(scratch, resuming());
    const std::string aside = "state.json.damaged-" + std::to_string(++number);
    EXPECT_THAT(visit.store.notes(), ElementsAre(HasSubstr(aside))) << text;
    EXPECT_EQ(scratch.read(aside), text);
    visit.guess("1122");
    EXPECT_EQ(state_in(scratch).games.size(), 1);
  }
}

TEST(Saving, ALaterVersionOrAnUnusableFolderIsLeftAlone) {
  const Scratch scratch;
  const std::string later = R"({"format": "mastermind-state", "version": 2})";
  scratch.write("state.json", later);
  Visit visit(scratch, resuming());
  visit.guess("1122");
  EXPECT_FALSE(visit.session.is_saved());
  EXPECT_THAT(visit.store.notes(), ElementsAre(HasSubstr("later version")));
  EXPECT_EQ(scratch.read("state.json"), later);

  Store under_a_file(scratch.path("state.json/folder"));
  under_a_file.keep(visit.session.game());
  EXPECT_THAT(under_a_file.notes(), ElementsAre(HasSubstr("not being saved")));
}

TEST(Saving, GamesAtOnceLoseNothing) {
  const Scratch scratch;
  std::vector<std::thread> players;
  for (const char* secret : {"1111", "2222", "3333"}) {
    players.emplace_back([&scratch, secret] {
      for (int game = 0; game < 3; ++game) {
        Visit visit(scratch, testing::quiet_setup("classic", secret));
        visit.guess("6666");
        if (game > 0) visit.guess(secret);
      }
    });
  }
  for (std::thread& player : players) player.join();
  EXPECT_EQ(state_in(scratch).games.size(), 3);
  EXPECT_EQ(state_in(scratch).statistics.of("4x6").guesses, 3 * 2 * 2);

  Visit first(scratch, resuming());
  Visit second(scratch, resuming());
  first.guess("4444");
  second.guess("5555");
  std::multiset<std::string> last_guesses;
  for (const SavedGame& saved : state_in(scratch).games) {
    last_guesses.insert(to_string(Rules{}, saved.game.rows.back().guess));
  }
  EXPECT_THAT(last_guesses, ElementsAre("4444", "5555", "6666", "6666"));
}

TEST(Saving, PlainPlayTouchesTheStateOnlyWhenAskedAndThenKeepsTheSecret) {
  const Scratch scratch;
  const auto play_with = [&](const std::string& flags, const std::string& input) {
    return testing::shell(
               "XDG_STATE_HOME= HOME=" + scratch.path("") + " mastermind play --no-review " + flags,
               input)
        .out;
  };
  play_with("--secret 6543", "1122\n");
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path("")));
  EXPECT_THAT(play_with("--resume --secret 6543", "1122\nquit\n"), Not(HasSubstr("6543")));
  EXPECT_TRUE(std::filesystem::exists(scratch.path(".local/state/mastermind/state.json")));
  EXPECT_THAT(play_with("hard --resume", ""), Not(HasSubstr("Row 1")));
  EXPECT_THAT(play_with("--resume", "6543\n"), HasSubstr("Row 1: 1122=0/0\n4/0\nYou win in 2"));
}

TEST(Daily, DependsOnTheDateAndTheBoardAlone) {
  const auto secret = [](const game::Setup& setup) {
    return to_string(setup.settings.rules, Session(setup).game().secret.value());
  };
  EXPECT_EQ(secret(daily_of("2026-12-26")), "6644");  // Every version must agree on this.
  EXPECT_NE(secret(daily_of("2026-12-27", "16x6")).substr(0, 12),
            secret(daily_of("2026-12-27", "12x6")));
  EXPECT_NE(secret(daily_of("2026-12-26", "16x6")), secret(daily_of("2026-12-27", "16x6")));
}

TEST(Daily, GoesOnWhereItWasLeftCountsOnceAndSharesOnlyReplies) {
  const Scratch scratch;
  Visit(scratch, daily_of("2026-12-26")).guess("4661");
  Visit later(scratch, daily_of("2026-12-26"));
  later.guess("6644");
  EXPECT_EQ(share_lines(later.session.game()),
            "Mastermind daily 2026-12-26: solved in 2 guesses\n⚫⚪⚪➖\n⚫⚫⚫⚫\n"
            "mastermind play classic --daily");
  Visit again(scratch, daily_of("2026-12-26"));
  again.guess("6644");
  EXPECT_THAT(share_lines(again.session.game()), HasSubstr("1 guess (played again)"));
  EXPECT_EQ(state_in(scratch).statistics.of("4x6").played, 1);
}

TEST(Statistics, TheMenuShowsThemBesidePerfectPlayAndOffersASavedGame) {
  const Scratch scratch;
  scratch.write("state.json", source_text("tests/game/state-1.json"));
  Store store(scratch.path(""));
  game::Setup setup = testing::quiet_setup("classic", "6543");
  setup.store = &store;
  Player player(setup);
  player.type("1122\n6543\nnr\nnym");  // A win in 2, and a game abandoned.
  EXPECT_THAT(player.screen(), ContainsRegex("Played +7 .*Won +5 .*Average guesses +4.80 +4.34 .*"
                                             "Most guesses +7 +5 .*row +0 .*is proven"));
  player.type("r");
  EXPECT_THAT(player.screen(), HasSubstr("Round 6 of 10, medium"));
}

TEST(Statistics, PerfectPlayIsWhatTheResultsProve) {
  const std::string atlas =
      source_text("results/atlas.csv") + source_text("results/variants/atlas.csv");
  ASSERT_THAT(
      atlas,
      ::testing::StartsWith(
          "pegs,colors,repeats,blanks,feedback,total_lower,total_upper,worst_lower,worst_upper,"));
  for (const Preset& preset : presets) {
    const auto [total, worst] = perfect_play(preset.rules()).value();
    const std::string line = fmt::format("\n{},{},{},false,{},{},{},{},{},", preset.pegs,
                                         preset.colors, to_string(preset.repeats),
                                         to_string(preset.feedback), total, total, worst, worst);
    EXPECT_NE(atlas.find(line), std::string::npos) << line;
  }
  EXPECT_FALSE(perfect_play({.blanks = true}));
}

}  // namespace
}  // namespace mastermind::game
