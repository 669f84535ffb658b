#include "analysis/exact/solve.hpp"

#include <fmt/core.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/exact/solver.hpp"
#include "analysis/runtime/memory.hpp"
#include "analysis/runtime/threads.hpp"

namespace mastermind {
namespace exact {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;

void check_options(const Position& position, const SolveOptions& options) {
  check_searchable(position.rules);
  if (options.max_guesses.value_or(1) < 1) throw Error("--max-guesses must be at least 1");
  if (options.width.value_or(1) < 1 || options.width.value_or(1) > 65535) {
    throw Error("--width must be from 1 to 65535");
  }
  if (options.width && options.at_least) {
    throw Error("--width proves nothing, so it cannot reach --at-least; drop one of them");
  }
  if (!options.first) return;
  if (!is_guess(position.rules, *options.first)) throw Error("the first guess breaks the rules");
}

/// How a memory budget is spent.
struct Budget {
  std::uint64_t table;
  std::uint64_t memo;
};

Budget plan_memory(const Rules& rules, std::uint64_t secrets, const Resources& resources) {
  // The program; for each secret, its place in the game, in the sets on a path and in two trees;
  // and a list of candidates for each of the sets that the threads are in.
  const std::uint64_t lists = std::min<std::uint64_t>(count_guesses(rules), 1 << 20);
  const std::uint64_t fixed =
      12 * mebibyte + 260 * secrets + 2 * sizeof(Candidate) * lists * (2 + thread_count(resources));
  const std::uint64_t least = fixed + 2 * mebibyte;
  const std::uint64_t budget = memory_budget(resources);
  if (budget < least) {
    throw Error(fmt::format(
        "this search needs {} MiB and may use {}; allow --memory {}M, give more rows or fewer "
        "threads, or use 'evaluate'",
        least / mebibyte + 1, budget / mebibyte, least / mebibyte + 1));
  }
  const std::uint64_t table = std::min(64 * mebibyte, (budget - fixed) / 2);
  return {table, budget - fixed - table};
}

}  // namespace

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources,
               const Internals& internals) {
  const Deadline deadline(resources);
  check_options(position, options);
  if (position.rows.empty()) plan_memory(position.rules, count_secrets(position.rules), resources);
  std::vector<Code> secrets = list_secrets(position);
  if (secrets.empty()) return {.status = SolveStatus::Infeasible};
  if (is_won(position)) return {.status = SolveStatus::Optimal, .secrets = 1, .lower_bound = 0};
  if (options.first && options.consistent && !std::ranges::binary_search(secrets, *options.first)) {
    throw Error(fmt::format("{} cannot be the secret; choose another --first or drop --consistent",
                            to_string(position.rules, *options.first)));
  }
  const Budget budget = plan_memory(position.rules, secrets.size(), resources);
  const Game game(position.rules, std::exchange(secrets, {}), options.consistent, resources.kernel,
                  internals.pruning, budget.table);
  Solution solution;
  run_with_threads(resources, [&] {
    solution = Solver(game, options, thread_count(resources), budget.memo, deadline).solve();
  });
  return solution;
}

}  // namespace exact

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources) {
  return exact::solve(position, options, resources, {});
}

}  // namespace mastermind
