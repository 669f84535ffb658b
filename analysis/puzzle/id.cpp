#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>

#include <mastermind/error.hpp>
#include <mastermind/puzzle.hpp>

// docs/puzzles.md gives the layout. IDs are printed in books, so version 1 can never change.
namespace mastermind {
namespace {

constexpr std::string_view id_prefix = "p1-";
constexpr std::string_view id_digits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t longest_id = 4096;
constexpr std::size_t check_length = 3;

/// The digits as one number, modulo a prime, so that any wrong digit or swapped pair shows.
std::string check_digits(std::string_view digits) {
  std::size_t sum = 1;
  for (const char digit : digits) sum = (sum * 32 + id_digits.find(digit)) % 32749;
  return {id_digits[sum >> 10], id_digits[sum >> 5 & 31], id_digits[sum & 31]};
}

int bits_for(int most) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(most)));
}

/// An ID's bits. Each field is written to their end or, once they are rewound, read from them.
struct Bits {
  std::vector<bool> all;
  bool is_read = false;
  std::size_t at = 0;

  /// Returns what was written or read. Reading throws Error past the end, or a value over `most`.
  int field(int value, int width, int most = 0xffff) {
    int seen = 0;
    while (width-- > 0) {
      if (!is_read) all.push_back((value >> width & 1) != 0);
      if (at == all.size()) throw Error("it ends too soon");
      seen = 2 * seen + (all[at++] ? 1 : 0);
    }
    if (is_read && seen > most) throw Error("a field is out of range");
    return seen;
  }
  Bits rewound() const { return {all, true}; }
};

Row transfer(Bits& bits, const Rules& rules, Row row) {
  auto& [guess, reply] = row;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color =
        bits.field(std::min(guess[peg], rules.colors), bits_for(rules.colors), rules.colors);
    guess = guess.with(peg, color == rules.colors ? blank : color);
  }
  if (bits.is_read && !is_guess(rules, guess)) throw Error("a guess breaks its rules");
  if (rules.feedback == Feedback::Positional) {
    reply.black = std::popcount(reply.black_holes = bits.field(reply.black_holes, rules.pegs));
    reply.white = std::popcount(reply.white_holes = bits.field(reply.white_holes, rules.pegs));
    if ((reply.black_holes & reply.white_holes) != 0) throw Error("a hole has two marks");
    return row;
  }
  reply.black = bits.field(reply.black, bits_for(rules.pegs), rules.pegs);
  if (rules.feedback == Feedback::Counts) {
    reply.white = bits.field(reply.white, bits_for(rules.pegs), rules.pegs - reply.black);
  }
  return row;
}

/// The layout, for both directions. To read, start from an empty position.
Position transfer(Bits& bits, Position position) {
  Rules& rules = position.rules;
  const bool own_symbols = symbols_of(rules) != symbols_of({.colors = rules.colors});
  rules.pegs = bits.field(rules.pegs - 1, 4) + 1;
  rules.colors = bits.field(rules.colors, 4);
  rules.repeats = static_cast<Repeats>(bits.field(static_cast<int>(rules.repeats), 2, 2));
  rules.blanks = bits.field(int{rules.blanks}, 1) != 0;
  rules.feedback = static_cast<Feedback>(bits.field(static_cast<int>(rules.feedback), 2, 2));
  rules.symbols.resize(bits.field(int{own_symbols}, 1) * rules.colors);
  for (char& symbol : rules.symbols) symbol = static_cast<char>(bits.field(symbol, 7));
  if (bits.is_read) check_rules(rules);
  for (std::size_t i = 0; bits.field(int{i < position.rows.size()}, 1) != 0; ++i) {
    if (bits.is_read) position.rows.emplace_back();
    position.rows[i] = transfer(bits, rules, position.rows[i]);
  }
  return position;
}

/// The ID as it is written, from a copy in any case, with stray hyphens or look-alike letters.
std::string normalize_id(std::string_view typed) {
  std::string id;
  for (const char given : typed) {
    const auto c = static_cast<char>(std::tolower(static_cast<unsigned char>(given)));
    if (c == ' ' || (c == '-' && id.find('-') != std::string::npos)) continue;
    id += c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c;
  }
  return id;
}

Position read_id(std::string_view typed) {
  if (typed.size() > longest_id) throw Error("it is over the limit of 4,096 characters");
  const std::string id = normalize_id(typed);
  if (!id.starts_with(id_prefix)) {
    const bool newer = id.size() > 2 && id[0] == 'p' && id[1] > '1' && id[1] <= '9' && id[2] == '-';
    throw Error(newer ? "it needs a later version of mastermind" : "an ID starts with p1-");
  }
  const std::string_view body = std::string_view(id).substr(id_prefix.size());
  const std::string_view digits = body.substr(0, body.size() - check_length);
  if (body.size() <= check_length || body.find_first_not_of(id_digits) != std::string::npos ||
      !body.ends_with(check_digits(digits))) {
    throw Error("a character is wrong or missing");
  }
  Bits bits;
  for (const char digit : digits) bits.field(static_cast<int>(id_digits.find(digit)), 5);
  bits = bits.rewound();
  Position position = transfer(bits, {});
  if (puzzle_id(position) != id) throw Error("it has needless characters");
  return position;
}

}  // namespace

std::string puzzle_id(const Position& position) {
  if (std::ssize(position.rows) > max_puzzle_rows) {
    throw Error(fmt::format("an ID holds up to {} rows", max_puzzle_rows));
  }
  Bits bits;
  transfer(bits, position);
  bits.field(0, 4);  // Fills the last digit.
  std::string digits;
  for (bits = bits.rewound(); bits.at + 5 <= bits.all.size();)
    digits += id_digits[bits.field(0, 5)];
  return std::string(id_prefix) + digits + check_digits(digits);
}

Position parse_puzzle_id(std::string_view id) {
  try {
    return read_id(id);
  } catch (const Error& error) {
    throw Error(
        fmt::format("{} is not a puzzle ID: {}; copy it again in full", quote(id), error.what()));
  }
}

}  // namespace mastermind
