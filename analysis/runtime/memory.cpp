#include "analysis/runtime/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace mastermind {

std::uint64_t memory_budget(const Resources& resources) {
  std::uint64_t machine =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (std::uint64_t limit = 0; std::ifstream(path) >> limit) machine = std::min(machine, limit);
  }
  std::uint64_t budget = std::min(machine, resources.memory.value_or(machine / 2));
  for (const auto kind : {RLIMIT_AS, RLIMIT_DATA}) {
    // Stacks, libraries and the allocator's arenas take address space that they never fill.
    if (rlimit limit{}; getrlimit(kind, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      budget = std::min<std::uint64_t>(budget, limit.rlim_cur / 2);
    }
  }
  return budget;
}

}  // namespace mastermind
