#include "analysis/runtime/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <optional>
#include <ostream>
#include <vector>

#include <mastermind/error.hpp>

#include "core/notation/text.hpp"

namespace mastermind {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& path, int cause) {
  throw WriteError(fmt::format("cannot write {}: {}; choose another path or make room", quote(path),
                               std::strerror(cause)));
}

/// Closes a file when it goes.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  int operator*() const { return number_; }

 private:
  int number_;
};

/// Lets a stream write to an open file. A failure is a WriteError at once.
class DescriptorBuffer : public std::streambuf {
 public:
  DescriptorBuffer(int descriptor, const std::string& path) : descriptor_(descriptor), path_(path) {
    setp(bytes_.data(), bytes_.data() + bytes_.size());
  }

 private:
  int sync() override {
    for (const char* next = pbase(); next < pptr();) {
      const ssize_t count = write(descriptor_, next, pptr() - next);
      if (count < 0 && errno != EINTR) fail_to_write(path_, errno);
      if (count > 0) next += count;
    }
    setp(pbase(), epptr());
    return 0;
  }
  int overflow(int byte) override {
    sync();
    return byte == EOF ? 0 : sputc(static_cast<char>(byte));
  }

  int descriptor_;
  const std::string& path_;
  std::vector<char> bytes_ = std::vector<char>(65536);
};

void write_to(int descriptor, const std::string& path,
              const std::function<void(std::ostream&)>& write) {
  DescriptorBuffer buffer(descriptor, path);
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);  // Otherwise the stream swallows the buffer's error.
  write(out);
  out.flush();
}

/// A draft is locked for as long as its writer lives, so one that can be locked was left by a
/// killed run. Where there are no locks, drafts stay.
void remove_dead_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const fs::path& path = entry->path();
    if (!path.filename().string().starts_with(".mastermind-") || path.extension() != ".tmp")
      continue;
    const Descriptor draft(open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (flock(*draft, LOCK_EX | LOCK_NB) == 0 && is_at(*draft, path)) unlink(path.c_str());
  }
}

/// A new file beside the target, which either takes the target's place or disappears.
class Draft {
 public:
  explicit Draft(const std::string& path) : path_(path), target_(follow_links(path)) {
    if (access(path.c_str(), W_OK) != 0 && (errno != ENOENT || path.empty())) {
      fail_to_write(path, errno);
    }
    remove_dead_drafts(target_.parent_path());
    for (int attempt = 0;; ++attempt) {
      name_ = target_.parent_path() / fmt::format(".mastermind-{}-{}.tmp", getpid(), attempt);
      const int made = open(name_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (made < 0 && errno != EEXIST) fail_to_write(path, errno);
      if (made < 0) continue;
      file_.emplace(made);
      // Until it is locked, another writer may take it for a dead one.
      const bool is_lost = flock(made, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
      if (!is_lost && is_at(made, name_)) return;
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!name_.empty()) unlink(name_.c_str());
  }

  int descriptor() const { return **file_; }

  void commit() {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    if (fs::exists(old)) fs::permissions(name_, old.permissions(), error);
    if (fsync(descriptor()) != 0 || std::rename(name_.c_str(), target_.c_str()) != 0) {
      fail_to_write(path_, errno);
    }
    name_.clear();
    // Until its folder is synced, a power cut may undo the rename. Not every folder can be.
    const Descriptor folder(open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (*folder >= 0 && fsync(*folder) != 0 && errno != EINVAL) fail_to_write(path_, errno);
  }

 private:
  std::string path_;
  fs::path target_;
  fs::path name_;
  std::optional<Descriptor> file_;
};

/// The descriptor that a path without links names, as /dev/fd/1 does.
std::optional<int> descriptor_at(const fs::path& path) {
  std::error_code unknown;
  const auto number = notation::number_in(path.filename().string(), INT_MIN, INT_MAX);
  if (!number || path.parent_path() != fs::canonical("/dev/fd", unknown)) return {};
  return number;
}

bool is_device(const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_directory(status) || path.ends_with('/')) fail_to_write(path, EISDIR);
  return fs::is_other(status);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes;
  std::array<char, 65536> buffer{};
  while (const ssize_t count = *file < 0 ? -1 : read(*file, buffer.data(), buffer.size())) {
    if (count < 0) {
      throw Error(fmt::format("cannot read {}: {}; check the path", quote(path), strerror(errno)));
    }
    if (bytes.size() + count > limit) {
      throw Error(fmt::format("{} is over the limit of {} MiB; check that it is the right file",
                              quote(path), limit >> 20));
    }
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::string make_folder(std::string path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw WriteError(fmt::format("cannot make the folder {}: {}; choose another path", quote(path),
                                 error.message()));
  }
  return path;
}

std::string follow_links(const std::string& path) {
  constexpr int most_links = 40;  // Past that, the system too calls it a loop.
  std::error_code unknown;
  fs::path target = fs::absolute(path, unknown);
  for (int link = 0; link < most_links; ++link) {
    const fs::path folder = fs::weakly_canonical(target.parent_path(), unknown);
    if (unknown) break;
    target = folder / target.filename();
    if (descriptor_at(target) || !fs::is_symlink(target, unknown)) break;
    target = folder / fs::read_symlink(target, unknown);
  }
  return target;
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code unknown;
  if (fs::is_other(first, unknown)) return false;
  return fs::equivalent(first, second, unknown) || follow_links(first) == follow_links(second);
}

void check_writable(const std::string& path) {
  if (const auto descriptor = descriptor_at(follow_links(path))) {
    const int flags = fcntl(*descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) fail_to_write(path, EBADF);
  } else if (is_device(path)) {
    if (access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
  } else if (is_at(STDOUT_FILENO, path)) {
    throw Error(quote(path) + " is also standard output, and would lose it; name another file");
  } else {
    // Even a full disk has room for an empty file.
    write_to(Draft(path).descriptor(), path, [](std::ostream& out) { out << '\n'; });
  }
}

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  // Opening such a name anew would lose the descriptor's place in its file.
  if (const auto descriptor = descriptor_at(follow_links(path))) {
    write_to(*descriptor, path, write);
  } else if (is_device(path)) {
    const Descriptor device(open(path.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
    if (*device < 0) fail_to_write(path, errno);
    write_to(*device, path, write);
  } else {
    Draft draft(path);
    write_to(draft.descriptor(), path, write);
    draft.commit();
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, [&](std::ostream& out) { out << bytes; });
}

}  // namespace mastermind
