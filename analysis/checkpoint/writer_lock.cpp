#include "analysis/checkpoint/writer_lock.hpp"

#include <filesystem>

#include "analysis/runtime/files.hpp"

namespace mastermind::checkpoint {
namespace {

std::string lock_path_of(const std::string& path) {
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (path.empty() || (exists(status) && !is_regular_file(status))) {
    throw Error(quote(path) + " cannot be a checkpoint; name an ordinary file");
  }
  return follow_links(path) + ".lock";
}

}  // namespace

WriterLock::WriterLock(const std::string& path)
    : lock_(lock_path_of(path), FileLock::IfHeld::GiveUp) {
  if (lock_.is_taken()) {
    throw Error("another process is using " + quote(path) + "; wait for it or stop it");
  }
  // Without locks, SQLite does not promise to keep a file whole.
  if (const auto& failure = lock_.failure()) {
    throw Error(failure->what() + std::string("; choose a file system that has locks"));
  }
}

}  // namespace mastermind::checkpoint
