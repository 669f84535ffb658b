#pragma once

#include <array>
#include <string>
#include <string_view>

#include <mastermind/notation.hpp>

namespace mastermind {

/// A board that has a name.
struct Preset {
  std::string_view name;
  int pegs;
  int colors;
  Repeats repeats = Repeats::All;
  Feedback feedback = Feedback::Counts;

  Rules rules() const {
    return {.pegs = pegs, .colors = colors, .repeats = repeats, .feedback = feedback};
  }
};

/// In the order of the game's menu.
inline constexpr std::array<Preset, 6> presets{{
    {"beginner", 4, 5, Repeats::None, Feedback::Positional},
    {"classic", 4, 6},
    {"advanced", 5, 6},
    {"extended", 4, 8},
    {"hard", 5, 8},
    {"bulls-and-cows", 4, 10, Repeats::None},
}};

/// As in `beginner, classic or hard`.
inline std::string preset_names() {
  std::vector<std::string> names;
  names.reserve(presets.size());
  for (const Preset& preset : presets) names.emplace_back(preset.name);
  return listed(names, "or");
}

}  // namespace mastermind
