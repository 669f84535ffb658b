#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "analysis/runtime/files.hpp"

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
    // Its last holder may have removed the file between our opening and locking it.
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

std::unique_ptr<FileLock> FileLock::for_writer(const std::string& path) {
  std::error_code unknown;
  const auto status = std::filesystem::status(path, unknown);
  if (path.empty() || (exists(status) && !is_regular_file(status))) {
    throw Error(quote(path) + " cannot be a checkpoint; name an ordinary file");
  }
  auto lock = std::make_unique<FileLock>(follow_links(path) + ".lock", IfHeld::GiveUp);
  if (lock->is_taken()) {
    throw Error("another process is using " + quote(path) + "; wait for it or stop it");
  }
  // Without locks, SQLite does not promise to keep a file whole.
  if (const auto& failure = lock->failure()) {
    throw Error(failure->what() + std::string("; choose a file system that has locks"));
  }
  return lock;
}

bool is_at(int descriptor, const std::string& path) {
  struct stat held {};
  struct stat named {};
  return fstat(descriptor, &held) == 0 && stat(path.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

}  // namespace mastermind
