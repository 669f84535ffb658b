#include <numeric>

#include <mastermind/strategy.hpp>

namespace mastermind {

bool Strategy::operator==(const Strategy& other) const {
  return guess == other.guess && branches == other.branches;
}

void Cost::add(int guess, std::int64_t count) {
  if (count == 0) return;
  if (worst() < guess) distribution.resize(guess);
  distribution[guess - 1] += count;
}

std::int64_t Cost::secrets() const {
  return std::accumulate(distribution.begin(), distribution.end(), std::int64_t{0});
}

std::int64_t Cost::total() const {
  std::int64_t sum = 0;
  for (int guess = 1; guess <= worst(); ++guess) sum += guess * distribution[guess - 1];
  return sum;
}

double Cost::average() const {
  return distribution.empty() ? 0 : static_cast<double>(total()) / static_cast<double>(secrets());
}

}  // namespace mastermind
