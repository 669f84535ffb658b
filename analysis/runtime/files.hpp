#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include <mastermind/error.hpp>

namespace mastermind {

/// The bytes of a file, or of standard input for `-`. Throws Error past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Throws Error if write_file() could not write even a byte there, or would take the file away from
/// standard output. It leaves nothing behind, so it can be called before long work.
void check_writable(const std::string& path);

/// Makes a folder and those above it, if need be, and returns its path.
std::string make_folder(std::string path);

/// Whether two paths name one file, which need not exist yet. A device or pipe is no file.
bool is_same_file(const std::string& first, const std::string& second);

/// Where the path leads, through every symbolic link, even one to a file that does not exist yet.
/// It stops at the name of an open descriptor, as in /dev/fd/1.
std::string follow_links(const std::string& path);

/// Whether the path leads to the open file.
bool is_at(int descriptor, const std::string& path);

/// Replaces the file with what `write` produces, in one step: if anything fails or the process
/// dies, the old file is intact. A device, a pipe or an open descriptor such as /dev/stdout is
/// written in place. Throws WriteError.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);
void write_file(const std::string& path, std::string_view bytes);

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

  /// Keeps other writers off a file while readers go on. It locks FILE.lock, because a lock on the
  /// file itself would collide with SQLite's. Throws Error unless it gets the lock.
  static std::unique_ptr<FileLock> for_writer(const std::string& path);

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

}  // namespace mastermind
