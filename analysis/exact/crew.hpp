#pragma once

#include <atomic>

#include "analysis/exact/hints.hpp"
#include "analysis/exact/journal.hpp"

namespace mastermind::exact {

/// A piece of a proof that needs nothing else: on which side of a limit does one guess's cost lie?
struct Unit {
  Place place;
  Total limit = infinite;
  bool satisfice = false;
};

/// Other processes that take units of work.
class Crew {
 public:
  virtual ~Crew() = default;

  virtual int size() const = 0;

  /// Has one member search the unit, and waits. The member starts from the journal's notes below
  /// the unit and adds its own as it goes, and its hints if they are wanted. Each member has its
  /// own calling thread.
  virtual Bounds attempt(int member, const Unit& unit, Journal& journal, Hints* hints,
                         const std::function<bool()>& stop) = 0;

  /// Set while the crew works on one set's guesses.
  std::atomic<bool> hired = false;
};

}  // namespace mastermind::exact
