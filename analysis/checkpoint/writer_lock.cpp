#include "analysis/checkpoint/writer_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include <mastermind/error.hpp>

namespace mastermind::checkpoint {

WriterLock::WriterLock(const std::string& path) {
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (path.empty() || (exists(status) && !is_regular_file(status))) {
    throw Error(quote(path) + " cannot be a checkpoint; name an ordinary file");
  }
  name_ = std::filesystem::weakly_canonical(path, error).string() + ".lock";
  while (true) {
    descriptor_ = error ? -1 : open(name_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      throw Error(fmt::format("cannot write beside {}: {}; choose another path", quote(path),
                              std::strerror(error ? error.value() : errno)));
    }
    // Some network file systems have no locks. SQLite's transactions keep the file whole even then.
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      close(descriptor_);
      throw Error("another process is using " + quote(path) + "; wait for it or stop it");
    }
    // The last holder may have removed the file between our opening and locking it.
    struct stat held {};
    if (fstat(descriptor_, &held) != 0 || held.st_nlink > 0) return;
    close(descriptor_);
  }
}

WriterLock::~WriterLock() {
  unlink(name_.c_str());
  close(descriptor_);
}

}  // namespace mastermind::checkpoint
