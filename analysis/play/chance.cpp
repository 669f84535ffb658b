#include <sys/random.h>

#include <set>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/play.hpp>

#include "analysis/runtime/random.hpp"

namespace mastermind {
namespace {

/// One of the codes that these colors make, which are numbered from 0.
Code code_at(std::uint64_t index, std::vector<int> colors, int pegs, bool repeats) {
  Code code;
  for (int peg = 0; peg < pegs; ++peg) {
    const auto choice = colors.begin() + static_cast<int>(index % colors.size());
    index /= colors.size();
    code = code.with(peg, *choice);
    if (!repeats) colors.erase(choice);
  }
  return code;
}

}  // namespace

std::uint64_t seed_from_entropy() {
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) throw Error("the system gives no entropy");
  return seed;
}

std::uint64_t derived_seed(std::uint64_t seed, std::uint64_t stream) {
  return Random(seed, stream).next();
}

Chance::Chance(std::uint64_t seed) : random_(std::make_shared<Random>(seed)) {}

Code Chance::secret(const Rules& rules) {
  return random_->secret(rules);
}

Code Chance::fresh_guess(const Position& position, ColorSet left_out) {
  const Rules& rules = position.rules;
  std::vector<int> colors;
  for (int color = 0; color < rules.colors; ++color) {
    if (!left_out[color]) colors.push_back(color);
  }
  const std::uint64_t size = count_guesses(
      {.pegs = rules.pegs, .colors = static_cast<int>(colors.size()), .repeats = rules.repeats});
  if (size == 0) throw Error("too few colors are on to fill a row without repeats");
  std::set<Code> played;
  for (const Row& row : position.rows) played.insert(row.guess);
  const std::uint64_t start = random_->below(size);
  for (std::uint64_t step = 0; step < size; ++step) {
    const Code guess =
        code_at((start + step) % size, colors, rules.pegs, rules.repeats != Repeats::None);
    if (!played.contains(guess)) return guess;
  }
  throw Error("every guess of the colors that are on has been played");
}

}  // namespace mastermind
