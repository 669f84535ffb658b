#include <benchmark/benchmark.h>

#include <sstream>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle_book.hpp>

#include "analysis/runtime/random.hpp"

namespace mastermind {
namespace {

/// Graded 4-row puzzles on two threads. The targets are 1,000 a second on 4x6 and 100 on 5x8.
void generate_batch(benchmark::State& state, const char* board) {
  const PuzzleRequest request{parse_board(board), 4, static_cast<int>(state.range(0))};
  for ([[maybe_unused]] auto turn : state) {
    if (std::ssize(generate_puzzles(request, {.threads = 2})) < request.count) {
      state.SkipWithError("the batch fell short");
    }
  }
  state.SetItemsProcessed(state.iterations() * request.count);
}

/// A book of 200 puzzles with its HTML, on two threads. The target is a second or two.
void make_book(benchmark::State& state, const char* board) {
  for ([[maybe_unused]] auto turn : state) {
    const PuzzleBook book = make_puzzle_book({{parse_board(board)}, 200}, {.threads = 2});
    if (book.puzzles.size() < 200) state.SkipWithError("the book fell short");
    std::ostringstream html;
    write_puzzle_book(html, book);
  }
}

/// 22 exact-only rows on 16x10, each with three matches. The target is 10 s.
void solve_sixteen_pegs(benchmark::State& state) {
  Position position{{.pegs = 16, .colors = 10, .feedback = Feedback::Exact}};
  Random random(state.range(0));
  const Code secret = random.secret(position.rules);
  while (position.rows.size() < 22) {
    const Code guess = random.guess(position.rules);
    const Reply reply = score(position.rules, guess, secret);
    if (reply.black == 3) position.rows.push_back({guess, reply});
  }
  for ([[maybe_unused]] auto turn : state) {
    state.counters["solutions"] = static_cast<double>(solve_puzzle(position).count);
  }
}

BENCHMARK_CAPTURE(generate_batch, 4x6, "4x6")
    ->Arg(1'000)
    ->Arg(10'000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_batch, 5x8, "5x8")
    ->Arg(100)
    ->Arg(1'000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(make_book, 4x6, "4x6")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(make_book, 5x8, "5x8")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(solve_sixteen_pegs)->DenseRange(1, 5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mastermind
