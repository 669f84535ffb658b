#include "analysis/runtime/parallel.hpp"

#include <tbb/parallel_for.h>

#include <atomic>
#include <exception>

#include <mastermind/error.hpp>

namespace mastermind {

thread_local bool works_alone = false;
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
