#include "analysis/runtime/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <optional>
#include <utility>

#include <mastermind/error.hpp>

#include "analysis/runtime/limits.hpp"

namespace mastermind {

namespace {

/// Set for a job of one thread, whose loops are then plain ones. Starting TBB takes longer than
/// many a small job.
thread_local bool works_alone = false;

}  // namespace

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

void (*before_each_task)() = nullptr;

void for_each_index(std::size_t count, const std::function<void(std::size_t)>& task) {
  if (works_alone) {
    for (std::size_t index = 0; index < count; ++index) task(index);
    return;
  }
  // An isolated loop is not cancelled with the loops around it, so that the exception which
  // reaches the user is the first cause.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  std::atomic<std::size_t> done = 0;
  // No exception may enter TBB, which crashes on one if it was built for another C++ library.
  std::exception_ptr failure;
  std::atomic<bool> has_failed = false;
  const auto run = [&](std::size_t index) {
    try {
      if (before_each_task != nullptr) before_each_task();
      task(index);
      ++done;
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
      context.cancel_group_execution();
    }
  };
  tbb::parallel_for(std::size_t{0}, count, run, tbb::simple_partitioner(), context);
  if (failure) std::rethrow_exception(failure);
  if (done != count) throw Error("the work was cancelled before it was done; run it again");
}

}  // namespace mastermind
