#pragma once

#include <atomic>

#include <mastermind/solve.hpp>

#include "analysis/exact/run/hints.hpp"
#include "analysis/exact/run/journal.hpp"
#include "analysis/exact/search/search.hpp"
#include "analysis/exact/search/tree.hpp"

// The ways out of a run: to other processes, to a checkpoint, and from its search to those.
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
