#include "core/notation/alphabet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <mastermind/error.hpp>

#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

bool spells(std::string_view symbols, std::string_view typed) {
  return std::ranges::all_of(typed, [&](char c) { return color_of(symbols, c).has_value(); });
}

/// A usual alphabet that holds every typed symbol, or else the typed letters, filled up.
std::optional<std::string> fitting_symbols(int colors, std::string_view typed) {
  constexpr std::string_view initials = "RGBYOPWKCMVTLNS";
  for (const std::string_view usual : {std::string_view("123456789ABCDEF"),
                                       {"0123456789ABCDE"},
                                       {"ABCDEFGHIJKLMNO"},
                                       initials,
                                       {"RGBYKWCMOPVTLNS"}}) {
    if (spells(usual.substr(0, colors), typed)) return std::string(usual.substr(0, colors));
  }
  std::string symbols;
  for (const char c : typed) {
    if (color_of(symbols, c)) continue;
    if (!is_letter(c) || std::ssize(symbols) == colors) return {};
    symbols += static_cast<char>(c & ~0x20);
  }
  for (const char c : initials) {
    if (std::ssize(symbols) < colors && !color_of(symbols, c)) symbols += c;
  }
  return symbols;
}

}  // namespace

std::optional<int> color_of(std::string_view symbols, char typed) {
  if (typed == '_') return blank;
  std::size_t color = symbols.find(typed);
  if (color == std::string_view::npos && is_letter(typed)) {
    const auto same_case = [&](char c) { return is_letter(c) && ((c ^ typed) & 0x20) == 0; };
    if (std::ranges::none_of(symbols, same_case)) {
      color = symbols.find(static_cast<char>(typed ^ 0x20));
    }
  }
  if (color == std::string_view::npos) return {};
  return static_cast<int>(color);
}

void check_alphabet(const Rules& rules, std::string_view code, std::string_view other_codes) {
  const std::string symbols = symbols_of(rules);
  if (spells(symbols, code)) return;
  std::optional<std::string> fitting;
  if (std::ssize(code) == rules.pegs) {
    fitting = fitting_symbols(rules.colors, std::string(code).append(other_codes));
    if (!fitting) fitting = fitting_symbols(rules.colors, code);
  }
  throw Error(fmt::format("{} is not made of this board's symbols, {}; {}", quote(code), symbols,
                          fitting ? "it would fit --symbols " + *fitting
                                  : "check the board, or name others with --symbols"));
}

}  // namespace mastermind::notation
