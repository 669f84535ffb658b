#include "analysis/runtime/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include <mastermind/error.hpp>

namespace mastermind {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& path, int cause) {
  throw WriteError(fmt::format("cannot write {}: {}; choose another path or make room", quote(path),
                               std::strerror(cause)));
}

/// A new file beside the target, which either takes the target's place or disappears.
class Replacement {
 public:
  explicit Replacement(const std::string& path) : path_(path) {
    std::error_code error;
    target_ = fs::weakly_canonical(path, error);  // Write through a link, and keep the link.
    if (error || path.empty()) fail_to_write(path, error ? error.value() : ENOENT);
    if (fs::exists(target_, error) && access(target_.c_str(), W_OK) != 0) {
      fail_to_write(path, errno);
    }
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
      draft_ = target_.parent_path() / fmt::format(".mastermind-{}-{}.tmp", getpid(), attempt);
      descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (descriptor_ < 0 && errno != EEXIST) fail_to_write(path, errno);
    }
  }
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    close(descriptor_);
    if (!draft_.empty()) unlink(draft_.c_str());
  }

  const fs::path& draft() const { return draft_; }

  /// Even a full disk has room for an empty file, so this writes to it.
  void check_room() const {
    if (write(descriptor_, "\n", 1) != 1) fail_to_write(path_, errno);
  }

  void commit() {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
    if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) {
      fail_to_write(path_, errno);
    }
    draft_.clear();
  }

 private:
  std::string path_;
  fs::path target_;
  fs::path draft_;
  int descriptor_ = -1;
};

bool is_device(const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_directory(status) || path.ends_with('/')) fail_to_write(path, EISDIR);
  return fs::is_other(status);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const auto fail = [&] {
    throw Error(fmt::format("cannot read {}: {}; check the path", quote(path), strerror(errno)));
  };
  const auto close_file = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> owned(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : owned.get();
  if (file == nullptr) fail();
  std::string bytes;
  std::array<char, 65536> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file)) {
    if (bytes.size() + count > limit) {
      throw Error(fmt::format("{} is over the limit of {} MiB; check that it is the right file",
                              quote(path), limit >> 20));
    }
    bytes.append(buffer.data(), count);
  }
  if (std::ferror(file) != 0) fail();
  return bytes;
}

std::string make_folder(std::string path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw Error(fmt::format("cannot make the folder {}: {}; choose another path", quote(path),
                            error.message()));
  }
  return path;
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code unknown;
  const auto full = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
  };
  return std::filesystem::equivalent(first, second, unknown) ||
         (!full(first).empty() && full(first) == full(second));
}

void check_writable(const std::string& path) {
  if (!is_device(path)) {
    Replacement(path).check_room();
  } else if (access(path.c_str(), W_OK) != 0) {
    fail_to_write(path, errno);
  }
}

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  const auto write_to = [&](const fs::path& file) {
    std::ofstream out(file, std::ios::binary);
    if (out) write(out);
    out.close();
    if (!out) fail_to_write(path, errno);
  };
  if (is_device(path)) return write_to(path);
  Replacement replacement(path);
  write_to(replacement.draft());
  replacement.commit();
}

}  // namespace mastermind
