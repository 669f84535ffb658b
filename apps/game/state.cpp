#include "game/state.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "api/json.hpp"

namespace mastermind::game {
namespace {

using api::Json;

constexpr std::string_view state_format = "mastermind-state";
constexpr int state_version = 1;
constexpr std::array<std::string_view, 4> grade_words{"easy", "medium", "hard", "expert"};

constexpr std::array tally_counts{
    std::pair{"played", &Tally::played}, std::pair{"won", &Tally::won},
    std::pair{"hinted", &Tally::hinted}, std::pair{"guesses", &Tally::guesses},
    std::pair{"most", &Tally::most},     std::pair{"streak", &Tally::streak}};

void require_sound(bool holds) {
  if (!holds) throw Error("the state is damaged");
}

template <typename Enum>
Enum read_word(const Json& json, const std::array<std::string_view, 4>& words) {
  const auto* const found = std::ranges::find(words, json.get<std::string>());
  require_sound(found != words.end());
  return static_cast<Enum>(found - words.begin());
}

template <typename Number>
Number read_number(const Json& json, double most = 1e15) {
  require_sound(json.is_number() && json.get<double>() >= 0 && json.get<double>() <= most);
  return json.get<Number>();
}

/// A date or an ID, which goes to the terminal as it is.
std::string read_label(const Json& json) {
  std::string text = json.get<std::string>();
  require_sound(std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; }));
  return text;
}

Json grade_json(std::optional<Difficulty> grade) {
  return grade ? Json(grade_words.at(static_cast<std::size_t>(*grade))) : Json();
}

std::optional<Difficulty> read_grade(const Json& json) {
  if (json.is_null()) return {};
  return read_word<Difficulty>(json, grade_words);
}

std::string colors_text(const Rules& rules, ColorSet colors) {
  std::string text;
  for (int color = 0; color < rules.colors; ++color) {
    if (colors[color]) text += symbols_of(rules)[color];
  }
  return text;
}

ColorSet read_colors(const Rules& rules, const Json& json) {
  ColorSet colors;
  for (const char symbol : json.get<std::string>()) colors.set(symbols_of(rules).find(symbol));
  return colors;
}

Json settings_json(const Settings& settings) {
  const Rules& rules = settings.rules;
  Json json = api::rules_json(rules);
  json.update({{"symbols", rules.symbols},
               {"names", rules.names},
               {"rounds", api::or_null(settings.rounds)},
               {"mode", mode_words.at(static_cast<std::size_t>(settings.mode))},
               {"puzzle_rows", settings.given_rows},
               {"difficulty", grade_json(settings.difficulty)}});
  return json;
}

Settings read_settings(const Json& json) {
  Settings settings{.rules = {.pegs = read_number<int>(json.at("pegs"), max_pegs),
                              .colors = read_number<int>(json.at("colors"), max_colors),
                              .repeats = parse_repeats(json.at("repeats").get<std::string>()),
                              .blanks = json.at("blanks").get<bool>(),
                              .feedback = parse_feedback(json.at("feedback").get<std::string>()),
                              .symbols = json.at("symbols").get<std::string>(),
                              .names = json.at("names").get<std::vector<std::string>>()},
                    .rounds = std::nullopt,
                    .mode = read_word<Mode>(json.at("mode"), mode_words),
                    .given_rows = read_number<int>(json.at("puzzle_rows"), max_puzzle_rows),
                    .difficulty = read_grade(json.at("difficulty"))};
  if (!json.at("rounds").is_null()) settings.rounds = read_number<int>(json["rounds"], most_rounds);
  const auto names = std::ssize(settings.rules.names);
  require_sound(names == 0 || names == settings.rules.colors);
  check_settings(settings);
  return settings;
}

Json game_json(const SavedGame& saved) {
  const Game& game = saved.game;
  const Rules& rules = game.rules();
  Json rows = api::rows_json(rules, game.rows);
  for (int row = 0; row < game.row_count(); ++row) rows[row]["seconds"] = game.row_seconds[row];
  Json crossed_out = Json::array();
  for (int hole = 0; hole < rules.pegs; ++hole) {
    crossed_out.push_back(colors_text(rules, game.crossed_out.at(hole)));
  }
  return {{"id", saved.id},
          {"settings", settings_json(game.settings)},
          {"seed", api::or_null(game.seed)},
          {"day", game.day},
          {"replay", game.is_replay},
          {"puzzle", game.puzzle_id},
          {"grade", grade_json(game.grade)},
          {"given", game.given},
          {"secret", api::code_json(rules, game.secret)},
          {"rows", rows},
          {"round_seconds", game.round_seconds},
          {"seconds", game.seconds},
          {"off", colors_text(rules, game.switched_off)},
          {"crossed_out", crossed_out},
          {"hints", game.hints}};
}

Game read_game(const Json& json) {
  Game game{.settings = read_settings(json.at("settings")),
            .day = read_label(json.at("day")),
            .is_replay = json.at("replay").get<bool>(),
            .puzzle_id = read_label(json.at("puzzle")),
            .grade = read_grade(json.at("grade")),
            .round_seconds = read_number<double>(json.at("round_seconds")),
            .seconds = read_number<double>(json.at("seconds")),
            .hints = read_number<int>(json.at("hints"), most_rounds)};
  const Rules& rules = game.rules();
  if (!json.at("seed").is_null()) game.seed = json["seed"].get<std::uint64_t>();
  for (const Json& row : json.at("rows")) {
    game.rows.push_back({parse_guess(rules, row.at("guess").get<std::string>()),
                         parse_reply(rules, row.at("reply").get<std::string>())});
    game.row_seconds.push_back(read_number<double>(row.at("seconds")));
  }
  game.given = read_number<int>(json.at("given"), game.row_count());
  game.switched_off = read_colors(rules, json.at("off"));
  require_sound(static_cast<int>(game.switched_off.count()) < rules.colors);
  for (int hole = 0; hole < rules.pegs; ++hole) {
    game.crossed_out.at(hole) = read_colors(rules, json.at("crossed_out").at(hole));
  }
  // Typed replies are saved before they are checked, so they may fit no code or end the game.
  if (game.mode() == Mode::Computer && json.at("secret").is_null()) return game;
  game.secret = parse_secret(rules, json.at("secret").get<std::string>());
  require_sound(fits(game.position(), *game.secret) && !is_won(game.position()) &&
                game.row_count() < game.settings.rounds.value_or(most_rounds));
  return game;
}

}  // namespace

std::string to_text(const State& state) {
  Json games = Json::array();
  for (const SavedGame& saved : state.games) games.push_back(game_json(saved));
  Json tallies = Json::object();
  for (const auto& [kind, tally] : state.statistics.tallies) {
    for (const auto& [name, count] : tally_counts) tallies[kind][name] = tally.*count;
    tallies[kind]["last_daily"] = tally.last_daily;
  }
  return api::dump({{"format", state_format},
                    {"version", state_version},
                    {"games", games},
                    {"statistics", tallies}}) +
         '\n';
}

std::optional<State> parse_state(const std::string& text) {
  const Json json = Json::parse(text);
  require_sound(json.at("format").get<std::string>() == state_format);
  const auto version = read_number<std::int64_t>(json.at("version"));
  if (version > state_version) return {};
  require_sound(version == state_version && json.at("games").is_array() &&
                json.at("statistics").is_object());
  State state;
  for (const Json& game : json["games"]) {
    state.games.push_back({game.at("id").get<std::uint64_t>(), read_game(game)});
  }
  for (const auto& entry : json["statistics"].items()) {
    Tally& tally = state.statistics.tallies[entry.key()];
    for (const auto& [name, count] : tally_counts) {
      tally.*count = read_number<std::int64_t>(entry.value().at(name));
    }
    tally.last_daily = read_label(entry.value().at("last_daily"));
  }
  return state;
}

}  // namespace mastermind::game
