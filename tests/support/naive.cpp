#include "tests/support/naive.hpp"

#include <cmath>
#include <set>

namespace mastermind::testing {
namespace {

std::vector<Code> naive_codes(const Rules& rules, bool repeats, bool blanks) {
  std::vector<Code> codes{Code{}};
  for (int peg = 0; peg < rules.pegs; ++peg) {
    std::vector<Code> longer;
    for (const Code code : codes) {
      std::set<int> used;
      for (int earlier = 0; earlier < peg && !repeats; ++earlier) used.insert(code[earlier]);
      for (int color = 0; color < rules.colors; ++color) {
        if (!used.contains(color)) longer.push_back(code.with(peg, color));
      }
      if (blanks) longer.push_back(code.with(peg, blank));
    }
    codes = longer;
  }
  return codes;
}

}  // namespace

Reply naive_score(const Rules& rules, Code guess, Code secret) {
  Reply reply;
  unsigned taken = 0;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    if (guess[peg] != secret[peg]) continue;
    ++reply.black;
    taken |= 1U << peg;
    reply.black_holes |= 1U << peg;
  }
  for (int peg = 0; peg < rules.pegs; ++peg) {
    for (int other = 0; other < rules.pegs && guess[peg] != secret[peg]; ++other) {
      if ((taken >> other & 1) != 0 || secret[other] != guess[peg]) continue;
      ++reply.white;
      taken |= 1U << other;
      reply.white_holes |= 1U << peg;
      break;
    }
  }
  if (rules.feedback != Feedback::Positional) reply.black_holes = reply.white_holes = 0;
  if (rules.feedback == Feedback::Exact) reply.white = 0;
  return reply;
}

std::vector<Code> naive_guesses(const Rules& rules) {
  return naive_codes(rules, rules.repeats != Repeats::None, rules.blanks);
}

std::vector<Code> naive_secrets(const Position& position) {
  std::vector<Code> secrets =
      naive_codes(position.rules, position.rules.repeats == Repeats::All, false);
  for (const Row& row : position.rows) {
    std::erase_if(secrets, [&](Code secret) {
      return naive_score(position.rules, row.guess, secret) != row.reply;
    });
  }
  return secrets;
}

Rules random_rules(std::mt19937_64& random, int most_guesses) {
  while (true) {
    Rules rules{.pegs = 1 + static_cast<int>(random() % 5),
                .colors = 2 + static_cast<int>(random() % 6),
                .repeats = static_cast<Repeats>(random() % 4 % 3),
                .blanks = random() % 4 == 0,
                .feedback = static_cast<Feedback>(random() % 4 % 3)};
    const bool has_secrets = rules.repeats == Repeats::All || rules.pegs <= rules.colors;
    if (has_secrets &&
        std::pow(rules.colors + (rules.blanks ? 1 : 0), rules.pegs) <= most_guesses) {
      return rules;
    }
  }
}

Position random_position(std::mt19937_64& random, const Rules& rules, int most_rows) {
  Position position{.rules = rules};
  const std::vector<Code> secrets = naive_secrets(position);
  const std::vector<Code> guesses = naive_guesses(rules);
  const Code secret = secrets[random() % secrets.size()];
  for (auto rows = random() % (most_rows + 1); rows > 0; --rows) {
    const Code guess = guesses[random() % guesses.size()];
    if (guess != secret) position.rows.push_back({guess, naive_score(rules, guess, secret)});
  }
  return position;
}

}  // namespace mastermind::testing
