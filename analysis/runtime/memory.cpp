#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {
namespace {

/// The limits on a process's memory, and their letters in `ulimit`.
constexpr std::array process_limits{std::pair{RLIMIT_AS, 'v'}, std::pair{RLIMIT_DATA, 'd'}};

std::uint64_t machine_memory() {
  const std::uint64_t installed =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  static const std::uint64_t limit = group_memory_limit();
  return std::min(installed, limit);
}

/// The libraries and the threads' stacks, which count against those limits however little is used.
std::uint64_t mapped_bytes(int threads) {
  return (std::uint64_t{44} + 5 * threads) << 20;
}

/// What one of those limits leaves for a job. The allocator reserves more than it fills.
std::uint64_t room_under(decltype(RLIMIT_AS) kind, int threads) {
  rlimit limit{};
  if (getrlimit(kind, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return UINT64_MAX;
  const std::uint64_t bytes = limit.rlim_cur;
  return std::min(bytes / 2, bytes - std::min(bytes, mapped_bytes(threads)));
}

}  // namespace

std::uint64_t memory_budget(const Resources& resources) {
  const std::uint64_t machine = machine_memory();
  std::uint64_t budget = std::min(machine, resources.memory.value_or(machine / 2));
  for (const auto& [kind, letter] : process_limits) {
    budget = std::min(budget, room_under(kind, thread_count(resources)));
  }
  return budget;
}

int threads_that_fit(int threads) {
  for (const auto& [kind, letter] : process_limits) {
    while (threads > 1 && room_under(kind, threads) < 16 << 20) --threads;
  }
  return threads;
}

void require_memory(const std::string& job, const std::function<std::uint64_t(int threads)>& needs,
                    const Resources& resources, std::vector<Mend> mends) {
  const int threads = thread_count(resources);
  const std::uint64_t budget = memory_budget(resources);
  if (needs(threads) <= budget) return;
  for (Resources fewer{.threads = threads - 1, .memory = resources.memory}; fewer.threads > 0;
       --fewer.threads) {
    if (needs(fewer.threads) > memory_budget(fewer)) continue;
    mends.push_back({"threads", std::to_string(fewer.threads)});
    break;
  }
  const std::uint64_t mebibytes = (needs(threads) >> 20) + 1;
  const std::uint64_t needed = mebibytes << 20;
  std::string cause = fmt::format("{} needs {} MiB and may use {}", job, mebibytes, budget >> 20);
  const std::uint64_t machine = machine_memory();
  if (needed > machine) {
    throw Error(
        fmt::format("{}, of the {} that this machine or container has", cause, machine >> 20),
        std::move(mends));
  }
  std::string limits;
  for (const auto& [kind, letter] : process_limits) {
    if (room_under(kind, threads) >= needed) continue;
    const std::uint64_t enough = 2 * (needed + mapped_bytes(threads));
    limits += fmt::format(" -{} {}", letter, enough >> 10);
  }
  if (limits.empty()) {
    mends.insert(mends.begin(), {"memory", fmt::format("{}M", mebibytes)});
  } else {
    const bool is_allowed = needs(threads) <= resources.memory.value_or(machine / 2);
    cause += fmt::format(" under the limits on this process (it fits under 'ulimit{}'{})", limits,
                         is_allowed ? "" : fmt::format(", if it is allowed {}M", mebibytes));
  }
  throw Error(cause, std::move(mends));
}

}  // namespace mastermind
