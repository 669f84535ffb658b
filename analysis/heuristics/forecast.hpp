#pragma once

#include <cstdint>

#include <mastermind/evaluate.hpp>

namespace mastermind::heuristics {

/// Roughly how long evaluate() takes on so many secrets: within a few times, on a current
/// processor.
double forecast_seconds(const Rules& rules, std::uint64_t secrets, Builtin heuristic,
                        const EvaluateOptions& options, const Resources& resources);

}  // namespace mastermind::heuristics
