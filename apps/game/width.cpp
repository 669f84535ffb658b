#include "game/width.hpp"

#include <langinfo.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>
#include <utility>

namespace mastermind::game {

Character take_character(std::string_view& text) {
  const auto take = [&](std::size_t length) {
    return std::exchange(text, text.substr(length)).substr(0, length);
  };
  if (text[0] >= ' ' && text[0] <= '~') return {take(1)};
  // These are the widths that curses goes by.
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8);
  wchar_t wide = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&wide, text.data(), text.size(), &state);
  const bool is_valid = length > 0 && length <= text.size();
  const int columns = is_valid ? wcwidth(wide) : -1;
  uselocale(before);
  const std::string_view bytes = take(is_valid ? length : 1);
  return columns < 0 ? Character{"?"} : Character{bytes, columns};
}

std::string nearest_ascii(Character character) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array pairs{Pair{"─", "-"},   Pair{"│", "|"},   Pair{"┌", "+"},  Pair{"┐", "+"},
                             Pair{"└", "+"},   Pair{"┘", "+"},   Pair{"·", "."},  Pair{"›", ">"},
                             Pair{"‹", "<"},   Pair{"↑", "^"},   Pair{"↓", "v"},  Pair{"×", "x"},
                             Pair{"⚫", "B "}, Pair{"⚪", "W "}, Pair{"➖", "- "}};
  if (character.bytes.size() == 1) return std::string(character.bytes);
  const auto* const found = std::ranges::find(pairs, character.bytes, &Pair::first);
  return found != pairs.end() ? std::string(found->second) : std::string(character.columns, '?');
}

std::string in_locale(std::string_view text) {
  std::setlocale(LC_CTYPE, "");
  if (nl_langinfo(CODESET) == std::string_view("UTF-8")) return std::string(text);
  std::string ascii;
  while (!text.empty()) {
    const bool ends_line = text[0] == '\n';
    const Character character = take_character(text);
    ascii += ends_line ? "\n" : nearest_ascii(character);
  }
  return ascii;
}

int columns_of(std::string_view text) {
  int columns = 0;
  while (!text.empty()) columns += take_character(text).columns;
  return columns;
}

std::string padded(std::string_view text, int width) {
  return std::string(text).append(std::max(0, width - columns_of(text)), ' ');
}

std::string_view clipped(std::string_view text, int width) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = text.size() - rest.size();
    width -= take_character(rest).columns;
    if (width < 0) return text.substr(0, length);
  }
  return text;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = clipped(text, std::max(width, 2)).size();
    if (text.find('\n') <= end) {
      end = text.find('\n');
    } else if (end < text.size()) {
      end = std::min(end, text.rfind(' ', end));
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace mastermind::game
