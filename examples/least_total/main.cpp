// Proves the least total from one position, and checks the strategy by replaying it.
#include <iostream>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/solve.hpp>
#include <mastermind/verify.hpp>

int main() {
  using namespace mastermind;
  const Rules rules = parse_board("classic");
  const Position position{rules, {parse_row(rules, "1122=0/3")}};
  const Solution best = solve(position);
  const Verdict replay = verify(position, *best.strategy);
  std::cout << "Play " << to_string(rules, best.strategy->guess) << " for a total of "
            << replay.cost.total() << '\n';
  return replay.valid() && replay.cost == best.cost ? 0 : 1;
}
