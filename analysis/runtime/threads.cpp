#include "analysis/runtime/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <exception>
#include <optional>

#include "analysis/runtime/control_group.hpp"
#include "analysis/runtime/memory.hpp"

namespace mastermind {

int thread_count(const Resources& resources) {
  static const int quota = group_core_limit();  // TBB heeds only which cores the process may use.
  return resources.threads > 0 ? resources.threads
                               : std::min(quota, tbb::info::default_concurrency());
}

void run_with_threads(const Resources& resources, const std::function<void()>& job) {
  // TBB ends the process if it cannot start a thread.
  const int threads = threads_that_fit(thread_count(resources));
  // An arena alone gets no more threads than there are cores.
  std::optional<tbb::global_control> allowance;
  if (threads > tbb::info::default_concurrency()) {
    allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  std::exception_ptr failure;  // It is carried past TBB, as in for_each_index().
  tbb::task_arena(threads).execute([&] {
    try {
      job();
    } catch (...) {
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace mastermind
