#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "tests/core/reading.hpp"
#include "tests/support/naive.hpp"

namespace mastermind::testing {
namespace {

/// Writes a game down in a random mix of the ways that people do.
class Scribe {
 public:
  Scribe(std::mt19937_64& random, const Rules& rules) : random_(random), rules_(rules) {}

  std::string game(const std::vector<Row>& rows) {
    std::string text = pick({"", "", "Sunday's game\n", "# mine\n\n", "\ufeff"});
    const bool is_table = rules_.feedback == Feedback::Counts && random_() % 4 == 0;
    const std::string gap = pick({",", ";", "\t", " | "});
    const std::string table = pick({"{1}{0}{2}{0}{3}", "{4}{0}{3}{0}{1}{0}{2}", "{1}{0}{5}{0}{2}"});
    if (is_table) {
      text += fill(table, gap, pick({"Guess", "Tipp", "Intento"}),
                   pick({"numBlack", "Schwarz", "Bien placés", "red_pegs"}),
                   pick({"WhitePegs", "Weiß", "Blancas"}), "Round", "Total") +
              '\n';
    }
    for (int number = 0; const auto& [code, reply] : rows) {
      ++number;
      text += is_table ? fill(table, gap, guess(code, pick({"", " "})), reply.black, reply.white,
                              number, reply.black + reply.white)
                       : line(number, {code, reply});
      text += pick({"\n", "\r\n", "\n\n", " # so far\n"});
    }
    return text;
  }

 private:
  std::string pick(const std::vector<std::string>& ways) { return ways[random_() % ways.size()]; }

  template <typename... Values>
  static std::string fill(const std::string& form, const Values&... values) {
    return fmt::format(fmt::runtime(form), values...);
  }

  std::string line(int number, Row row) {
    const std::string code = guess(row.guess, pick({"", "", " ", ", ", "-"}));
    const std::string marks = reply(row.reply);
    if (random_() % 8 == 0) return fill(R"({{"reply": "{}", "guess": "{}"}})", marks, code);
    return fill(pick({"", "{}. ", "Guess {}: ", "Round #{}: ", "Anna: ", "- "}), number) + code +
           pick({" ", " = ", ": ", " -> ", " gets ", " | "}) + marks + pick({"", "", " (lucky)"});
  }

  std::string guess(Code code, std::string gap) {
    const bool by_name = !rules_.names.empty() && random_() % 2 == 0;
    if (by_name && (gap.empty() || gap == "-")) gap = " ";
    std::string text;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      text += peg > 0 ? gap : "";
      text += by_name ? spell_color(rules_, code[peg]) : to_string(rules_, code).substr(peg, 1);
    }
    return text;
  }

  std::string marks(Reply reply, const std::vector<std::string>& kind) {
    std::string text;
    for (const char mark : marks_of(rules_, reply)) text += kind[std::string("BW-").find(mark)];
    return text;
  }

  std::string reply(Reply reply) {
    const std::vector<std::string> words{"no", "one", "two", "three", "four", "five", "six"};
    const int black = reply.black;
    const int white = reply.white;
    if (rules_.feedback == Feedback::Exact) {
      return fill(pick({"{}", "{} correct", "black: {}", "{} in the right place"}), black);
    }
    std::vector<std::string> ways{marks(reply, {"B", "W", "-"}), marks(reply, {"●", "○", "-"}),
                                  marks(reply, {"🟩", "🟨", "-"})};
    if (rules_.feedback == Feedback::Positional) return pick(ways);
    ways.push_back(black + white == 0 ? "Bagels" : marks(reply, {"Fermi ", "Pico ", ""}));
    for (const char* form : {"{0}/{1}", "({0}, {1})", "{0}A{1}B", "{1} white peg(s) and {0} red",
                             "white: {1} black: {0}", "{2} blacks, {3} whites",
                             "{2} digits are well placed and {3} are in the wrong place",
                             "{4} numbers are correct, {2} of them in the right place"}) {
      ways.push_back(fill(form, black, white, words[black], words[white], words[black + white]));
    }
    return pick(ways);
  }

  std::mt19937_64& random_;
  const Rules& rules_;
};

TEST(RoundTrip, AnyMixOfSpellingsGivesTheGameBack) {
  std::mt19937_64 random(15);
  const std::vector<std::string> names{"white", "Grün",     "pink", "red",   "青",
                                       "black", "sky blue", "🟠",   "синий", "teal"};
  for (int trial = 0; trial < 400; ++trial) {
    Rules rules{.pegs = 3 + trial % 4,
                .colors = 2 + static_cast<int>(random() % 9),
                .feedback = static_cast<Feedback>(trial % 5 % 3)};
    if (random() % 2 == 0) rules.names.assign(names.begin(), names.begin() + rules.colors);
    const auto any_code = [&] {
      Code code;
      for (int peg = 0; peg < rules.pegs; ++peg) code = code.with(peg, random() % rules.colors);
      return code;
    };
    const Code secret = any_code();
    std::vector<Row> rows;
    std::string expected;
    for (int count = 0; count < 3; ++count) {
      const Code guess = any_code();
      rows.push_back({guess, naive_score(rules, guess, secret)});
      expected += to_string(rules, rows.back()) + ' ';
    }
    const std::string text = Scribe(random, rules).game(rows);
    EXPECT_EQ(history(text, rules), expected) << text;
  }
}

}  // namespace
}  // namespace mastermind::testing
