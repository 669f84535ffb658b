#include "analysis/exact/run/budget.hpp"

#include <fmt/core.h>

#include <mastermind/error.hpp>

#include "analysis/exact/bounds/candidates.hpp"
#include "analysis/runtime/memory.hpp"
#include "analysis/runtime/threads.hpp"

namespace mastermind::exact {

Budget plan_memory(const Rules& rules, std::uint64_t secrets, const Resources& resources) {
  constexpr std::uint64_t mebibyte = 1 << 20;
  // The program; for each secret, its place in the game, in the sets on a path and in two trees;
  // and for each thread, the lists of candidates and the screens of the sets that it is in.
  const std::uint64_t listed = std::min<std::uint64_t>(count_guesses(rules), 2 * Pruning{}.batch);
  const std::uint64_t for_thread = 2 * mebibyte + 16 * sizeof(Candidate) * listed;
  const std::uint64_t fixed = 12 * mebibyte + 260 * secrets + for_thread * thread_count(resources);
  const std::uint64_t least = fixed + 2 * mebibyte;
  const std::uint64_t budget = memory_budget(resources);
  if (budget < least) {
    throw Error(fmt::format("this search needs {} MiB and may use {}", least / mebibyte + 1,
                            budget / mebibyte),
                {{"memory", fmt::format("{}M", least / mebibyte + 1)}});
  }
  const std::uint64_t table = std::min(64 * mebibyte, (budget - fixed) / 2);
  return {table, budget - fixed - table};
}

}  // namespace mastermind::exact
