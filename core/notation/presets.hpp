#pragma once

#include <array>
#include <string_view>

#include <mastermind/rules.hpp>

namespace mastermind::notation {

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

inline constexpr std::array<Preset, 6> presets{{
    {"classic", 4, 6},
    {"advanced", 5, 6},
    {"extended", 4, 8},
    {"hard", 5, 8},
    {"beginner", 4, 5, Repeats::None, Feedback::Positional},
    {"bulls-and-cows", 4, 10, Repeats::None},
}};

}  // namespace mastermind::notation
