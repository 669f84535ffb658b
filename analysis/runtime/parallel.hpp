#pragma once

#include <cstddef>
#include <functional>

namespace mastermind {

/// Calls `task` with every index below `count`, on the threads of run_with_threads(). It returns
/// only if every call returned, and otherwise throws what one of them threw.
///
/// Use it for every parallel loop. A plain TBB loop that is cancelled, as by an exception in a loop
/// around it, skips indexes and returns as if it were done.
void for_each_index(std::size_t count, const std::function<void(std::size_t)>& task);

/// Set by run_with_threads() for a job of one thread, whose loops are then plain ones. Starting TBB
/// takes longer than many a small job.
extern thread_local bool works_alone;

/// For tests: if set, it is called before each task, and may throw or cancel the task's loop.
extern void (*before_each_task)();

}  // namespace mastermind
