#pragma once

#include "analysis/exact/run/remotes.hpp"
#include "analysis/exact/search/search.hpp"

namespace mastermind::exact {

/// Where a run wants to hear of its search. Any may be null.
struct Outlets {
  Journal* journal = nullptr;
  Remotes* remotes = nullptr;  ///< Needs a journal.
  Hints* hints = nullptr;      ///< Gets every lower bound that a search proves.
  /// Grows by the `work` of the sets that are searched.
  std::atomic<double>* work_done = nullptr;
  /// How that work divides among the openings, once a Survey has found it.
  const std::map<Code, double>* opening_weights = nullptr;
};

/// The observer of a search that is part of a run.
class Recorder final : public Observer {
 public:
  Recorder(const Game& game, const Outlets& outlets) : game_(game), outlets_(outlets) {}

  std::unique_ptr<Watch> watch(const Pass& pass, Subset& set) override;
  void proved(const Subset& set, const Layout& layout) override;

 private:
  const Game& game_;
  Outlets outlets_;
};

}  // namespace mastermind::exact
