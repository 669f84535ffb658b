#include "core/notation/palette.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/vocabulary.hpp"

namespace mastermind {
namespace notation {
namespace {

std::string key_of(Words words) {
  std::string key;
  for (const Word& word : words) key += (key.empty() ? "" : " ") + word.key;
  return key;
}

/// The names, and then the usual one for each color that has none.
std::vector<std::string> with_usual_names(std::vector<std::string> names,
                                          std::string_view symbols) {
  for (auto color = names.size(); color < symbols.size(); ++color) {
    const std::string_view usual = color_name(static_cast<int>(color));
    names.emplace_back(usual.empty() ? symbols.substr(color, 1) : usual);
  }
  return names;
}

bool is_among(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::any_of(names, [&](const auto& other) { return fold(other) == fold(name); });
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

bool spells(std::string_view symbols, std::string_view typed) {
  return std::ranges::all_of(typed, [&](char c) { return color_of(symbols, c).has_value(); });
}

void check_length(const Rules& rules, std::string_view typed, std::size_t pegs) {
  if (std::cmp_equal(pegs, rules.pegs)) return;
  throw Error(fmt::format("{} has {} peg{}, and the board has {}", quote(typed), pegs,
                          pegs == 1 ? "" : "s", rules.pegs));
}

std::vector<Mend> symbols_mends(const Rules& rules, std::string_view codes) {
  constexpr std::string_view initials = "RGBYOPWKCMVTLNS";
  constexpr std::array<std::string_view, 5> alphabets{
      "123456789ABCDEF", "0123456789ABCDE", "ABCDEFGHIJKLMNO", initials, "RGBYKWCMOPVTLNS"};
  for (const std::string_view usual : alphabets) {
    const std::string symbols(usual.substr(0, rules.colors));
    if (spells(symbols, codes)) return {{"symbols", symbols}};
  }
  std::string symbols;
  for (const char c : codes) {
    if (color_of(symbols, c)) continue;
    if (!is_letter(c) || std::ssize(symbols) == rules.colors) return {};
    symbols += static_cast<char>(c & ~0x20);
  }
  for (const char c : initials) {
    if (std::ssize(symbols) < rules.colors && !color_of(symbols, c)) symbols += c;
  }
  return {{"symbols", symbols}};
}

Palette::Palette(const Rules& rules)
    : rules_(rules), symbols_(symbols_of(rules)), names_(rules.names) {
  if (names_.empty() && symbols_ == symbols_of({.colors = rules.colors})) {
    names_ = with_usual_names({}, symbols_);
  }
  for (const std::string& name : names_) {
    const std::vector<Word> words = split_words(simplify(name));
    keys_.push_back(key_of(words));
    longest_ = std::max(longest_, words.size());
  }
}

std::optional<int> Palette::named(std::string_view key) const {
  const auto found = std::ranges::find(keys_, key);
  if (found == keys_.end()) return {};
  return static_cast<int>(found - keys_.begin());
}

std::optional<int> Palette::color_for(const std::string& peg) const {
  if (const auto color = named(fold(peg))) return color;
  return peg.size() == 1 ? color_of(symbols_, peg[0]) : std::nullopt;
}

std::vector<Word> Palette::words_of(std::string_view text) const {
  const auto split = [&](std::string_view part) {
    std::string spaced(part);
    for (std::size_t i = 2; i + 3 < part.size(); ++i) {  // The dash of `1122-1/0` is a gap.
      if (part[i] == '-' && part[i + 2] == '/' && is_digit(part[i + 1]) && is_digit(part[i + 3]) &&
          color_of(symbols_, part[i - 1]) && color_of(symbols_, part[i - 2]))
        spaced[i] = '=';
    }
    std::vector<Word> words = split_words(spaced);
    std::size_t kept = 0;
    for (std::size_t i = 0, size = 0; i < words.size(); i += size) {
      size = std::min(longest_, words.size() - i);
      while (size > 1 && !named(key_of(Words(words).subspan(i, size)))) --size;
      const Words name = Words(words).subspan(i, size);
      words[kept++] = {size > 1 ? key_of(name) : name[0].text, key_of(name), name[0].gap};
    }
    words.resize(kept);
    return words;
  };
  const std::size_t start = std::min(text.size(), text.find_first_not_of(" \t\"'|("));
  const std::size_t end = text.find_first_not_of("0123456789", start);
  if (end != std::string_view::npos && end > start && (text[end] == '.' || text[end] == ')')) {
    const bool is_long = end - start > 2;  // It may be a guess, as in `1122.0` or `682. Nothing`.
    std::vector<Word> rest = split(text.substr(end + 1));
    const bool has_guess = !rest.empty() && (is_code(rest[0]) || is_peg(rest[0])) &&
                           (text.substr(end, 2) != ".0" || rest[0].text.size() > 1);
    const bool is_guess = std::ssize(text.substr(start, end - start)) == rules_.pegs;
    const bool too_few = std::ssize(rest) <= rules_.pegs && has_guess && !is_code(rest[0]);
    if (!is_long || (has_guess && !(is_guess && too_few))) return rest;
  }
  return split(text);
}

/// What was typed for each peg. A lone word is cut at dashes, into names, or else into characters.
std::vector<std::string> Palette::pegs_in(Words code) const {
  std::vector<std::string> pegs;
  const auto bare = [&](const Word& word) {
    const std::string_view text = trimmed(word.text, "*.-");
    return named(word.key) || text.empty() ? word.text : std::string(text);
  };
  if (code.size() != 1 || rules_.pegs == 1) {
    for (const Word& word : code) {
      if (word.text != "-") pegs.push_back(bare(word));
    }
    return pegs;
  }
  std::string text = bare(code[0]);
  if (spells(symbols_, text) && std::ssize(text) == rules_.pegs) {
    for (const char symbol : text) pegs.emplace_back(1, symbol);
    return pegs;
  }
  const std::string key = fold(text);
  std::string_view rest = key;
  while (!rest.empty() && pegs.size() <= max_pegs) {
    std::string_view longest = rest.starts_with('_') ? "_" : "";
    for (const std::string& name : keys_) {
      if (rest.starts_with(name) && name.size() > longest.size()) longest = name;
    }
    if (longest.empty()) break;
    pegs.emplace_back(longest);
    rest.remove_prefix(longest.size());
    if (rest.starts_with('-')) rest.remove_prefix(1);
  }
  if (rest.empty()) return pegs;
  if (is_color_word(key)) return {text};  // `BLUE` is one peg, and not four.
  pegs.assign(1, "");
  const bool dashed = std::ranges::count(text, '-') == rules_.pegs - 1;
  for (const char c : text) {
    const bool continues = (c & 0xc0) == 0x80;
    if (dashed ? c == '-' : !continues && !pegs.back().empty()) pegs.emplace_back();
    if (!dashed || c != '-') pegs.back() += c;
  }
  return pegs;
}

bool Palette::is_peg(const Word& word) const {
  return named(word.key) || color_for(std::string(trimmed(word.text, "*.")));
}

bool Palette::is_code(const Word& word) const {
  return std::ssize(word.text) >= rules_.pegs && spells_code({&word, 1});
}

bool Palette::spells_code(Words words) const {
  const std::vector<std::string> pegs = pegs_in(words);
  return std::ssize(pegs) == rules_.pegs &&
         std::ranges::all_of(pegs, [&](const auto& peg) { return color_for(peg).has_value(); });
}

bool Palette::has_code(Words words) const {
  return std::ranges::any_of(words, [&](const Word& word) { return is_code(word); });
}

std::ptrdiff_t Palette::count_symbols(std::string_view text) const {
  return std::ranges::count_if(text, [&](char c) { return color_of(symbols_, c).has_value(); });
}

bool Palette::uses_names(Words guess) const {
  return std::ranges::any_of(pegs_in(guess), [](const auto& peg) { return peg.size() > 1; });
}

std::string Palette::symbols_in(Words code) const {
  const std::vector<std::string> pegs = pegs_in(code);
  const std::string typed = text_of(code);
  check_length(rules_, typed, pegs.size());
  std::string symbols;
  for (const std::string& peg : pegs) {
    if (const auto color = color_for(peg)) {
      symbols += *color == blank ? '_' : symbols_[*color];
      continue;
    }
    const std::vector<Mend> mends = mends_for({code});
    const std::string cause =
        peg.size() == 1 && rules_.names.empty()
            ? fmt::format("{} is not made of this board's symbols, {}", quote(typed), symbols_)
            : fmt::format("{} is not on this board, whose colors are {}", quote(peg),
                          names_.empty() ? symbols_ : listed(names_));
    throw Error(cause + (mends.empty() ? "; check the board" : ""), mends);
  }
  return symbols;
}

std::vector<Mend> Palette::mends_for(const std::vector<Words>& guesses) const {
  std::string letters;
  std::vector<std::string> names = with_usual_names(names_, symbols_);
  std::vector<std::string> typed;
  for (const Words guess : guesses) {
    for (const std::string& peg : pegs_in(guess)) {
      if (peg.size() == 1 && !named(fold(peg))) {
        letters += peg;
      } else if (typed.size() <= names.size() && !is_among(typed, peg)) {
        typed.push_back(peg);
      }
    }
  }
  if (std::ranges::all_of(typed, [&](const auto& name) { return named(fold(name)).has_value(); })) {
    return symbols_mends(rules_, letters);
  }
  // A new name takes the place of the highest one that was not typed.
  auto spare = names.rbegin();
  for (const std::string& name : typed) {
    if (is_among(names, name)) continue;
    while (spare != names.rend() && is_among(typed, *spare)) ++spare;
    if (spare == names.rend() || quote(name) != "'" + name + "'") return {};
    *spare = name;
  }
  return {{"names", fmt::format("{}", fmt::join(names, ","))}};
}

}  // namespace notation

std::vector<std::string> parse_names(const Rules& rules, std::string_view list) {
  using namespace notation;
  std::string text(list);
  for (const std::string_view comma : {"，", "、"}) {
    for (auto at = text.find(comma); at != std::string::npos; at = text.find(comma, at)) {
      text.replace(at, comma.size(), ",");
    }
  }
  std::vector<std::string> names;
  std::vector<std::string> keys;
  for (std::size_t at = 0; at <= text.size() && names.size() <= max_colors;) {
    const std::size_t end = std::min(text.size(), text.find(',', at));
    names.emplace_back(trimmed(std::string_view(text).substr(at, end - at)));
    keys.push_back(key_of(split_words(simplify(names.back()))));
    at = end + 1;
  }
  const std::string symbols = symbols_of(rules);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto is_name = [&](const Word& word) { return std::ranges::count(keys, word.key) > 0; };
    const std::vector<Word> words = split_words(keys[i]);
    const auto color = keys[i].size() == 1 ? color_of(symbols, words[0].text[0]) : std::nullopt;
    const char* const fault = words.empty() || keys[i] == "-" ? "is not a word"
                              : has_any(keys[i], "#")         ? "has a #, which starts a comment"
                              : std::ranges::count(keys, keys[i]) > 1 ? "stands twice"
                              : words.size() > 1 && std::ranges::all_of(words, is_name)
                                  ? "is made of other names"
                              : color && *color != static_cast<int>(i) ? "is another color's symbol"
                                                                       : nullptr;
    if (fault != nullptr) {
      throw Error(fmt::format("the name {} {}; give each color a word of its own, between commas",
                              quote(names[i]), fault));
    }
  }
  return names;
}

}  // namespace mastermind
