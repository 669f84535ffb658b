#pragma once

#include <functional>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/evaluate.hpp>

#include "analysis/heuristics/job.hpp"

namespace mastermind::heuristics {

/// Makes a chooser that only one task will call at a time, so it may keep scratch space.
using MakeChooser = std::function<ChooseGuess()>;

/// Plays every secret with the choosers' guesses, in parallel. The secrets are those that fit the
/// position, and at least one. Throws Stopped.
Evaluation walk(const Position& position, std::vector<Code> secrets, const MakeChooser& make,
                const EvaluateOptions& options, const Job& job);

}  // namespace mastermind::heuristics
