#include "analysis/fit/weighted_sum.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace mastermind::fit {
namespace {

/// Far above the rounding error, as the weights have length 1.
constexpr double tolerance = 1e-6;

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

WeightedSum::WeightedSum(int pegs, std::span<const Row> rows)
    : pegs_(pegs), rows_(rows), weights_(rows.size(), 1), slopes_(rows.size()) {
  normalize();
}

void WeightedSum::normalize() {
  const double length = std::sqrt(dot(weights_, weights_));
  for (double& weight : weights_) weight /= length;
}

double WeightedSum::measure(const PegColors& colors) {
  gains_ = {};
  double excess = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    excess -= weights_[row] * rows_[row].reply.black;
    for (int peg = 0; peg < pegs_; ++peg) gains_[peg][rows_[row].guess[peg]] += weights_[row];
  }
  for (int peg = 0; peg < pegs_; ++peg) {
    int best = std::countr_zero(colors[peg]);
    for (unsigned rest = colors[peg]; rest != 0; rest &= rest - 1) {
      if (gains_[peg][std::countr_zero(rest)] > gains_[peg][best]) best = std::countr_zero(rest);
    }
    best_[peg] = best;
    excess += gains_[peg][best];
  }
  return excess;
}

void WeightedSum::descend() {
  constexpr double step = 0.2;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    int missing = rows_[row].reply.black;
    for (int peg = 0; peg < pegs_; ++peg) missing -= rows_[row].guess[peg] == best_[peg] ? 1 : 0;
    slopes_[row] = missing;
  }
  // Scaling the weights changes nothing, so move only across them.
  const double along = dot(slopes_, weights_);
  for (std::size_t row = 0; row < rows_.size(); ++row) slopes_[row] -= along * weights_[row];
  const double length = std::sqrt(dot(slopes_, slopes_));
  if (length < tolerance) return;
  for (std::size_t row = 0; row < rows_.size(); ++row)
    weights_[row] += step * slopes_[row] / length;
  normalize();
}

bool WeightedSum::narrow(PegColors& colors) {
  constexpr int most_steps = 5;
  const PegColors before = colors;
  for (int step = 0; step < most_steps && colors == before; ++step) {
    if (step > 0) descend();
    const double excess = measure(colors) + tolerance;
    if (excess < 0) return false;
    for (int peg = 0; peg < pegs_; ++peg) {
      const double least = gains_[peg][best_[peg]] - excess;
      for (unsigned rest = colors[peg]; rest != 0; rest &= rest - 1) {
        if (gains_[peg][std::countr_zero(rest)] < least) colors[peg] ^= rest & -rest;
      }
    }
  }
  return true;
}

}  // namespace mastermind::fit
