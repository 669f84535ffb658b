#pragma once

#include "analysis/exact/run/budget.hpp"
#include "analysis/exact/run/recorder.hpp"

namespace mastermind::exact {

/// The other end of Remotes: a process that searches units of one problem, and keeps its memo from
/// one to the next.
class Worker {
 public:
  Worker(const Position& position, bool consistent, const Resources& resources);

  /// The search starts from the journal's notes, and adds its own.
  Bounds search(const Unit& unit, Journal& journal, Hints* hints, const std::atomic<bool>& stop);

 private:
  Worker(const Rules& rules, const std::vector<Code>& secrets, bool consistent,
         const Resources& resources);

  Resources resources_;
  Budget budget_;
  Game game_;
  Memo memo_;
};

}  // namespace mastermind::exact
