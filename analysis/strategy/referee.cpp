#include "analysis/strategy/referee.hpp"

#include <algorithm>

namespace mastermind::referee {
namespace {

bool appears_before(Code code, int peg, int color) {
  for (int earlier = 0; earlier < peg; ++earlier) {
    if (code[earlier] == color) return true;
  }
  return false;
}

void complete_secret(const Position& position, Code secret, int peg,
                     const std::function<void(Code)>& visit) {
  const Rules& rules = position.rules;
  if (peg == rules.pegs) {
    for (const Row& row : position.rows) {
      if (reply_to(rules, row.guess, secret) != row.reply) return;
    }
    if (position.codebook.allows(secret)) visit(secret);
    return;
  }
  for (int color = 0; color < rules.colors; ++color) {
    if (rules.repeats == Repeats::All || !appears_before(secret, peg, color)) {
      complete_secret(position, secret.with(peg, color), peg + 1, visit);
    }
  }
}

}  // namespace

// As a person does it: pair off the exact matches, then give each other peg of the guess, from the
// left, the first peg of the secret that has its color and no partner yet.
Reply reply_to(const Rules& rules, Code guess, Code secret) {
  Reply reply;
  for (int hole = 0; hole < rules.pegs; ++hole) {
    if (guess[hole] != secret[hole]) continue;
    ++reply.black;
    reply.black_holes |= 1U << hole;
  }
  unsigned paired = reply.black_holes;
  for (int hole = 0; hole < rules.pegs && rules.feedback != Feedback::Exact; ++hole) {
    if (guess[hole] == secret[hole]) continue;
    for (int other = 0; other < rules.pegs; ++other) {
      if (secret[other] != guess[hole] || (paired >> other & 1) != 0) continue;
      paired |= 1U << other;
      ++reply.white;
      reply.white_holes |= 1U << hole;
      break;
    }
  }
  if (rules.feedback != Feedback::Positional) reply.black_holes = reply.white_holes = 0;
  return reply;
}

bool allows_guess(const Rules& rules, Code guess) {
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int color = guess[peg];
    if (color == blank && rules.blanks) continue;
    if (color >= rules.colors) return false;
    if (rules.repeats == Repeats::None && appears_before(guess, peg, color)) return false;
  }
  return true;
}

void for_each_secret(const Position& position, const std::function<void(Code)>& visit) {
  // Thousands of copies of one row would otherwise be checked for every secret that fits it.
  Position distinct = position;
  std::ranges::sort(distinct.rows);
  distinct.rows.erase(std::unique(distinct.rows.begin(), distinct.rows.end()), distinct.rows.end());
  complete_secret(distinct, {}, 0, visit);
}

}  // namespace mastermind::referee
