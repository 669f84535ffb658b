#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/pruning.hpp"
#include "analysis/exact/run/outlets.hpp"

namespace mastermind::exact {

/// What tests and other front ends may change about a solve.
struct Internals {
  Pruning pruning;
  Remotes* remotes = nullptr;
};

/// Throws Error if the options do not suit each other, or the position.
void check_options(const Position& position, const SolveOptions& options);

/// Throws Error if a certificate cannot state the problem.
void check_certifiable(const Position& position, const SolveOptions& options);

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources,
               const Internals& internals);

}  // namespace mastermind::exact
