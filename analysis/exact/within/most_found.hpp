#pragma once

#include "analysis/exact/run/driver.hpp"

namespace mastermind::exact {

/// The run for `--within`. The bounds in its journal count the secrets that are missed.
Solution most_found(const Job& job);

}  // namespace mastermind::exact
