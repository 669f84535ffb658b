#include <algorithm>

#include <mastermind/evaluate.hpp>

#include "analysis/heuristics/planner.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {
namespace {

/// The seconds for each secret, on one thread with AVX2.
double seconds_each(const Rules& rules, std::uint64_t secrets, Builtin heuristic,
                    const EvaluateOptions& options) {
  if (heuristic == Builtin::Simple) return 1e-7;
  if (heuristic == Builtin::Lookahead) {
    return 1.2e-5 *
           heuristics::power_of(options.effort.value_or(heuristics::default_effort), secrets);
  }
  // Members are few except near the start, where symmetry spares most of them.
  const std::uint64_t guesses = options.consistent ? secrets / 20 : count_guesses(rules);
  return 7e-11 * rules.pegs * static_cast<double>(guesses);
}

}  // namespace

double forecast_seconds(const Rules& rules, std::uint64_t secrets, Builtin heuristic,
                        const EvaluateOptions& options, const Resources& resources) {
  const Kernel kernel = resolve(resources.kernel);
  const double lanes = kernel == Kernel::Avx2 ? 1 : kernel == Kernel::Scalar ? 20 : 1.7;
  const double feedback = rules.feedback == Feedback::Counts ? 1 : 4;
  const int cores = std::min(thread_count(resources), thread_count({}));
  return seconds_each(rules, secrets, heuristic, options) * static_cast<double>(secrets) * lanes *
         feedback / cores;
}

}  // namespace mastermind
