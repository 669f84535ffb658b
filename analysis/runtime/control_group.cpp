#include <algorithm>
#include <climits>
#include <fstream>
#include <sstream>
#include <vector>

#include "analysis/runtime/limits.hpp"

namespace mastermind {
namespace {

/// The folders of this process's group and those above it, under either version of cgroups.
std::vector<std::string> group_folders(const std::string& root, const std::string& controller) {
  const std::string unified = root + "/sys/fs/cgroup";
  const std::string own = unified + "/" + controller;
  std::vector<std::string> folders;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    std::istringstream fields(line.substr(line.find(':') + 1));
    std::string controllers;
    std::string group;
    std::getline(std::getline(fields, controllers, ':'), group);
    const bool is_listed =
        (',' + controllers + ',').find(',' + controller + ',') != std::string::npos;
    if (!group.starts_with('/') || (!controllers.empty() && !is_listed)) continue;
    // A container may see its own group at the top, under a name that is not there.
    for (group += '/'; !group.empty();) {
      group.erase(group.rfind('/'));
      folders.push_back((is_listed ? own : unified) + group);
    }
  }
  return folders;
}

}  // namespace

std::uint64_t group_memory_limit(const std::string& root) {
  std::uint64_t least = UINT64_MAX;
  for (const std::string& folder : group_folders(root, "memory")) {
    for (const char* const file : {"/memory.max", "/memory.limit_in_bytes"}) {
      if (std::uint64_t limit = 0; std::ifstream(folder + file) >> limit) {
        least = std::min(least, limit);
      }
    }
  }
  return least;
}

int group_core_limit(const std::string& root) {
  std::int64_t least = INT_MAX;
  for (const std::string& folder : group_folders(root, "cpu")) {
    // No quota is `max` in the one version, and -1 in the other.
    std::int64_t quota = 0;
    std::int64_t period = 0;
    std::ifstream(folder + "/cpu.max") >> quota >> period;
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    if (quota > 0 && period > 0) least = std::min(least, (quota - 1) / period + 1);
  }
  return static_cast<int>(least);
}

}  // namespace mastermind
