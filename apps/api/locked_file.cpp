#include "api/locked_file.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <thread>

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {

// The lock is a file of its own, since each write replaces the one that it guards.
LockedFile::LockedFile(const std::string& folder, const std::string& name)
    : path_(make_folder(folder) + '/' + name) {
  for (int tries = 1;; ++tries) {
    lock_ = std::make_shared<FileLock>(path_ + ".lock", FileLock::IfHeld::GiveUp);
    if (lock_->failure()) throw Error(*lock_->failure());
    if (!lock_->is_taken()) return;
    if (tries == 500) throw Error("cannot lock " + quote(path_) + ": another game keeps it");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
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
