#include "analysis/study/orbits.hpp"

#include <algorithm>

#include "analysis/exact/bounds/symmetry.hpp"

namespace mastermind::study {
namespace {

/// What matches nothing: the colors that no secret has, and the blank.
std::vector<int> dead_symbols(const Rules& rules, std::span<const Code> secrets) {
  unsigned used = 0;
  for (const Code secret : secrets) {
    for (int peg = 0; peg < rules.pegs; ++peg) used |= 1U << secret[peg];
  }
  std::vector<int> dead(rules.blanks ? 1 : 0, blank);
  for (int color = 0; color < rules.colors; ++color) {
    if ((used >> color & 1) == 0) dead.push_back(color);
  }
  return dead;
}

}  // namespace

std::vector<RankedGuess> list_orbits(const Rules& rules, const exact::Game& game,
                                     std::span<const Code> secrets) {
  exact::Symmetry symmetry;
  symmetry.find(game.kernels, game.board, secrets, exact::DeadColors::Themselves);
  const std::vector<exact::Relabeling> generators = symmetry.generators();
  const std::vector<int> dead = dead_symbols(rules, secrets);
  const std::vector<Code> guesses =
      game.consistent ? std::vector(secrets.begin(), secrets.end()) : list_guesses(rules);

  std::vector<bool> seen(guesses.size());
  std::vector<Code> orbit;
  const auto visit = [&](Code guess) {
    const auto found = std::ranges::lower_bound(guesses, guess);
    if (found == guesses.end() || *found != guess || seen[found - guesses.begin()]) return;
    seen[found - guesses.begin()] = true;
    orbit.push_back(guess);
  };
  std::vector<RankedGuess> lines;
  for (const Code lowest : guesses) {
    orbit.clear();
    visit(lowest);
    for (std::size_t done = 0; done < orbit.size();) {
      const Code guess = orbit[done++];
      for (const exact::Relabeling& generator : generators) visit(generator(guess, rules.pegs));
      for (int peg = 0; peg < rules.pegs; ++peg) {
        if (std::ranges::count(dead, guess[peg]) == 0) continue;
        for (const int other : dead) visit(guess.with(peg, other));
      }
    }
    if (orbit.empty()) continue;
    lines.push_back({lowest, std::ssize(orbit), std::ranges::binary_search(secrets, lowest)});
  }
  return lines;
}

}  // namespace mastermind::study
