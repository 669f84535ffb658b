#pragma once

#include <string>
#include <string_view>
#include <vector>

// UTF-8 text by the columns that it takes in a terminal.
namespace mastermind::game {

struct Character {
  std::string_view bytes;  ///< `?` for one that cannot be shown.
  int columns = 1;         ///< 2 for a wide one, and 0 for a mark on the one before.
};

/// Removes the first character of a text that is not empty.
Character take_character(std::string_view& text);
/// What stands for the character where there is only ASCII. It is as wide.
std::string nearest_ascii(Character character);
/// The text as it is, or in ASCII if the user's locale is not UTF-8.
std::string in_locale(std::string_view text);

int columns_of(std::string_view text);
/// With spaces after it, up to the width.
std::string padded(std::string_view text, int width);
/// As much of its start as fits the width.
std::string_view clipped(std::string_view text, int width);
/// The text as lines of at most `width` columns, broken at spaces where it has them.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace mastermind::game
