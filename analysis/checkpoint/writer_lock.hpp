#pragma once

#include <string>

#include "analysis/runtime/lock.hpp"

namespace mastermind::checkpoint {

/// Keeps other writers off a checkpoint while readers go on. It locks FILE.lock, because a lock on
/// the file itself would collide with SQLite's.
class WriterLock {
 public:
  /// Throws Error unless it gets the lock.
  explicit WriterLock(const std::string& path);

 private:
  FileLock lock_;
};

}  // namespace mastermind::checkpoint
