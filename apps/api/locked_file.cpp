#include "api/locked_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <thread>

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {

// The lock is a file of its own, since each write replaces the one that it guards. Unlike a
// FileLock it stays, so that a folder that has become read-only can still be read.
LockedFile::LockedFile(const std::string& folder, const std::string& name)
    : path_(make_folder(folder) + '/' + name),
      lock_(open((path_ + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  for (int tries = 1; lock_ < 0 || flock(lock_, LOCK_EX | LOCK_NB) != 0; ++tries) {
    const int cause = errno;
    if (cause != EWOULDBLOCK || tries == 500) {
      if (lock_ >= 0) close(lock_);
      throw Error(fmt::format("cannot lock {}: {}", quote(path_), std::strerror(cause)));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

LockedFile::~LockedFile() {
  close(lock_);
}

std::optional<std::string> LockedFile::read() const {
  if (!std::filesystem::exists(path_)) return {};
  return read_file(path_, std::size_t{64} << 20);
}

void LockedFile::write(const std::string& bytes) const {
  write_file(path_, bytes);
}

std::string LockedFile::set_aside() const {
  for (int number = 1;; ++number) {
    std::string aside = fmt::format("{}.damaged-{}", path_, number);
    if (std::filesystem::exists(aside)) continue;
    std::filesystem::rename(path_, aside);
    return aside;
  }
}

}  // namespace mastermind::api
