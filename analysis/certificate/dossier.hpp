#pragma once

#include <mutex>

#include "analysis/certificate/certificate.hpp"
#include "analysis/checkpoint/ledger.hpp"
#include "analysis/runtime/files.hpp"

namespace mastermind::certificate {

/// The folder of `certify`, which docs/certificates.md describes. Each file is replaced in one
/// step, so a run may be killed at any time. Any thread may call its functions.
class Dossier {
 public:
  /// Makes the folder if need be. Throws Error if it is in use, or is another problem's.
  Dossier(std::string path, const checkpoint::Problem& problem);

  std::string path_of(const std::string& name) const { return path_ + "/" + name; }

  struct Verdict {
    exact::Total at_least = 0;  ///< The highest bound that the checker has accepted for a piece.
    bool resumed = false;
  };

  Verdict verdict(const checkpoint::Problem& piece) const;
  void record(const Claim& accepted);

  /// The least total of a strategy that was found for a piece. It only guides the plan.
  exact::Total estimate(const checkpoint::Problem& piece) const;
  /// A solution that `overrules` replaces the estimate if it is optimal, even with a higher one.
  void estimate(const checkpoint::Problem& piece, const Solution& solution, bool overrules = false);
  void save_estimates() const;

 private:
  void read_verdicts(std::string_view text);
  void save_verdicts() const;

  std::string path_;
  std::unique_ptr<FileLock> lock_;
  mutable std::mutex mutex_;
  std::map<std::string, Verdict> verdicts_;  ///< By problem.
  checkpoint::Ledger estimates_;
};

}  // namespace mastermind::certificate
