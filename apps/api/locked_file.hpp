#pragma once

#include <optional>
#include <string>

namespace mastermind::api {

/// A small file that several processes read and rewrite. Only one of them has it at a time.
class LockedFile {
 public:
  /// Makes the folder if need be, and waits a few seconds for its turn. Throws Error otherwise.
  LockedFile(const std::string& folder, const std::string& name);
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  const std::string& path() const { return path_; }
  /// Nothing if there is no such file yet.
  std::optional<std::string> read() const;
  /// In one step: if it fails, the old file is intact.
  void write(const std::string& bytes) const;
  /// Moves the file to a name that is not in use, and returns that path.
  std::string set_aside() const;

 private:
  std::string path_;
  int lock_;
};

}  // namespace mastermind::api
