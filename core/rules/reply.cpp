#include <array>

#include <mastermind/reply.hpp>

namespace mastermind {

Reply score(const Rules& rules, Code guess, Code secret) {
  Reply reply;
  // A secret has no blanks, so a blank finds no match here.
  std::array<std::uint8_t, 16> unmatched{};
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int exact = guess[peg] == secret[peg] ? 1 : 0;
    reply.black += exact;
    reply.black_holes |= exact << peg;
    unmatched[secret[peg]] += 1 - exact;
  }
  if (rules.feedback == Feedback::Exact) return {.black = reply.black};
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const int white = (~reply.black_holes >> peg) & (unmatched[guess[peg]] > 0 ? 1 : 0);
    unmatched[guess[peg]] -= white;
    reply.white += white;
    reply.white_holes |= white << peg;
  }
  if (rules.feedback == Feedback::Counts) return {.black = reply.black, .white = reply.white};
  return reply;
}

}  // namespace mastermind
