#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/crew.hpp"
#include "analysis/exact/pruning.hpp"

namespace mastermind::exact {

/// What tests and other front ends may change about a solve.
struct Internals {
  Pruning pruning;
  Crew* crew = nullptr;
};

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources,
               const Internals& internals);

}  // namespace mastermind::exact
