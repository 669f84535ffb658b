#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include <mastermind/kernel.hpp>

namespace mastermind {

class Cache;

/// What a job may use. Only a job that is cut short gives an answer that depends on these.
struct Resources {
  int threads = 0;  ///< 0 means one for each core.
  Kernel kernel = Kernel::Auto;
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;  ///< In bytes. By default, what the machine can spare.
  /// Set it from any thread, or a signal handler, to end the job as if its time had run out.
  const std::atomic<bool>* interrupt = nullptr;
  /// Keeps what one job proves for the next; see <mastermind/cache.hpp>.
  Cache* cache = nullptr;
};

}  // namespace mastermind
