#pragma once

#include <string>

#include "analysis/atlas/formats.hpp"

namespace mastermind::atlas {

/// A folder with atlas.csv, and the table and plots that are made from it. Each file is replaced in
/// one step, and under a lock, so a sweep may be killed and several may share the folder.
class Folder {
 public:
  /// Makes the folder if need be, and brings its table and plots up to date. Throws Error if it
  /// cannot be written, or has an atlas that cannot be read, which is then left as it is.
  explicit Folder(std::string path);

  /// What the atlas knew of the subject when it was last read.
  Entry known(const Subject& subject) const;

  /// Merges findings into the files, or from the first failure to write them, into memory alone.
  void record(const Entry& findings);
  /// Does something that writes in the folder, unless a write has failed, and keeps its failure.
  void attempt(const std::function<void()>& write);
  const std::optional<Error>& failure() const { return failure_; }
  /// Why the folder was written without its lock, if it was.
  const std::optional<Error>& lock_failure() const { return lock_failure_; }

  std::string path_of(const std::string& name) const { return path_ + "/" + name; }

 private:
  void read();
  void draw() const;

  std::string path_;
  Atlas atlas_;
  std::optional<Error> failure_;
  std::optional<Error> lock_failure_;
};

}  // namespace mastermind::atlas
