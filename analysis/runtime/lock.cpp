#include "analysis/runtime/lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

namespace mastermind {

FileLock::FileLock(std::string path, IfHeld if_held) : path_(std::move(path)) {
  while (true) {
    // NFS gives an exclusive lock only on a file that is open for writing.
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      const char* const cause = std::strerror(errno);
      throw WriteError(
          fmt::format("cannot make the lock {}: {}; choose another path", quote(path_), cause));
    }
    const int how = if_held == IfHeld::Wait ? LOCK_EX : LOCK_EX | LOCK_NB;
    const int cause = flock(descriptor_, how) == 0 ? 0 : errno;
    if (cause == 0 && is_at(descriptor_, path_)) return;
    if (cause != 0 && cause != EINTR && cause != ESTALE) {
      is_taken_ = cause == EWOULDBLOCK;
      if (is_taken_) return;
      failure_ = Error(fmt::format("cannot lock {}: {}", quote(path_), std::strerror(cause)));
      return;
    }
    close(descriptor_);
  }
}

FileLock::~FileLock() {
  // A file with anything in it is someone's own, which happens to have this name.
  if (!is_taken_ && lseek(descriptor_, 0, SEEK_END) == 0) unlink(path_.c_str());
  close(descriptor_);
}

bool is_at(int descriptor, const std::string& path) {
  struct stat held {};
  struct stat named {};
  return fstat(descriptor, &held) == 0 && stat(path.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

}  // namespace mastermind
