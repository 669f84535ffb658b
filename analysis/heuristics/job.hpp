#pragma once

#include <mastermind/rules.hpp>

#include "analysis/runtime/deadline.hpp"
#include "core/kernel/kernels.hpp"

namespace mastermind::heuristics {

/// What every heuristic is told, whatever the secrets.
struct Job {
  Rules rules;
  const kernel::Kernels& kernels;
  bool consistent;
  const Deadline& deadline;
};

}  // namespace mastermind::heuristics
