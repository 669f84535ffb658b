#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/resources.hpp>

// What the machine, and the limits on this process, let a job use.
namespace mastermind {

/// The bytes that a job may use: what it was given, or else half of the machine's memory. Either is
/// cut to what the limits on this process and its control group leave.
std::uint64_t memory_budget(const Resources& resources);

/// At most this many threads, and no more than the limits on this process leave stacks for.
int threads_that_fit(int threads);

/// Throws Error if the job needs more than its budget. The error names only changes that are
/// enough, to which it adds `mends`.
void require_memory(const std::string& job, const std::function<std::uint64_t(int threads)>& needs,
                    const Resources& resources, std::vector<Mend> mends = {});

// The limits that a container, Slurm or systemd sets. Each is the least of this process's control
// group and those above it, or the largest value if there is none. `root` holds /proc and /sys.

std::uint64_t group_memory_limit(const std::string& root = "");

/// The CPU quota in cores, rounded up.
int group_core_limit(const std::string& root = "");

}  // namespace mastermind
