#include <benchmark/benchmark.h>

#include <mastermind/notation.hpp>
#include <mastermind/solve.hpp>

namespace mastermind {
namespace {

/// The argument is the number of threads.
void solve_board(benchmark::State& state, const char* board, Objective objective) {
  for (auto step : state) {
    const Solution solution = solve({parse_board(board)}, {.objective = objective},
                                    {.threads = static_cast<int>(state.range(0))});
    state.counters["least"] = static_cast<double>(solution.lower_bound.value_or(0));
    benchmark::DoNotOptimize(step);
  }
}

void on_one_and_two_threads(benchmark::internal::Benchmark* cases) {
  cases->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(solve_board, 4x6, "4x6", Objective::Average)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_board, 4x7, "4x7", Objective::Average)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_board, 4x8, "4x8", Objective::Average)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_board, 5x5, "5x5", Objective::Average)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_board, 5x6, "5x6", Objective::Average)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_board, 5x7_worst, "5x7", Objective::Worst)->Apply(on_one_and_two_threads);

}  // namespace
}  // namespace mastermind
