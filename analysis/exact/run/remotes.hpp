#pragma once

#include <atomic>

#include "analysis/exact/run/hints.hpp"
#include "analysis/exact/run/journal.hpp"

namespace mastermind::exact {

/// A piece of a proof that needs nothing else: on which side of a limit does one guess's cost lie?
struct Unit {
  Place place;
  Total limit = infinite;
  bool satisfice = false;
};

/// Other processes that take units of work.
class Remotes {
 public:
  virtual ~Remotes() = default;

  virtual int size() const = 0;

  /// Has one worker search the unit, and waits. The worker starts from the journal's notes below
  /// the unit and adds its own as it goes, and its hints if they are wanted. Each worker has its
  /// own calling thread.
  virtual Bounds attempt(int worker, const Unit& unit, Journal& journal, Hints* hints,
                         const std::function<bool()>& stop) = 0;

  /// Set while they work on one set's guesses.
  std::atomic<bool> hired = false;
};

}  // namespace mastermind::exact
