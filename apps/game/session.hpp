#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "game/advisor.hpp"
#include "game/game.hpp"
#include "game/store.hpp"
#include "game/worker.hpp"

namespace mastermind::game {

/// As in `2026-03-01`.
std::string local_date();

struct Setup {
  Settings settings;
  std::optional<std::uint64_t> seed;  ///< With one, the later games are repeatable too.
  std::optional<Code> secret;         ///< Of the first game.
  std::vector<Row> puzzle;            ///< The given rows of the first game.
  bool count = false;
  bool review = true;
  Resources resources;
  Store* store = nullptr;  ///< Without one, nothing is saved or counted.
  GameFilter resume;       ///< The latest saved game that it accepts, if any, is the first game.
  std::function<std::string()> today = local_date;
};

enum class Phase {
  Dealing,   ///< A puzzle is being made.
  Guessing,  ///< The player's turn to guess.
  Thinking,  ///< The adversary's or the computer's turn.
  Replying,  ///< The player's turn to reply to the proposal.
  Stuck,     ///< The player's replies contradict each other.
  Over,
  Failed,  ///< The game cannot go on, for the reason in `trouble`.
};

/// What analysis has said of the game as it now stands. Every move clears it.
struct Findings {
  std::optional<Fitting> count;
  bool hinting = false;
  std::optional<Tip> tip;
  std::optional<Code> proposal;
  std::optional<Diagnosis> contradiction;
  bool reviewing = false;
  std::vector<Verdict> review;  ///< One for each row that was not given.
  std::string trouble;          ///< Why something that was asked for is missing.
};

/// One game after another, and the analysis that they need. Only wait() ever waits for it. A move
/// that cannot be made now throws Error with the reason.
class Session {
 public:
  explicit Session(Setup setup);

  const Game& game() const { return game_; }
  Phase phase() const { return phase_; }
  /// Whether the game is neither over nor failed.
  bool is_open() const { return !game_.over() && phase_ != Phase::Failed; }
  const Findings& findings() const { return findings_; }
  bool counting() const { return setup_.count; }
  const Store* store() const { return setup_.store; }
  /// Whether the game was taken up from the store.
  bool is_resumed() const { return resumed_; }
  /// Whether the game is in the store, to be taken up later.
  bool is_saved() const { return store() != nullptr && store()->holds_game(); }
  /// The daily game that ended last, if one has.
  const std::optional<Game>& last_daily() const { return last_daily_; }
  /// The steps of the puzzle that have been given as hints.
  std::span<const std::string> deductions_told() const;

  bool busy() const { return worker_.busy(); }
  /// Takes in the analysis that has finished, after waiting up to `seconds` for some.
  void wait(double seconds) { worker_.collect(seconds); }
  /// Lets the clocks of an open game run on.
  void pass_time(double seconds);

  void new_game(const Settings& settings);
  /// Leaves this game saved, and takes up the latest other one that is wanted. False if none is.
  bool resume(const GameFilter& wanted);
  /// Every move saves the game. This adds the time since.
  void save();
  void guess(Code guess);
  Code random_guess();
  /// Answers the computer's proposal.
  void reply(Reply reply);
  /// Changes the reply to an earlier guess of the computer, counted from 1.
  void correct(int number, Reply reply);
  void give_up();
  void switch_color(int color, bool on);
  /// Crosses a color out of a hole of a puzzle, or lets it back in.
  void pencil(int hole, int color);
  void ask_for_hint();
  void set_counting(bool on);

 private:
  void deal(Settings settings, std::uint64_t seed, std::optional<Code> secret,
            const std::vector<Row>& puzzle);
  void deal_puzzle(const std::vector<Row>& rows);
  bool take_up(const GameFilter& wanted, const Rules& spelling);
  void retire();
  void require_guessing() const;
  void enter(Phase phase);
  void next_turn();
  void let_computer_move();
  void start_count();
  void start_review();
  template <typename Work, typename Take>
  void analyze(const Work& work, const Take& take);

  Setup setup_;  ///< Its `count` follows the player.
  std::uint64_t seed_ = 0;
  Chance chance_{0};
  Game game_;
  bool resumed_ = false;
  std::optional<Game> last_daily_;
  Phase phase_ = Phase::Guessing;
  Findings findings_;
  std::vector<std::string> deductions_;
  Worker worker_;
};

}  // namespace mastermind::game
