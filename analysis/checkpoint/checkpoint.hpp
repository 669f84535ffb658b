#pragma once

#include <mutex>

#include "analysis/checkpoint/database.hpp"
#include "analysis/checkpoint/ledger.hpp"
#include "analysis/exact/run/hints.hpp"
#include "analysis/exact/run/outlets.hpp"
#include "analysis/runtime/files.hpp"

namespace mastermind::checkpoint {

/// A search's journal and best strategy in an SQLite file; docs/clusters.md describes it. Every
/// function throws Error on a file that cannot be used, and leaves it as it was.
class Checkpoint final : public exact::Store {
 public:
  /// Opens the problem's checkpoint for writing, or starts it. For a certificate it keeps the
  /// `hints` too, and loads only those lower bounds whose hints it kept.
  Checkpoint(const std::string& path, const Problem& problem, exact::Hints* hints = nullptr);

  /// What a checkpoint holds, even while a search is writing it.
  static Ledger read(const std::string& path);

  /// Adds a ledger of the same problem to what is there.
  void add(const Ledger& ledger, const std::string& source);

  /// Where a false bound can have come from, and what to do about it.
  std::string blame();

  Saved load() override;
  void save(const exact::Journal::Changes& changes, double proof_seconds) override;
  void save(const Strategy& strategy, bool final) override;

 private:
  std::string path_;
  std::unique_ptr<FileLock> lock_;
  Database database_;
  Ledger ledger_;  ///< As it was when opened. Its basis is that of what is saved from now on.
  exact::Hints* hints_;
  std::size_t hints_saved_ = 0;
  std::mutex mutex_;
};

}  // namespace mastermind::checkpoint
