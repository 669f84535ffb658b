// Prints how many sets a fixed workload bounds on one thread, and a checksum of those sets and
// bounds in their order. A change that only moves or renames code leaves both as they are.
#include <fmt/format.h>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "analysis/exact/run/outlets.hpp"

int main() {
  using namespace mastermind;
  using namespace mastermind::exact;
  struct Problem {
    Rules rules;
    int left = uncapped;
    bool consistent = false;
  };
  Hints hints;
  for (const auto& [rules, left, consistent] :
       std::initializer_list<Problem>{{{.pegs = 4, .colors = 7}},
                                      {{.pegs = 5, .colors = 5}},
                                      {{.pegs = 4, .colors = 6}, 5},
                                      {{.pegs = 4, .colors = 6}, uncapped, true},
                                      {{.pegs = 4, .colors = 5, .blanks = true}},
                                      {{.pegs = 4, .colors = 7, .repeats = Repeats::None}},
                                      {{.pegs = 4, .colors = 6, .feedback = Feedback::Positional}},
                                      {{.pegs = 3, .colors = 4, .feedback = Feedback::Exact}}}) {
    const Game game(rules, list_secrets({rules}), consistent, Kernel::Auto);
    Memo memo(std::size_t{1} << 28);
    const std::atomic<bool> stop = false;
    Recorder recorder(game, {.hints = &hints});
    for (const int width : {1, full_width}) {
      Subset root = root_of(game, left);
      Search(game, memo, {.width = width, .observer = &recorder}, stop).search(root, infinite);
    }
  }
  std::uint64_t checksum = 0;
  for (const Hint& hint : hints.from(0)) checksum = mix(checksum + hint.fingerprint + hint.lower);
  fmt::print("{} {:016x}\n", hints.from(0).size(), checksum);
}
