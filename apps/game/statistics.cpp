#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <mastermind/notation.hpp>

#include "game/state.hpp"
#include "game/words.hpp"

namespace mastermind::game {

std::string kind_flags(const Settings& settings) {
  if (settings.mode == Mode::Standard) return "";
  if (settings.mode == Mode::Adversary) return " --adversary";
  if (settings.mode == Mode::Computer) return " --computer";
  return (settings.given_rows > 0 ? " --puzzle " + std::to_string(settings.given_rows) : "") +
         (settings.difficulty ? " --difficulty " + to_string(*settings.difficulty) : "");
}

std::string kind_of(const Settings& settings) {
  return to_string(bare_rules(settings.rules)) + kind_flags(settings);
}

Tally Statistics::of(const std::string& kind) const {
  const auto found = tallies.find(kind);
  return found != tallies.end() ? found->second : Tally{};
}

bool Statistics::has_finished(const std::string& kind, const std::string& day) const {
  return !day.empty() && of(kind).last_daily == day;
}

void Statistics::add(const Game& game) {
  const std::string kind = kind_of(game.settings);
  if (game.mode() == Mode::Computer || game.is_replay || has_finished(kind, game.day)) return;
  if (game.guesses() == 0 && game.day.empty()) return;
  Tally& tally = tallies[kind];
  ++tally.played;
  tally.last_daily = std::max(tally.last_daily, game.day);
  if (game.result != Result::Broken) {
    tally.streak = 0;
    return;
  }
  ++tally.won;
  ++tally.streak;
  if (game.hints > 0) ++tally.hinted;
  tally.guesses += game.guesses();
  tally.most = std::max<std::int64_t>(tally.most, game.guesses());
}

std::optional<PerfectPlay> perfect_play(const Rules& rules) {
  // A test holds these to results/atlas.csv and results/variants/atlas.csv, where each is proven.
  using Entry = std::pair<std::string_view, PerfectPlay>;
  constexpr std::array proven{Entry{"beginner", {324, 4}},    Entry{"classic", {5625, 5}},
                              Entry{"advanced", {36'721, 6}}, Entry{"extended", {20'471, 6}},
                              Entry{"hard", {178'292, 7}},    Entry{"bulls-and-cows", {26'274, 7}}};
  const auto* const found = std::ranges::find(proven, preset_name(rules), &Entry::first);
  if (found == proven.end()) return {};
  return found->second;
}

}  // namespace mastermind::game
