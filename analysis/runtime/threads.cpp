#include "analysis/runtime/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include "analysis/runtime/control_group.hpp"
#include "analysis/runtime/memory.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {

int thread_count(const Resources& resources) {
  if (resources.threads > 0) return resources.threads;
  static const int quota = group_core_limit();  // TBB heeds only which cores the process may use.
  return std::min(quota, tbb::info::default_concurrency());
}

void run_with_threads(const Resources& resources, const std::function<void()>& job) {
  // TBB ends the process if it cannot start a thread.
  const int threads = threads_that_fit(thread_count(resources));
  std::exception_ptr failure;  // It is carried past TBB, as in for_each_index().
  const auto run = [&] {
    const bool was_alone = std::exchange(works_alone, threads == 1);
    try {
      job();
    } catch (...) {
      failure = std::current_exception();
    }
    works_alone = was_alone;
  };
  // An arena alone gets no more threads than there are cores.
  std::optional<tbb::global_control> allowance;
  if (threads > 1 && threads > tbb::info::default_concurrency()) {
    allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  threads == 1 ? run() : tbb::task_arena(threads).execute(run);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace mastermind
