#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "analysis/exact/bounds/memo.hpp"
#include "analysis/exact/subset.hpp"

namespace mastermind::exact {

/// A set, named by the rows that lead to it from the root, or one guess for that set.
struct Place {
  std::vector<Row> path;
  std::optional<Code> guess;
  int left = uncapped;

  /// In this order a set's guesses follow it, and the sets below one guess stand together.
  bool operator<(const Place& other) const {
    return std::tie(path, guess, left) < std::tie(other.path, other.guess, other.left);
  }
  bool operator==(const Place&) const = default;
};

using Notes = std::map<Place, Knowledge>;

Place place_of(const Game& game, const Subset& set);

/// The parts along a path, each the parent of the next.
class Trail {
 public:
  Trail(const Game& game, const Place& place);

  /// The set at the end of the path. It is empty if no secret fits.
  Subset& end() { return classes_.back(); }

 private:
  std::vector<std::vector<Id>> ids_;
  std::vector<Subset> classes_;
};

/// The results that took long to find, by place. It is what lets a search go on after it was
/// stopped, or on another machine. Each note is true by itself, so any of them may be lost. Notes
/// that a later one sums up are dropped, which keeps the journal small.
class Journal {
 public:
  /// Merges with what is there.
  void note(const Place& place, const Knowledge& knowledge);

  void drop_guesses(const Place& set, const std::function<bool(const Knowledge&)>& summed_up);

  /// Drops the notes on the sets below a refuted guess; without `proven`, only those that prove
  /// nothing.
  void drop_below(const Place& guess, bool proven);

  /// The notes on a set's guesses.
  std::map<Code, Knowledge> guesses_of(const Place& set) const;
  /// The notes on the sets below a guess, and on their guesses.
  Notes below(const Place& guess) const;

  /// Tells the memo of the notes on sets.
  static void teach(const Notes& notes, const Game& game, Memo& memo);

  struct Changes {
    Notes written;
    std::vector<Place> dropped;
  };

  /// What has changed since the last call. Changes are tracked only from the first call on.
  Changes take_changes();

 private:
  std::pair<Notes::const_iterator, Notes::const_iterator> range_below(const Place& guess) const;
  void mark(const Place& place);

  mutable std::mutex mutex_;
  Notes notes_;
  std::optional<std::set<Place>> changed_;
};

}  // namespace mastermind::exact
