#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <mastermind/rules.hpp>

#include "analysis/runtime/random.hpp"
#include "core/kernel/kernels.hpp"

namespace mastermind::heuristics {

/// Kernels count up to this many secrets, so a larger set is sampled.
inline constexpr std::size_t most_weighed = 65'535;

/// A *weight* is an estimated number of guesses, in these parts of a guess.
inline constexpr std::uint32_t weight_unit = 256;

/// Estimates what a class of secrets will cost, from its size.
class Model {
 public:
  /// `secrets` is the size of the largest set that will be weighed.
  Model(const Rules& rules, std::size_t secrets);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  /// The factor by which a typical guess shrinks a large set.
  double branching() const { return branching_; }

  /// The guesses summed over a class that does not win.
  double total(std::size_t size) const;

  /// total() as a weight, by size.
  const std::uint32_t* weights() const { return weights_.data(); }

 private:
  double branching_;
  std::vector<std::uint32_t> weights_;
};

}  // namespace mastermind::heuristics
