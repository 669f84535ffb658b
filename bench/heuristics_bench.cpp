#include <benchmark/benchmark.h>

#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>

namespace mastermind {
namespace {

/// The argument is the number of threads. The total shows whether a change altered the strategy.
void play_every_secret(benchmark::State& state, const char* board, Builtin heuristic) {
  const Position start{parse_board(board)};
  const Resources resources{.threads = static_cast<int>(state.range(0))};
  for ([[maybe_unused]] auto turn : state) {
    state.counters["total"] =
        static_cast<double>(evaluate(start, heuristic, {}, resources).cost.total());
  }
}

void on_one_thread(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(play_every_secret, 5x8_knuth, "5x8", Builtin::Knuth)->Apply(on_one_thread);
BENCHMARK_CAPTURE(play_every_secret, 5x8_expected_size, "5x8", Builtin::ExpectedSize)
    ->Apply(on_one_thread);
BENCHMARK_CAPTURE(play_every_secret, 5x8_entropy, "5x8", Builtin::Entropy)->Apply(on_one_thread);
BENCHMARK_CAPTURE(play_every_secret, 5x8_lookahead, "5x8", Builtin::Lookahead)
    ->Apply(on_one_thread);
// The target is 1.8 times as fast on two threads.
BENCHMARK_CAPTURE(play_every_secret, 6x6_knuth, "6x6", Builtin::Knuth)
    ->Apply(on_one_thread)
    ->Arg(2);

}  // namespace
}  // namespace mastermind
