#include <gmock/gmock.h>

#include <map>
#include <set>

#include <mastermind/error.hpp>
#include <mastermind/puzzle.hpp>
#include <mastermind/solve.hpp>

#include "game/draft.hpp"
#include "game/words.hpp"
#include "tests/game/setups.hpp"

namespace mastermind::game {
namespace {

using ::testing::ElementsAre;
using testing::finish_analysis;
using ::testing::HasSubstr;
using testing::quiet_setup;
using ::testing::ThrowsMessage;

void guess_text(Session& session, const std::string& text) {
  Rules loose = session.game().rules();
  loose.repeats = Repeats::All;
  loose.blanks = true;
  session.guess(parse_guess(loose, text));
  finish_analysis(session);
}

TEST(Game, AWinOnTheLastRoundIsAWin) {
  game::Setup setup = quiet_setup("classic", "1231");
  setup.settings.rounds = 2;
  for (const auto& [last, result] :
       {std::pair{"1231", Result::Broken}, {"1232", Result::OutOfRounds}}) {
    Session session(setup);
    guess_text(session, "1555");
    EXPECT_EQ(session.game().rows[0].reply, (Reply{1, 0}));
    EXPECT_EQ(session.game().result, Result::Open);
    guess_text(session, last);
    EXPECT_EQ(session.game().result, result);
    EXPECT_THROW(guess_text(session, "1231"), Error);
  }
}

TEST(Game, AForbiddenGuessIsExplainedAndCostsNothing) {
  Session session(quiet_setup("beginner", "1234"));
  EXPECT_THAT([&] { guess_text(session, "1231"); },
              ThrowsMessage<Error>(HasSubstr("1 (red) is repeated")));
  EXPECT_THAT([&] { guess_text(session, "12_4"); },
              ThrowsMessage<Error>(HasSubstr("hole 3 is empty")));
  EXPECT_THROW(session.guess(Code{0x5012ULL << 48}), Error);
  EXPECT_EQ(session.game().row_count(), 0);
}

TEST(Game, ClocksRunForEachRoundAndStopAtTheEnd) {
  Session session(quiet_setup("classic", "1234"));
  session.pass_time(3);
  guess_text(session, "1111");
  session.pass_time(65);
  guess_text(session, "1234");
  session.pass_time(100);
  EXPECT_THAT(session.game().row_seconds, ElementsAre(3, 65));
  EXPECT_EQ(clock_text(session.game().seconds), "1:08");
}

TEST(Chance, SecretsAreUniform) {
  for (const Repeats repeats : {Repeats::All, Repeats::Guesses}) {
    const Rules rules{.pegs = 3, .colors = 4, .repeats = repeats};
    const std::vector<Code> secrets = list_secrets({rules});
    constexpr int expected = 200;
    std::map<Code, int> drawn;
    for (std::uint64_t seed = 0; seed < expected * secrets.size(); ++seed) {
      ++drawn[Chance(seed).secret(rules)];
    }
    double chi_squared = 0;
    for (const Code secret : secrets) {
      chi_squared += 1.0 * (drawn[secret] - expected) * (drawn[secret] - expected) / expected;
    }
    EXPECT_EQ(drawn.size(), secrets.size());
    EXPECT_LT(chi_squared, 2.0 * secrets.size());
  }
}

TEST(Chance, ASeedRepeatsEveryGameAndEntropyDoesNot) {
  game::Setup setup = quiet_setup("16x15");
  Session first(setup);
  Session second(setup);
  const Code opening = *first.game().secret;
  EXPECT_NE(first.random_guess(), opening);
  first.new_game(setup.settings);
  second.new_game(setup.settings);
  EXPECT_NE(first.game().secret, opening);
  EXPECT_EQ(first.game().secret, second.game().secret);
  setup.seed = first.game().seed;
  EXPECT_EQ(Session(setup).game().secret, first.game().secret);
  setup.seed.reset();
  EXPECT_NE(Session(setup).game().secret, Session(setup).game().secret);
}

TEST(Chance, RandomGuessesNeverRepeatOrUseAColorThatIsOff) {
  for (const auto& [repeats, guesses] : {std::pair{Repeats::All, 27}, {Repeats::None, 6}}) {
    game::Setup setup = quiet_setup("3x4", "124");
    setup.settings.rules.repeats = repeats;
    setup.settings.rounds.reset();
    Session session(setup);
    session.switch_color(3, false);
    std::set<std::string> played;
    for (int round = 0; round < guesses; ++round) {
      const Code guess = session.random_guess();
      session.guess(guess);
      played.insert(to_string(setup.settings.rules, guess));
    }
    EXPECT_EQ(std::ssize(played), guesses);
    EXPECT_THAT(played, ::testing::Each(::testing::Not(HasSubstr("4"))));
    EXPECT_THROW(session.random_guess(), Error);
  }
}

TEST(Draft, CyclingSkipsColorsThatAreOff) {
  Game game{.settings = {.rules = {.pegs = 2, .colors = 3}}};
  switch_color(game, 1, false);
  const auto turns = [&](int step) {
    GuessDraft draft(2);
    std::string seen;
    for (int turn = 0; turn < 4; ++turn) {
      draft.cycle(game, step);
      seen += to_string(game.rules(), draft.code())[0];
    }
    return seen;
  };
  EXPECT_EQ(turns(1), "1313");
  EXPECT_EQ(turns(-1), "3131");
  game.settings.rules.blanks = true;
  EXPECT_EQ(turns(1), "13_1");
  switch_color(game, 0, false);
  EXPECT_THROW(switch_color(game, 2, false), Error);
}

TEST(Draft, RepliesAreTypedAsMarksOrNumbers) {
  const auto typed = [](const Rules& rules, const std::string& keys) {
    ReplyDraft draft;
    for (const char key : keys) draft.type(rules, key);
    return to_string(rules, draft.reply(rules));
  };
  for (const char* keys : {"21", "2/1", "2 1", "bbw", "W-BB"}) EXPECT_EQ(typed({}, keys), "2/1");
  EXPECT_EQ(typed({}, ""), "0/0");
  EXPECT_EQ(typed({}, "3"), "3/0");
  EXPECT_EQ(typed({.pegs = 16}, "12/3"), "12/3");
  EXPECT_EQ(typed({.feedback = Feedback::Positional}, "w b"), "W-B-");
  for (const char* keys : {"5", "32", "bbbbb", "/", "1//"})
    EXPECT_THROW(typed({}, keys), Error) << keys;
  EXPECT_THROW(typed({.feedback = Feedback::Exact}, "w"), Error);
  EXPECT_THROW(typed({.feedback = Feedback::Positional}, "1"), Error);
}

TEST(Adversary, NeverLiesAndLosesOnlyToTheLastCode) {
  for (const Feedback feedback : {Feedback::Counts, Feedback::Positional, Feedback::Exact}) {
    game::Setup setup = quiet_setup("3x4", "", Mode::Adversary);
    setup.settings.rules.feedback = feedback;
    setup.settings.rounds.reset();
    Session session(setup);
    while (!session.game().over()) {
      const std::vector<Code> left = list_secrets(session.game().position());
      session.guess(left.back());
      finish_analysis(session);
      EXPECT_TRUE(fits(session.game().position(), *session.game().secret));
      EXPECT_EQ(session.game().over(), left.size() == 1);
    }
  }
}

TEST(Adversary, MakesEvenTheBestPlayTakeTheWorstCase) {
  // By the published worst cases, no way of guessing is sure to need fewer than 4 on 3x3.
  game::Setup setup = quiet_setup("3x3", "", Mode::Adversary);
  for (const char* opening : {"111", "112", "123"}) {
    Session session(setup);
    guess_text(session, opening);
    while (!session.game().over()) {
      session.guess(
          solve(session.game().position(), {.objective = Objective::Worst}).strategy->guess);
      finish_analysis(session);
    }
    EXPECT_GE(session.game().row_count(), 4) << opening;
  }
}

TEST(Adversary, LeavesTheMostCodesWhereItCannotSearch) {
  for (const Feedback feedback : {Feedback::Counts, Feedback::Positional, Feedback::Exact}) {
    const Position position{{.pegs = 7, .colors = 4, .blanks = true, .feedback = feedback}};
    const Code guess = parse_guess(position.rules, "112_334");
    std::map<Reply, int> sizes;
    for (const Code secret : list_secrets(position)) ++sizes[score(position.rules, guess, secret)];
    const int size = sizes.at(score(position.rules, guess, hardest_secret(position, guess, 1)));
    EXPECT_THAT(sizes, ::testing::Each(::testing::Pair(::testing::_, ::testing::Le(size))));
  }
}

TEST(Adversary, RefusesABoardThatCannotBeListed) {
  EXPECT_THAT([] { Session(quiet_setup("16x15", "", Mode::Adversary)); },
              ThrowsMessage<Error>(HasSubstr("too large for the adversary")));
}

/// Replies truthfully until the computer stops asking.
void answer_for(Session& session, Code secret) {
  for (finish_analysis(session); session.phase() == Phase::Replying; finish_analysis(session)) {
    session.reply(score(session.game().rules(), *session.findings().proposal, secret));
  }
}

TEST(Computer, BreaksEveryCodeInTheLeastTotal) {
  const game::Setup setup = quiet_setup("3x3", "", Mode::Computer);
  int total = 0;
  for (const Code secret : list_secrets({setup.settings.rules})) {
    Session session(setup);
    answer_for(session, secret);
    EXPECT_EQ(session.game().secret, secret);
    total += session.game().row_count();
  }
  EXPECT_EQ(total, 73);  // The least for 3x3, from Goddard (2004).
}

TEST(Computer, PlaysABoardThatCannotBeListed) {
  game::Setup setup = quiet_setup("12x3", "", Mode::Computer);
  setup.settings.rounds = 30;
  Session session(setup);
  const Code secret = parse_secret(setup.settings.rules, "312213321123");
  answer_for(session, secret);
  EXPECT_EQ(session.game().secret, secret);
}

TEST(Computer, CatchesAFalseReplyEvenInTheLastRoundAndTakesACorrection) {
  game::Setup setup = quiet_setup("3x3", "", Mode::Computer);
  setup.settings.rounds = 1;
  Session session(setup);
  finish_analysis(session);
  session.reply({2, 1});
  finish_analysis(session);
  ASSERT_EQ(session.phase(), Phase::Stuck);
  EXPECT_THAT(session.findings().contradiction->conflict, ElementsAre(0));
  EXPECT_THROW(session.reply({}), Error);
  EXPECT_THROW(session.correct(2, {}), Error);
  session.correct(1, {1, 0});
  finish_analysis(session);
  EXPECT_EQ(session.game().result, Result::OutOfRounds);
}

TEST(PuzzleGame, GivenRowsLeaveOneCodeAndCountAsRounds) {
  for (const int rows : {3, 4, 5}) {
    game::Setup setup = quiet_setup("classic", "", Mode::Puzzle);
    setup.settings.given_rows = rows;
    setup.settings.rounds = rows + 1;
    Session session(setup);
    finish_analysis(session);
    const Game& game = session.game();
    EXPECT_EQ(game.given, rows);
    EXPECT_THAT(list_secrets(game.position()), ElementsAre(*game.secret));
    EXPECT_EQ(parse_puzzle_id(game.puzzle_id), game.position());
    session.guess(game.rows[0].guess);
    EXPECT_EQ(game.result, Result::OutOfRounds);
    setup.settings.rounds = rows;
    EXPECT_THROW(session.new_game(setup.settings), Error);
  }
}

TEST(PuzzleGame, HintsAreDeductionsAndNeverTheAnswer) {
  Session session(quiet_setup("classic", "", Mode::Puzzle));
  finish_analysis(session);
  std::set<std::string> told;
  for (int asked = 0; asked < 40; ++asked) {
    session.ask_for_hint();
    finish_analysis(session);
    const Tip& tip = session.findings().tip.value();
    EXPECT_FALSE(tip.guess);
    EXPECT_THAT(tip.text, ::testing::Not(HasSubstr(to_string(Rules{}, *session.game().secret))));
    told.insert(tip.text);
  }
  EXPECT_GE(session.game().hints, 2);
  EXPECT_EQ(std::ssize(told), session.game().hints + 1);
}

TEST(Analysis, CountsAndHintsAKnownPosition) {
  game::Setup setup = quiet_setup("classic", "2213");
  setup.count = true;
  Session session(setup);
  guess_text(session, "1122");
  EXPECT_EQ(session.findings().count->count, 16);
  session.ask_for_hint();
  finish_analysis(session);
  EXPECT_THAT(session.findings().tip->text,
              HasSubstr("best guess, from the opening book. It cannot be the secret"));
}

TEST(Analysis, AdviceFromTheBookSaysSoAndIsProvenOnlyIfOptimal) {
  for (const Source source : {Source::Book, Source::Search, Source::RuleOfThumb}) {
    for (const bool optimal : {false, true}) {
      const std::string text =
          tip_of({}, {.remaining = 9, .guess = Code{}, .optimal = optimal, .source = source}).text;
      EXPECT_EQ(text.find("opening book") != std::string::npos, source == Source::Book) << text;
      EXPECT_EQ(text.find("proven") != std::string::npos, source == Source::Book && optimal)
          << text;
    }
  }
}

TEST(Analysis, AWastedGuessCostsExactlyOne) {
  game::Setup setup = quiet_setup("3x3", "321");
  setup.review = true;
  Session session(setup);
  for (const char* guess : {"112", "112", "321"}) guess_text(session, guess);
  const std::vector<Verdict>& review = session.findings().review;
  ASSERT_EQ(review.size(), 3);
  EXPECT_EQ(loss_text(session.game().rules(), review[1]), "+1.00");
  EXPECT_THAT(review_summary(session.game(), review), HasSubstr("Row 2 cost most"));
}

TEST(Analysis, ABoardPastTheLimitsSaysSo) {
  game::Setup setup = quiet_setup("12x3");
  setup.review = true;
  Session session(setup);
  guess_text(session, "111122223333");
  session.ask_for_hint();
  finish_analysis(session);
  EXPECT_THAT(session.findings().tip->text, HasSubstr("too large"));
  EXPECT_TRUE(fits(session.game().position(), *session.findings().tip->guess));
  session.give_up();
  finish_analysis(session);
  EXPECT_THAT(session.findings().trouble, HasSubstr("too large for a review"));
}

TEST(Worker, CancelsWithoutWaitingAndDeliversOnlyLaterJobs) {
  std::atomic<bool> started = false;
  std::atomic<bool> may_end = false;
  std::string delivered;
  Worker worker;
  worker.start([&](const std::atomic<bool>& cancelled) -> Worker::Delivery {
    started = true;
    while (!cancelled || !may_end) std::this_thread::yield();
    return [&] { delivered += "old"; };
  });
  while (!started) std::this_thread::yield();
  worker.collect(0);
  worker.cancel();
  EXPECT_FALSE(worker.busy());
  worker.start([&](const auto&) -> Worker::Delivery { return [&] { delivered += "new"; }; });
  may_end = true;
  while (worker.busy()) worker.collect(1);
  EXPECT_EQ(delivered, "new");
}

}  // namespace
}  // namespace mastermind::game
