#include "game/screen/view.hpp"

#include <cctype>

namespace mastermind::game {

std::optional<int> color_for_key(const Rules& rules, int key) {
  if (key > '~' || std::isalnum(key) == 0) return {};
  constexpr std::string_view commands = "acdfhkmnpqrsuvwx";
  const std::string symbols = symbols_of(rules);
  std::size_t color = symbols.find(static_cast<char>(key));
  if (color == std::string::npos &&
      commands.find(static_cast<char>(std::tolower(key))) == std::string_view::npos) {
    color = symbols.find(
        static_cast<char>(std::isupper(key) != 0 ? std::tolower(key) : std::toupper(key)));
  }
  if (color == std::string::npos) return {};
  return static_cast<int>(color);
}

char command_key(const Rules& rules, char letter) {
  return color_for_key(rules, letter) ? static_cast<char>(std::tolower(letter)) : letter;
}

}  // namespace mastermind::game
