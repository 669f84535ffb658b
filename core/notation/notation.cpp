#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <optional>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>
#include <mastermind/rows.hpp>

#include "core/notation/palette.hpp"
#include "core/notation/text.hpp"

namespace mastermind {
namespace {

using notation::lowercase;

constexpr std::array<std::string_view, 3> repeats_names{"all", "guesses", "none"};
constexpr std::array<std::string_view, 3> feedback_names{"counts", "positional", "exact"};
constexpr std::array<std::string_view, 4> replies_names{"black-white", "white-black", "total-black",
                                                        "wordle"};

std::optional<int> parse_count(std::string_view text) {
  return text.starts_with('-') ? std::nullopt : notation::number_in(text, 0, INT_MAX);
}

template <typename Enum>
Enum parse_name(std::span<const std::string_view> names, std::string_view text,
                std::string_view setting) {
  const auto found = std::ranges::find(names, lowercase(text));
  if (found == names.end()) {
    throw Error(fmt::format("{} cannot be {}; use {}", setting, quote(text),
                            listed({names.begin(), names.end()}, "or")));
  }
  return static_cast<Enum>(found - names.begin());
}

/// The colors that the text spells, blanks included, whatever the rules allow.
Code parse_symbols(const Rules& rules, std::string_view text) {
  const std::string symbols = symbols_of(rules);
  Code code;
  for (std::size_t peg = 0; peg < text.size(); ++peg) {
    if (const auto color = notation::color_of(symbols, text[peg])) {
      code = code.with(static_cast<int>(peg % max_pegs), *color);  // A longer one is refused below.
      continue;
    }
    const bool has_length = std::ssize(text) == rules.pegs;
    throw Error(fmt::format("{} is not made of this board's symbols, {}", quote(text), symbols),
                has_length ? notation::symbols_mends(rules, text) : std::vector<Mend>{});
  }
  notation::check_length(rules, text, text.size());
  return code;
}

Reply parse_marks(const Rules& rules, std::string_view text) {
  const std::string marks = lowercase(text);
  if (std::ssize(marks) != rules.pegs || !notation::has_only(marks, "bw-")) {
    throw Error(fmt::format("{} is not a reply; give B, W or - for each of the {} holes",
                            quote(text), rules.pegs));
  }
  Reply reply;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    if (marks[peg] == '-') continue;
    ++(marks[peg] == 'b' ? reply.black : reply.white);
    (marks[peg] == 'b' ? reply.black_holes : reply.white_holes) |= 1U << peg;
  }
  return reply;
}

}  // namespace

Rules parse_board(std::string_view text) {
  const std::string name = lowercase(text);
  for (const Preset& preset : presets) {
    if (preset.name == (name == "advance" ? "advanced" : name)) return preset.rules();
  }
  const std::size_t x = name.find('x');
  const auto pegs = parse_count(name.substr(0, x));
  const auto colors = x == std::string::npos ? std::nullopt : parse_count(name.substr(x + 1));
  if (!pegs || !colors) {
    throw Error(quote(text) + " is not a board; use PEGSxCOLORS, such as 4x6, or " +
                preset_names());
  }
  Rules rules{.pegs = *pegs, .colors = *colors};
  check_rules(rules);
  return rules;
}

Repeats parse_repeats(std::string_view text) {
  return parse_name<Repeats>(repeats_names, text, "repeats");
}

Feedback parse_feedback(std::string_view text) {
  return parse_name<Feedback>(feedback_names, text, "feedback");
}

Replies parse_replies(std::string_view text) {
  return parse_name<Replies>(replies_names, text, "replies");
}

Code parse_guess(const Rules& rules, std::string_view text) {
  const Code code = parse_symbols(rules, text);
  if (is_guess(rules, code)) return code;
  if (!rules.blanks && text.find('_') != std::string_view::npos) {
    throw Error(quote(text) + " leaves a hole empty, which the rules forbid", {{"blanks", ""}});
  }
  throw Error(quote(spell(rules, code)) + " repeats a color, which the rules forbid",
              {{"repeats", "guesses"}, {"repeats", "all"}});
}

Code parse_secret(const Rules& rules, std::string_view text) {
  const Code code = parse_symbols(rules, text);
  if (is_secret(rules, code)) return code;
  if (text.find('_') != std::string_view::npos) {
    throw Error(quote(text) + " leaves a hole empty, and a secret fills them all");
  }
  throw Error(quote(spell(rules, code)) + " repeats a color, which the rules forbid in a secret",
              {{"repeats", "all"}});
}

Reply parse_reply(const Rules& rules, std::string_view text) {
  if (rules.feedback == Feedback::Positional) return parse_marks(rules, text);
  const bool counts = rules.feedback == Feedback::Counts;
  const std::size_t slash = text.find('/');
  const auto black = parse_count(text.substr(0, slash));
  const auto white = slash == std::string_view::npos ? 0 : parse_count(text.substr(slash + 1));
  if (!black || !white || counts != (slash != std::string_view::npos)) {
    throw Error(fmt::format("{} is not a reply; write {}", quote(text),
                            counts ? "blacks/whites, such as 2/1" : "the number of blacks"));
  }
  if (*black > rules.pegs - *white) {
    throw Error(fmt::format("the reply {} is {} marks for {} pegs", quote(text),
                            std::int64_t{*black} + *white, rules.pegs));
  }
  return {.black = static_cast<std::uint8_t>(*black), .white = static_cast<std::uint8_t>(*white)};
}

std::string to_string(Repeats repeats) {
  return std::string(repeats_names.at(static_cast<std::size_t>(repeats)));
}

std::string to_string(Feedback feedback) {
  return std::string(feedback_names.at(static_cast<std::size_t>(feedback)));
}

std::string to_string(const Rules& rules) {
  std::string text = fmt::format("{}x{}", rules.pegs, rules.colors);
  if (rules.repeats != Repeats::All) text += " --repeats " + to_string(rules.repeats);
  if (rules.blanks) text += " --blanks";
  if (rules.feedback != Feedback::Counts) text += " --feedback " + to_string(rules.feedback);
  if (symbols_of(rules) != symbols_of({.colors = rules.colors})) {
    text += " --symbols " + rules.symbols;
  }
  return text;
}

std::string to_string(const Rules& rules, Code code) {
  const std::string symbols = symbols_of(rules);
  std::string text;
  for (int peg = 0; peg < rules.pegs; ++peg) text += code[peg] == blank ? '_' : symbols[code[peg]];
  return text;
}

std::string to_string(const Rules& rules, Reply reply) {
  if (rules.feedback == Feedback::Counts) return fmt::format("{}/{}", reply.black, reply.white);
  if (rules.feedback == Feedback::Exact) return std::to_string(reply.black);
  std::string marks(rules.pegs, '-');
  for (int peg = 0; peg < rules.pegs; ++peg) {
    if ((reply.black_holes >> peg & 1) != 0) marks[peg] = 'B';
    if ((reply.white_holes >> peg & 1) != 0) marks[peg] = 'W';
  }
  return marks;
}

std::string to_string(const Rules& rules, Row row) {
  return to_string(rules, row.guess) + '=' + to_string(rules, row.reply);
}

std::string spell_color(const Rules& rules, int color) {
  if (color == blank) return "_";
  return rules.names.empty() ? std::string(1, symbols_of(rules)[color]) : rules.names[color];
}

std::string spell(const Rules& rules, Code code) {
  if (rules.names.empty()) return to_string(rules, code);
  std::string text;
  for (int peg = 0; peg < rules.pegs; ++peg)
    text += (peg > 0 ? " " : "") + spell_color(rules, code[peg]);
  return text;
}

std::string spell(const Rules& rules, Row row) {
  return spell(rules, row.guess) + (rules.names.empty() ? "=" : " = ") +
         to_string(rules, row.reply);
}

std::string listed(const std::vector<std::string>& items, const std::string& last_word) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    text += (i == 0 ? "" : i + 1 < items.size() ? ", " : " " + last_word + " ") + items[i];
  }
  return text;
}

std::string marks_of(const Rules& rules, Reply reply) {
  if (rules.feedback == Feedback::Positional) return to_string(rules, reply);
  return std::string(reply.black, 'B') + std::string(reply.white, 'W') +
         std::string(rules.pegs - reply.black - reply.white, '-');
}

std::string_view color_name(int color) {
  constexpr std::array<std::string_view, 8> names{"red",   "green", "blue", "yellow",
                                                  "black", "white", "cyan", "magenta"};
  return color >= 0 && color < std::ssize(names) ? names.at(color) : "";
}

}  // namespace mastermind
