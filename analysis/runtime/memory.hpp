#pragma once

#include <cstdint>

#include <mastermind/resources.hpp>

namespace mastermind {

/// The bytes that a job may use: what it was given, or else half of the machine's memory. Either is
/// cut to what the limits on this process and its container leave.
std::uint64_t memory_budget(const Resources& resources);

}  // namespace mastermind
