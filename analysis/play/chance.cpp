#include <sys/random.h>

#include <algorithm>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/play.hpp>

#include "analysis/runtime/random_code.hpp"

namespace mastermind {
namespace {

/// The codes that some colors make, numbered from 0.
class CodeSpace {
 public:
  CodeSpace(const Rules& rules, bool repeats, ColorSet left_out)
      : pegs_(rules.pegs), repeats_(repeats) {
    for (int color = 0; color < rules.colors; ++color) {
      if (!left_out[color]) colors_.push_back(color);
    }
  }

  std::uint64_t size() const {
    return count_secrets({.pegs = pegs_,
                          .colors = static_cast<int>(colors_.size()),
                          .repeats = repeats_ ? Repeats::All : Repeats::None});
  }

  Code at(std::uint64_t index) const {
    std::vector<int> choices = colors_;
    Code code;
    for (int peg = 0; peg < pegs_; ++peg) {
      const auto choice = choices.begin() + static_cast<int>(index % choices.size());
      index /= choices.size();
      code = code.with(peg, *choice);
      if (!repeats_) choices.erase(choice);
    }
    return code;
  }

 private:
  int pegs_;
  bool repeats_;
  std::vector<int> colors_;
};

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
  return random_secret(rules, *random_);
}

Code Chance::fresh_guess(const Position& position, ColorSet left_out) {
  const CodeSpace guesses(position.rules, position.rules.repeats != Repeats::None, left_out);
  const std::uint64_t size = guesses.size();
  if (size == 0) throw Error("too few colors are on to fill a row without repeats");
  std::vector<Code> played;
  played.reserve(position.rows.size());
  for (const Row& row : position.rows) played.push_back(row.guess);
  std::ranges::sort(played);
  const std::uint64_t start = random_->below(size);
  for (std::uint64_t step = 0; step < size; ++step) {
    const Code guess = guesses.at((start + step) % size);
    if (!std::ranges::binary_search(played, guess)) return guess;
  }
  throw Error("every guess of the colors that are on has been played");
}

}  // namespace mastermind
