#include <fmt/format.h>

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

class BitWriter {
 public:
  void put(int value, int width) {
    for (int bit = width - 1; bit >= 0; --bit, ++size_) {
      if (size_ % 5 == 0) values_.push_back(0);
      values_.back() |= (value >> bit & 1) << (4 - size_ % 5);
    }
  }

  std::string digits() const {
    std::string text;
    for (const int value : values_) text += id_digits[value];
    return text;
  }

 private:
  std::vector<int> values_;
  int size_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view digits) : digits_(digits) {}

  /// Throws Error if the digits run out or the value is over `most`.
  int take(int width, int most = 0xffff) {
    int value = 0;
    for (int bit = 0; bit < width; ++bit, ++at_) {
      if (at_ / 5 == digits_.size()) throw Error("it ends too soon");
      value = 2 * value + static_cast<int>(id_digits.find(digits_[at_ / 5]) >> (4 - at_ % 5) & 1);
    }
    if (value > most) throw Error("a field is out of range");
    return value;
  }

 private:
  std::string_view digits_;
  std::size_t at_ = 0;
};

void put_row(BitWriter& bits, const Rules& rules, Row row) {
  for (int peg = 0; peg < rules.pegs; ++peg) {
    bits.put(row.guess[peg] == blank ? rules.colors : row.guess[peg], bits_for(rules.colors));
  }
  if (rules.feedback == Feedback::Positional) {
    bits.put(row.reply.black_holes, rules.pegs);
    bits.put(row.reply.white_holes, rules.pegs);
    return;
  }
  bits.put(row.reply.black, bits_for(rules.pegs));
  if (rules.feedback == Feedback::Counts) bits.put(row.reply.white, bits_for(rules.pegs));
}

Row take_row(BitReader& bits, const Rules& rules) {
  Row row;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color = bits.take(bits_for(rules.colors), rules.colors);
    row.guess = row.guess.with(peg, color == rules.colors ? blank : color);
  }
  if (!is_guess(rules, row.guess)) throw Error("a guess breaks its rules");
  Reply& reply = row.reply;
  if (rules.feedback == Feedback::Positional) {
    reply.black_holes = bits.take(rules.pegs);
    reply.white_holes = bits.take(rules.pegs);
    if ((reply.black_holes & reply.white_holes) != 0) throw Error("a hole has two marks");
    reply.black = std::popcount(reply.black_holes);
    reply.white = std::popcount(reply.white_holes);
    return row;
  }
  reply.black = bits.take(bits_for(rules.pegs), rules.pegs);
  if (rules.feedback == Feedback::Counts) {
    reply.white = bits.take(bits_for(rules.pegs), rules.pegs - reply.black);
  }
  return row;
}

Position take_position(BitReader bits) {
  Position position;
  Rules& rules = position.rules;
  rules.pegs = bits.take(4) + 1;
  rules.colors = bits.take(4);
  rules.repeats = static_cast<Repeats>(bits.take(2, 2));
  rules.blanks = bits.take(1) != 0;
  rules.feedback = static_cast<Feedback>(bits.take(2, 2));
  const int symbols = bits.take(1) * rules.colors;
  for (int i = 0; i < symbols; ++i) rules.symbols += static_cast<char>(bits.take(7));
  check_rules(rules);
  while (bits.take(1) != 0) position.rows.push_back(take_row(bits, rules));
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
  Position position = take_position(BitReader(digits));
  if (puzzle_id(position) != id) throw Error("it has needless characters");
  return position;
}

}  // namespace

std::string puzzle_id(const Position& position) {
  if (std::ssize(position.rows) > max_puzzle_rows) {
    throw Error(fmt::format("an ID holds up to {} rows", max_puzzle_rows));
  }
  const Rules& rules = position.rules;
  const bool own_symbols = symbols_of(rules) != symbols_of({.colors = rules.colors});
  BitWriter bits;
  bits.put(rules.pegs - 1, 4);
  bits.put(rules.colors, 4);
  bits.put(static_cast<int>(rules.repeats), 2);
  bits.put(rules.blanks ? 1 : 0, 1);
  bits.put(static_cast<int>(rules.feedback), 2);
  bits.put(own_symbols ? 1 : 0, 1);
  for (const char symbol : own_symbols ? rules.symbols : "") bits.put(symbol, 7);
  for (const Row& row : position.rows) {
    bits.put(1, 1);
    put_row(bits, rules, row);
  }
  bits.put(0, 1);
  const std::string digits = bits.digits();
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
