#pragma once

#include <cstdint>
#include <string>

// The limits that a container, Slurm or systemd sets. Each is the least of this process's control
// group and those above it, or the largest value if there is none. `root` holds /proc and /sys.
namespace mastermind {

std::uint64_t group_memory_limit(const std::string& root = "");

/// The CPU quota in cores, rounded up.
int group_core_limit(const std::string& root = "");

}  // namespace mastermind
