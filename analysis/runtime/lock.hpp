#pragma once

#include <string>

#include <mastermind/error.hpp>

namespace mastermind {

/// An exclusive lock among processes, on an empty file that exists while it is held. The system
/// frees it when its holder dies, and the next holder then removes the file.
class FileLock {
 public:
  enum class IfHeld { Wait, GiveUp };

  /// Throws WriteError if the file cannot be made.
  FileLock(std::string path, IfHeld if_held);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// Another holder has it.
  bool is_taken() const { return is_taken_; }
  /// Why nobody can have it, as on a file system that has no locks.
  const std::optional<Error>& failure() const { return failure_; }

 private:
  std::string path_;
  int descriptor_ = -1;
  bool is_taken_ = false;
  std::optional<Error> failure_;
};

/// Whether the path still leads to the open file. Whoever held a lock last may have removed its
/// file between our opening and locking it.
bool is_at(int descriptor, const std::string& path);

}  // namespace mastermind
