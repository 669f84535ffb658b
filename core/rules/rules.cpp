#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>

#include <mastermind/error.hpp>
#include <mastermind/rules.hpp>

namespace mastermind {
namespace {

constexpr int most_listed_pegs = 10;
constexpr std::uint64_t most_listed_secrets = 16'777'216;
constexpr std::uint64_t most_listed_guesses = 43'046'721;
constexpr int most_positional_pegs = 5;

std::uint64_t count_codes(int pegs, int colors, bool repeats, bool blanks) {
  if (pegs == 0) return 1;
  if (repeats) {
    const auto choices = static_cast<std::uint64_t>(colors) + (blanks ? 1 : 0);
    std::uint64_t count = 0;
    const bool overflows =
        __builtin_mul_overflow(choices, count_codes(pegs - 1, colors, true, blanks), &count);
    return overflows ? std::numeric_limits<std::uint64_t>::max() : count;
  }
  return (colors > 0 ? colors * count_codes(pegs - 1, colors - 1, false, blanks) : 0) +
         (blanks ? count_codes(pegs - 1, colors, false, true) : 0);
}

bool is_code(const Rules& rules, Code code, bool repeats, bool blanks) {
  unsigned seen = 0;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color = code[peg];
    if (color == blank && blanks) continue;
    if (color >= rules.colors || (!repeats && (seen >> color & 1) != 0)) return false;
    seen |= 1U << color;
  }
  return rules.pegs == max_pegs || code.bits << (4 * rules.pegs) == 0;
}

void check_symbols(const Rules& rules) {
  const std::string& symbols = rules.symbols;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const auto symbol = static_cast<unsigned char>(symbols[i]);
    if (symbol >= 0x80 || std::isalnum(symbol) == 0) {
      throw Error(fmt::format("the symbols {} may only be letters A-Z or digits", quote(symbols)));
    }
    if (symbols.find(symbols[i]) != i) {
      throw Error(fmt::format("the symbols {} have '{}' twice; give each color its own",
                              quote(symbols), symbols[i]));
    }
  }
  if (!symbols.empty() && std::ssize(symbols) != rules.colors) {
    throw Error(fmt::format("{} is {} symbols for {} colors; give one for each color",
                            quote(symbols), symbols.size(), rules.colors));
  }
}

void check_names(const Rules& rules) {
  const std::vector<std::string>& names = rules.names;
  if (!names.empty() && std::ssize(names) != rules.colors) {
    throw Error(fmt::format("there {} for {} colors; give one for each color, between commas",
                            names.size() == 1           ? "is 1 name"
                            : names.size() > max_colors ? "are too many names"
                                                        : fmt::format("are {} names", names.size()),
                            rules.colors));
  }
  for (const std::string& name : names) {
    if (name.empty() || name.size() > 100 || quote(name) != "'" + name + "'") {
      throw Error(fmt::format("the name {} is not 1 to 100 bytes of printable UTF-8", quote(name)));
    }
    if (std::ranges::count(names, name) > 1) {
      throw Error(fmt::format("the name {} stands twice; give each color its own", quote(name)));
    }
  }
}

}  // namespace

std::string symbols_of(const Rules& rules) {
  if (!rules.symbols.empty()) return rules.symbols;
  return std::string("0123456789ABCDE").substr(rules.colors <= 9 ? 1 : 0, rules.colors);
}

void check_rules(const Rules& rules) {
  if (rules.pegs < 1 || rules.pegs > max_pegs || rules.colors < 2 || rules.colors > max_colors) {
    throw Error(fmt::format("there is no {}x{} board; use 1-{} pegs and 2-{} colors", rules.pegs,
                            rules.colors, max_pegs, max_colors));
  }
  if (rules.repeats != Repeats::All && rules.pegs > rules.colors) {
    throw Error(fmt::format("{} pegs cannot all differ with {} colors", rules.pegs, rules.colors),
                {{"repeats", "all"}});
  }
  check_symbols(rules);
  check_names(rules);
}

bool is_listable(const Rules& rules) {
  return rules.pegs <= most_listed_pegs && count_secrets(rules) <= most_listed_secrets &&
         count_guesses(rules) <= most_listed_guesses;
}

void check_listable(const Rules& rules) {
  check_rules(rules);
  if (!is_listable(rules)) {
    throw Error(fmt::format(
        "{}x{} is too large: the limits are {} pegs, 16,777,216 secrets (8x8) and 43,046,721 "
        "guesses; use a smaller board ('play' and 'puzzle solve' take up to 16x15)",
        rules.pegs, rules.colors, most_listed_pegs));
  }
}

void check_searchable(const Rules& rules) {
  check_listable(rules);
  if (rules.feedback == Feedback::Positional && rules.pegs > most_positional_pegs) {
    throw Error(
        fmt::format("strategies for positional feedback take up to {} pegs", most_positional_pegs),
        {{"feedback", "counts"}});
  }
}

std::uint64_t count_secrets(const Rules& rules) {
  return count_codes(rules.pegs, rules.colors, rules.repeats == Repeats::All, false);
}

std::uint64_t count_guesses(const Rules& rules) {
  return count_codes(rules.pegs, rules.colors, rules.repeats != Repeats::None, rules.blanks);
}

bool is_secret(const Rules& rules, Code code) {
  return is_code(rules, code, rules.repeats == Repeats::All, false);
}

bool is_guess(const Rules& rules, Code code) {
  return is_code(rules, code, rules.repeats != Repeats::None, rules.blanks);
}

}  // namespace mastermind
