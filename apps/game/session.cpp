#include "game/session.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>

#include <mastermind/error.hpp>

#include "game/words.hpp"

namespace mastermind::game {

namespace {

/// Everyone must get the same game from it, in every version. Each board and kind of game has its
/// own seed, so that one secret of a day tells nothing of another.
std::uint64_t daily_seed(const std::string& day, const Settings& settings) {
  std::uint64_t seed = 0;
  for (const char letter : day + ' ' + kind_of(settings)) seed = derived_seed(seed, letter);
  return seed;
}

}  // namespace

std::string local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm date{};
  localtime_r(&now, &date);
  return fmt::format("{:%Y-%m-%d}", date);
}

/// Runs `work(position, resources)` in the background, on the game as it stands now, and later
/// `take(answer)` here. The work must own copies of all else that it reads.
template <typename Work, typename Take>
void Session::analyze(const Work& work, const Take& take) {
  const auto fail = [this](const std::string& reason) {
    if (phase_ == Phase::Dealing || phase_ == Phase::Thinking) phase_ = Phase::Failed;
    findings_.hinting = findings_.reviewing = false;
    findings_.trouble = reason;
  };
  Worker::Job job = [work, take, fail, position = game_.position(), resources = setup_.resources](
                        const auto& cancelled) mutable -> Worker::Delivery {
    resources.interrupt = &cancelled;
    try {
      return [take, answer = work(position, resources)] { take(answer); };
    } catch (const std::bad_alloc&) {
      return
          [fail] { fail("there is not enough memory to analyze this board; use a smaller one"); };
    } catch (const std::exception& error) {
      return [fail, reason = std::string(error.what())] { fail(reason); };
    }
  };
  try {
    worker_.start(std::move(job));
  } catch (const std::system_error& error) {
    fail("cannot start a thread for the analysis: " + error.code().message());
  }
}

Session::Session(Setup setup) : setup_(std::move(setup)) {
  if (setup_.resume && take_up(setup_.resume, setup_.settings.rules)) return;
  deal(setup_.settings, setup_.seed ? *setup_.seed : seed_from_entropy(), setup_.secret,
       setup_.puzzle);
}

void Session::new_game(const Settings& settings) {
  deal(settings, setup_.seed ? derived_seed(seed_, 1) : seed_from_entropy(), {}, {});
}

void Session::deal(Settings settings, std::uint64_t seed, std::optional<Code> secret,
                   const std::vector<Row>& puzzle) {
  check_settings(settings);
  if (settings.mode == Mode::Puzzle && puzzle.empty() && !is_listable(settings.rules)) {
    throw Error(past_limits("making puzzles", settings.rules));
  }
  if (!game_.over()) retire();
  const std::string day = std::exchange(settings.daily, false) ? setup_.today() : "";
  bool is_replay = false;
  if (!day.empty()) seed = daily_seed(day, settings);
  if (!day.empty() && setup_.store != nullptr) {
    const std::string kind = kind_of(settings);
    const auto is_begun = [&](const Game& saved) {
      return saved.day == day && kind_of(saved.settings) == kind;
    };
    if (take_up(is_begun, settings.rules)) return;
    is_replay = setup_.store->state().statistics.has_finished(kind, day);
  }
  seed_ = seed;
  chance_ = Chance(seed);
  deductions_.clear();
  resumed_ = false;
  game_ = {.settings = settings, .day = day, .is_replay = is_replay, .secret = secret};
  if (settings.mode == Mode::Puzzle) return deal_puzzle(puzzle);
  if (!secret && settings.mode != Mode::Computer) {
    game_.seed = seed;
    game_.secret = chance_.secret(settings.rules);
  }
  next_turn();
}

void Session::deal_puzzle(const std::vector<Row>& rows) {
  enter(Phase::Dealing);
  PuzzleRequest request{.rules = game_.rules(), .seed = seed_};
  if (game_.settings.given_rows > 0) request.rows = game_.settings.given_rows;
  request.difficulty = game_.settings.difficulty;
  const auto work = [request, rows](const Position& /*start*/, const Resources& resources) {
    return rows.empty() ? new_puzzle(request, resources)
                        : open_puzzle({request.rules, rows}, resources);
  };
  analyze(work, [this](const DealtPuzzle& dealt) {
    game_.puzzle_id = dealt.id;
    game_.grade = dealt.grade;
    game_.secret = dealt.secret;
    for (const Row& row : dealt.rows) add_row(game_, row);
    game_.given = game_.row_count();
    std::optional<int>& rounds = game_.settings.rounds;
    if (rounds && *rounds <= game_.given) rounds = game_.given + 5;
    next_turn();
  });
}

bool Session::resume(const GameFilter& wanted) {
  save();
  return take_up(wanted, game_.rules());
}

/// Goes on with the latest saved game that is wanted. False if there is none.
bool Session::take_up(const GameFilter& wanted, const Rules& spelling) {
  std::optional<Game> game = setup_.store != nullptr ? setup_.store->take(wanted) : std::nullopt;
  if (!game) return false;
  if (std::ssize(spelling.names) == game->rules().colors)
    game->settings.rules.names = spelling.names;
  game_ = std::move(*game);
  seed_ = game_.seed ? *game_.seed : seed_from_entropy();
  chance_ = Chance(seed_);
  chance_.secret(game_.rules());  // Or the next random guess would come from the secret's draws.
  deductions_.clear();
  resumed_ = true;
  next_turn();
  return true;
}

void Session::save() {
  const bool begun = !game_.rows.empty() || (!game_.day.empty() && game_.secret);
  if (setup_.store != nullptr && begun && !game_.over()) setup_.store->keep(game_);
}

/// The game is over or abandoned: it leaves the store, and enters the statistics.
void Session::retire() {
  if (!game_.day.empty() && game_.over()) last_daily_ = game_;
  if (setup_.store != nullptr) setup_.store->finish(game_);
}

void Session::enter(Phase phase) {
  worker_.cancel();
  findings_ = {};
  phase_ = phase;
}

void Session::next_turn() {
  if (game_.over()) {
    enter(Phase::Over);
    retire();
    start_review();
  } else if (game_.mode() == Mode::Computer) {
    let_computer_move();
  } else {
    save();
    enter(Phase::Guessing);
    start_count();
  }
}

void Session::pass_time(double seconds) {
  if (phase_ == Phase::Dealing || !is_open()) return;
  game_.round_seconds += seconds;
  game_.seconds += seconds;
}

void Session::require_guessing() const {
  if (phase_ == Phase::Guessing) return;
  if (phase_ == Phase::Over || phase_ == Phase::Failed) throw Error("this game is over");
  if (game_.mode() == Mode::Computer) throw Error("the computer does the guessing in this game");
  throw Error(phase_ == Phase::Dealing ? "the puzzle is not ready yet"
                                       : "the last guess has no reply yet");
}

void Session::guess(Code guess) {
  require_guessing();
  check_guess(game_, guess);
  const auto play_against = [this, guess](Code secret) {
    game_.secret = secret;
    play(game_, guess);
    next_turn();
  };
  if (game_.mode() != Mode::Adversary) return play_against(*game_.secret);
  enter(Phase::Thinking);
  // Its own sequence, so that a shared game goes the same way whether or not R is pressed.
  const std::uint64_t seed = derived_seed(seed_, 2 + game_.rows.size());
  const auto work = [guess, seed](const Position& position, const Resources& resources) {
    return hardest_secret(position, guess, seed, resources);
  };
  analyze(work, play_against);
}

Code Session::random_guess() {
  require_guessing();
  return chance_.fresh_guess(game_.position(), game_.switched_off);
}

void Session::let_computer_move() {
  save();
  enter(Phase::Thinking);
  // The last reply is believed only once some code is seen to fit it.
  Game settled = game_;
  settle(settled);
  analyze(std::bind_front(computer_move, !settled.over()), [this](const ComputerMove& move) {
    if (move.contradiction) {
      enter(Phase::Stuck);
      findings_.contradiction = move.contradiction;
    } else if (!move.guess) {
      settle(game_);
      next_turn();
    } else if (game_.secret) {
      play(game_, *move.guess);
      next_turn();
    } else {
      enter(Phase::Replying);
      findings_.proposal = move.guess;
      start_count();
    }
  });
}

void Session::reply(Reply reply) {
  if (phase_ != Phase::Replying) throw Error("no guess is waiting for a reply");
  add_row(game_, {*findings_.proposal, reply});
  let_computer_move();
}

void Session::correct(int number, Reply reply) {
  if (phase_ != Phase::Replying && phase_ != Phase::Stuck) {
    throw Error("only your own replies can be corrected, while the computer is waiting");
  }
  const Code guess = guess_of_row(game_, number);
  game_.rows[number - 1] = {guess, reply};
  if (is_win(game_.rules(), reply)) {
    game_.rows.resize(number);
    game_.row_seconds.resize(number);
  }
  let_computer_move();
}

void Session::give_up() {
  if (phase_ == Phase::Over) throw Error("this game is over");
  game_.result = Result::GaveUp;
  next_turn();
}

void Session::switch_color(int color, bool on) {
  game::switch_color(game_, color, on);
  save();
}

void Session::pencil(int hole, int color) {
  if (game_.mode() != Mode::Puzzle) throw Error("pencil marks are for puzzles");
  game_.crossed_out.at(hole).flip(color);
  save();
}

void Session::ask_for_hint() {
  require_guessing();
  if (findings_.hinting) return;
  const bool puzzle = game_.mode() == Mode::Puzzle;
  const auto tell_deduction = [this] {
    findings_.tip = deduction_tip(deductions_, game_.hints);
    game_.hints = std::min(game_.hints + 1, static_cast<int>(deductions_.size()));
    save();
  };
  if (puzzle && !deductions_.empty()) return tell_deduction();
  if (findings_.tip) return;
  findings_.hinting = true;
  findings_.trouble.clear();
  if (puzzle) {
    return analyze(std::bind_front(deductions, game_.given),
                   [this, tell_deduction](const auto& steps) {
                     findings_.hinting = false;
                     deductions_ = steps;
                     tell_deduction();
                   });
  }
  analyze(&guess_tip, [this](const Tip& tip) {
    findings_.hinting = false;
    findings_.tip = tip;
    ++game_.hints;
    save();
  });
}

std::span<const std::string> Session::deductions_told() const {
  return std::span(deductions_).first(std::min<std::size_t>(game_.hints, deductions_.size()));
}

void Session::set_counting(bool on) {
  setup_.count = on;
  if (!findings_.count && (phase_ == Phase::Guessing || phase_ == Phase::Replying)) start_count();
}

void Session::start_count() {
  if (setup_.count) analyze(&count, [this](Fitting codes) { findings_.count = codes; });
}

void Session::start_review() {
  if (!setup_.review || game_.guesses() == 0) return;
  // Typed replies may fit no code.
  if (game_.result == Result::GaveUp && game_.mode() == Mode::Computer) return;
  findings_.reviewing = true;
  analyze(std::bind_front(judge, game_.given), [this](const std::vector<Verdict>& review) {
    findings_.reviewing = false;
    findings_.review = review;
  });
}

}  // namespace mastermind::game
