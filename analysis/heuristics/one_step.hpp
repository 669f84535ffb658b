#pragma once

#include <cstddef>

#include "analysis/heuristics/walk.hpp"

namespace mastermind::heuristics {

/// Choosers of the guess that a one-step heuristic plays: exactly the one that a scan of every
/// guess would give. They take sets of up to so many secrets, and throw Stopped.
MakeChooser one_step_choosers(const Job& job, const Heuristic& heuristic, std::size_t secrets);

}  // namespace mastermind::heuristics
