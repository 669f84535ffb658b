#pragma once

#include <cstddef>
#include <functional>

#include <mastermind/resources.hpp>

namespace mastermind {

/// What the job was given, or else one for each core, within any CPU quota.
int thread_count(const Resources& resources);

/// Runs the job so that the TBB loops inside it share thread_count() threads, if so many fit.
void run_with_threads(const Resources& resources, const std::function<void()>& job);

/// Calls `task` with every index below `count`, on the threads of run_with_threads(). It returns
/// only if every call returned, and otherwise throws what one of them threw.
///
/// Use it for every parallel loop. A plain TBB loop that is cancelled, as by an exception in a loop
/// around it, skips indexes and returns as if it were done.
void for_each_index(std::size_t count, const std::function<void(std::size_t)>& task);

/// For tests: if set, it is called before each task, and may throw or cancel the task's loop.
extern void (*before_each_task)();

}  // namespace mastermind
