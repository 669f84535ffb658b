#include "game/screen/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include <mastermind/presets.hpp>

#include "game/words.hpp"

namespace mastermind::game {
namespace {

/// The neighbor of a value in a ring from `least` to `most`. A value outside goes to an end.
int turned(int value, int step, int least, int most) {
  if (value + step < least) return step < 0 ? most : least;
  if (value + step > most) return step > 0 ? least : most;
  return value + step;
}

template <typename Enum>
Enum turned(Enum value, int step) {
  return static_cast<Enum>(turned(static_cast<int>(value), step, 0, 2));
}

void turn_preset(Settings& settings, int step) {
  const bool usual = settings.rounds == default_rounds(settings.rules, 0);
  const auto* const now = std::ranges::find(presets, preset_name(settings.rules), &Preset::name);
  const int last = presets.size() - 1;
  settings.rules = presets.at(turned(now - presets.begin(), step, 0, last)).rules();
  if (usual || is_beginner(settings.rules)) settings.rounds = default_rounds(settings.rules, 0);
}

void turn_play(Settings& settings, int step) {
  using Way = std::tuple<Mode, int, std::optional<Difficulty>, bool>;
  constexpr auto graded = [](Difficulty grade) { return Way{Mode::Puzzle, 0, grade, false}; };
  const std::array ways{Way{Mode::Standard, 0, {}, false},  Way{Mode::Puzzle, 3, {}, false},
                        Way{Mode::Puzzle, 4, {}, false},    Way{Mode::Puzzle, 5, {}, false},
                        graded(Difficulty::Easy),           graded(Difficulty::Medium),
                        graded(Difficulty::Hard),           graded(Difficulty::Expert),
                        Way{Mode::Adversary, 0, {}, false}, Way{Mode::Computer, 0, {}, false},
                        Way{Mode::Standard, 0, {}, true}};
  const bool by_rows = settings.mode == Mode::Puzzle && !settings.difficulty;
  const Way now{settings.mode, by_rows ? std::clamp(settings.given_rows, 3, 5) : 0,
                settings.difficulty, settings.daily};
  const int index = std::ranges::find(ways, now) - ways.begin();
  std::tie(settings.mode, settings.given_rows, settings.difficulty, settings.daily) =
      ways.at(turned(index, step, 0, ways.size() - 1));
}

void turn_rounds(Settings& settings, int step) {
  constexpr int unlimited = 17;
  const int rounds = turned(settings.rounds.value_or(unlimited), step, 6, unlimited);
  settings.rounds = rounds == unlimited ? std::nullopt : std::optional(rounds);
}

Menu::Entry play_entry(const Settings& settings) {
  if (settings.daily) return {"Game", "daily game", "Today's secret is the same for everyone."};
  if (settings.difficulty) {
    return {"Game", to_string(*settings.difficulty) + " puzzle",
            "Graded by the hardest deduction that it needs."};
  }
  switch (settings.mode) {
    case Mode::Puzzle:
      return {"Game", fmt::format("puzzle, {} rows", settings.given_rows),
              "The given rows leave one code, and count as rounds."};
    case Mode::Adversary:
      return {"Game", "adversary", "The secret changes to stay hard, but no reply is a lie."};
    case Mode::Computer:
      return {"Game", "computer guesses", "You hold the secret and give the replies."};
    default:
      return {"Game", "you guess", "Break a secret drawn at random."};
  }
}

}  // namespace

std::array<Menu::Entry, Menu::LineCount> Menu::entries() const {
  const Rules& rules = settings.rules;
  const auto pick = [](auto value, const std::array<const char*, 3>& words) {
    return words.at(static_cast<std::size_t>(value));
  };
  return {{
      {"Board", std::string(preset_name(rules).empty() ? "custom" : preset_name(rules)),
       sentence(board_text(rules))},
      play_entry(settings),
      {"Rounds", settings.rounds ? std::to_string(*settings.rounds) : "unlimited",
       "How many guesses a game allows."},
      {"Pegs", std::to_string(rules.pegs), "How long the secret is."},
      {"Colors", std::to_string(rules.colors), "How many colors there are."},
      {"Repeats", pick(rules.repeats, {"anywhere", "in guesses only", "nowhere"}),
       "Where a color may appear more than once."},
      {"Blanks", rules.blanks ? "allowed" : "not allowed",
       "Whether a guess may leave holes empty."},
      {"Marks", pick(rules.feedback, {"black and white", "one for each hole", "black only"}),
       "What the reply to a guess tells."},
  }};
}

void Menu::turn(int step) {
  Rules& rules = settings.rules;
  if (line == Preset) turn_preset(settings, step);
  if (line == Play) turn_play(settings, step);
  if (line == Rounds) turn_rounds(settings, step);
  if (line == Pegs) rules.pegs = turned(rules.pegs, step, 1, max_pegs);
  if (line == Colors) {
    rules.colors = turned(rules.colors, step, 2, max_colors);
    rules.symbols.clear();
  }
  if (line == Repeating) rules.repeats = turned(rules.repeats, step);
  if (line == Blanks) rules.blanks = !rules.blanks;
  if (line == Marks) rules.feedback = turned(rules.feedback, step);
  rules.names = std::ssize(names) == rules.colors ? names : std::vector<std::string>();
}

}  // namespace mastermind::game
