#include "analysis/exact/run/budget.hpp"

#include <algorithm>

#include "analysis/exact/bounds/candidates.hpp"
#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;
constexpr std::uint64_t least_for_table_and_memo = 2 * mebibyte;

}  // namespace

std::uint64_t least_memory(const Rules& rules, std::uint64_t secrets, int threads) {
  // The program; for each secret, its place in the game, in the sets on a path and in two trees;
  // and for each thread, the lists of candidates and the screens of the sets that it is in.
  const std::uint64_t listed = std::min<std::uint64_t>(count_guesses(rules), 2 * Pruning{}.batch);
  const std::uint64_t for_thread = 2 * mebibyte + 16 * sizeof(Candidate) * listed;
  return 12 * mebibyte + 260 * secrets + for_thread * threads + least_for_table_and_memo;
}

Budget plan_memory(const Rules& rules, std::uint64_t secrets, const Resources& resources) {
  const auto needs = [&](int threads) { return least_memory(rules, secrets, threads); };
  require_memory("this search", needs, resources);
  const std::uint64_t fixed = needs(thread_count(resources)) - least_for_table_and_memo;
  const std::uint64_t budget = memory_budget(resources);
  const std::uint64_t table = std::min(64 * mebibyte, (budget - fixed) / 2);
  return {table, budget - fixed - table};
}

}  // namespace mastermind::exact
