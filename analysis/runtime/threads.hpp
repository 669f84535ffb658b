#pragma once

#include <functional>

#include <mastermind/resources.hpp>

namespace mastermind {

/// What the job was given, or else one for each core, within any CPU quota.
int thread_count(const Resources& resources);

/// Runs the job so that the TBB loops inside it share thread_count() threads, if so many fit.
void run_with_threads(const Resources& resources, const std::function<void()>& job);

}  // namespace mastermind
