#pragma once

#include <atomic>

#include "analysis/exact/bounds/anagrams.hpp"
#include "analysis/exact/search/pass.hpp"

namespace mastermind::exact {

/// The least total T(S) of a set of n secrets is n plus the least, over guesses, of the sum of T
/// over the guess's classes besides the win. This finds on which side of a limit it lies.
///
/// Every bound that is written anywhere is true when it is written. So a search that is stopped
/// simply leaves its question undecided, and spoils nothing.
class Search {
 public:
  Search(const Game& game, Memo& memo, Pass pass, const std::atomic<bool>& stop)
      : game_(game), memo_(memo), pass_(pass), stop_(stop) {}

  /// Tightens the set's bounds until its lower bound reaches the limit, or its upper bound is
  /// below it. In the second case the bounds are exact too, unless the pass satisfices.
  void search(Subset& set, Total limit) const;
  /// The same for one guess. Its set learns nothing from it.
  Bounds search(Split& split, Total limit) const;
  Bounds search_guess(const Subset& set, Code guess, Total limit) const;

  /// Tightens the bounds of a guess until they decide the limit.
  void decide(Split& split, Total limit) const;
  /// Takes one step toward that.
  void advance(Split& split, Total limit) const;
  /// Searches a class as far as its split asks and allows.
  void answer(const Question& question, Split* owner = nullptr) const;

  /// Applies every cheap stage, the memo included, that the set still lacks.
  void look_up(Subset& set) const;

  const Game& game() const { return game_; }
  const Pass& pass() const { return pass_; }
  const std::atomic<bool>& stop() const { return stop_; }

 private:
  struct Trial;

  void expand(Subset& set, Total limit, std::size_t most_guesses, Split* owner) const;
  void try_batch(Trial& trial) const;
  void try_guesses(Trial& trial, std::size_t end, const Watch::Remote* remote = nullptr) const;
  Total refute_screened(Trial& trial, std::span<const Candidate> guesses, Split& split,
                        const Watch::Remote* remote) const;
  Total refute(Trial& trial, const Candidate& candidate, const Screened* screened, Split& split,
               const Watch::Remote* remote) const;
  void improve(Trial& trial, Code guess, Total total) const;
  void advance(Subset& set, Split* owner = nullptr) const;
  Address locate(const Subset& set, Split* owner) const;
  void probe(Subset& set, int width) const;
  bool refute_by(std::span<const Anagrams> groups) const;
  void announce(const Subset& set, const Layout& layout) const;
  bool settles(const Subset& set, Total limit) const;

  const Game& game_;
  Memo& memo_;
  Pass pass_;
  const std::atomic<bool>& stop_;
};

/// Whether these are the few guesses that the symmetry of a whole problem leaves.
inline bool are_openings(const Subset& set, const Candidates& candidates) {
  return set.parent == nullptr && candidates.size() < 32;
}

}  // namespace mastermind::exact
