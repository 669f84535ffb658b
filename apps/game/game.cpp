#include "game/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>

#include "game/words.hpp"

namespace mastermind::game {

void check_settings(const Settings& settings) {
  check_rules(settings.rules);
  if (settings.mode == Mode::Puzzle && settings.rounds && *settings.rounds <= settings.given_rows) {
    throw Error(fmt::format("the {} given rows count as rounds and leave none; allow {} or more",
                            settings.given_rows, settings.given_rows + 1));
  }
  if (settings.mode == Mode::Adversary && !is_listable(settings.rules)) {
    throw Error(past_limits("the adversary", settings.rules));
  }
}

Rules bare_rules(Rules rules) {
  rules.symbols.clear();
  rules.names.clear();
  return rules;
}

bool is_beginner(const Rules& rules) {
  return preset_name(rules) == "beginner";
}

int default_rounds(const Rules& rules, int given_rows) {
  const int usual = is_beginner(rules) ? 6 : 10;
  return given_rows < usual ? usual : given_rows + 5;
}

void check_guess(const Game& game, Code guess) {
  const Rules& rules = game.rules();
  if (game.over()) throw Error("this game is over");
  ColorSet seen;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color = guess[peg];
    if (color == blank) {
      if (!rules.blanks) throw Error(fmt::format("hole {} is empty; fill every hole", peg + 1));
    } else if (seen[color] && rules.repeats == Repeats::None) {
      throw Error(fmt::format("{} is repeated; on this board a guess uses each color once at most",
                              color_text(rules, color)));
    }
    seen.set(color);
  }
  if (!is_guess(rules, guess)) throw Error("that guess has a color that is not on this board");
}

void play(Game& game, Code guess) {
  check_guess(game, guess);
  add_row(game, {guess, score(game.rules(), guess, game.secret.value())});
  settle(game);
}

void add_row(Game& game, Row row) {
  game.rows.push_back(row);
  game.row_seconds.push_back(std::exchange(game.round_seconds, 0));
}

void settle(Game& game) {
  if (!game.rows.empty() && is_win(game.rules(), game.rows.back().reply)) {
    game.result = Result::Broken;
    game.secret = game.rows.back().guess;
  } else if (game.row_count() >= game.settings.rounds.value_or(most_rounds)) {
    game.result = Result::OutOfRounds;
  }
}

std::vector<int> broken_rows(const Game& game, Code answer) {
  std::vector<int> broken;
  if (!is_secret(game.rules(), answer)) return broken;
  for (int index = 0; index < game.given; ++index) {
    const Row& row = game.rows[index];
    if (score(game.rules(), row.guess, answer) != row.reply) broken.push_back(index);
  }
  return broken;
}

std::optional<Code> wrong_answer(const Game& game) {
  if (game.given == 0 || game.guesses() == 0 || game.result == Result::Broken) return {};
  return game.rows.back().guess;
}

std::optional<int> row_with(const Game& game, Code guess) {
  const auto found = std::ranges::find(game.rows, guess, &Row::guess);
  if (found == game.rows.end()) return {};
  return static_cast<int>(found - game.rows.begin()) + 1;
}

Code guess_of_row(const Game& game, int number) {
  if (game.rows.empty()) throw Error("no row has been played yet");
  if (number < 1 || number > game.row_count()) {
    throw Error(
        fmt::format("there is no row {}; the last one played is {}", number, game.row_count()));
  }
  return game.rows[number - 1].guess;
}

void switch_color(Game& game, int color, bool on) {
  ColorSet off = game.switched_off;
  off[color] = !on;
  if (std::cmp_equal(off.count(), game.rules().colors)) {
    throw Error("that is the last color on, and the secret has at least one");
  }
  game.switched_off = off;
}

}  // namespace mastermind::game
