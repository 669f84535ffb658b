#pragma once

#include <mastermind/resources.hpp>
#include <mastermind/rules.hpp>

namespace mastermind::exact {

/// The bytes for the two parts of a search that can make do with less.
struct Budget {
  std::uint64_t table;
  std::uint64_t memo;
};

/// The fewest bytes that a search can run in.
std::uint64_t least_memory(const Rules& rules, std::uint64_t secrets, int threads);

/// Throws Error if the rest does not fit.
Budget plan_memory(const Rules& rules, std::uint64_t secrets, const Resources& resources);

}  // namespace mastermind::exact
