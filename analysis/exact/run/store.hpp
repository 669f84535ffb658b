#pragma once

#include <mastermind/solve.hpp>

#include "analysis/exact/run/journal.hpp"
#include "analysis/exact/search/tree.hpp"

namespace mastermind::exact {

inline constexpr double seconds_between_saves = 1;

/// Where a run keeps what should outlive its process. Two threads may save at once.
class Store {
 public:
  struct Saved {
    Notes notes;
    double proof_seconds = 0;
    std::optional<Tree> tree;
    bool final = false;           ///< The tree is the one that a finished search chose.
    Basis basis = Basis::Search;  ///< Of the lower bounds among the notes.
  };

  virtual ~Store() = default;

  /// Called once, before anything is saved.
  virtual Saved load() = 0;
  virtual void save(const Journal::Changes& changes, double proof_seconds) = 0;
  virtual void save(const Strategy& strategy, bool final) = 0;
};

}  // namespace mastermind::exact
