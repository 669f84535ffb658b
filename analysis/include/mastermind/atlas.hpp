#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/solve.hpp>

// A folder that tabulates what is known of many boards; docs/atlas.md describes it.
namespace mastermind::atlas {

/// A board and a rule set, with the default symbols.
struct Subject {
  Rules rules;
  bool consistent = false;

  friend bool operator==(const Subject&, const Subject&) = default;
};

/// As in `4x6 --blanks --consistent`.
std::string name_of(const Subject& subject);

struct Bound {
  std::int64_t value = 0;
  std::string command;     ///< What shows it.
  bool certified = false;  ///< The checker has accepted this lower bound.
};

/// What is known of the least total, or the least worst case.
struct Range {
  std::optional<Bound> lower;  ///< Proven.
  std::optional<Bound> upper;  ///< Reached by a strategy.

  bool proven() const { return lower && upper && lower->value == upper->value; }
  bool certified() const { return lower && lower->certified; }
  bool is_contradiction() const { return lower && upper && lower->value > upper->value; }
};

/// `5625` if that is proven, and otherwise as in `5600 to 5628`.
std::string range_text(const Range& range);

/// A line of the atlas.
struct Entry {
  Subject subject;
  Range total;
  Range worst;
  std::string first_guess;  ///< Of the strategy with the least total.
  double seconds = 0;       ///< Spent on it in all.
  int effort = 0;           ///< The highest at which the lookahead has been played.
  std::map<std::string, std::string> notes;  ///< Cells of the columns that a user added.

  /// Keeps the stronger of each bound. Throws Error if the two contradict each other.
  void absorb(const Entry& other);

  /// The commands of all the bounds, each once, as one line for a shell.
  std::string command() const;
};

struct Surveyed {
  Entry known;  ///< All that the atlas now holds.
  Entry found;  ///< What this run found itself.
};

/// The callbacks come from one thread at a time.
struct SweepOptions {
  std::string folder;                  ///< An atlas that is there is improved.
  std::optional<Objective> objective;  ///< The only one to search for. By default, both.
  /// Play the lookahead at this effort, outside the time limit. By default, at what the limit
  /// allows.
  std::optional<int> effort;
  /// Have this checker prove the lower bounds that it has not accepted yet, outside the time limit.
  std::optional<std::string> checker;
  /// Told what is being done, and how much of it is if that is known.
  std::function<void(const Subject&, const std::string& task, std::optional<double> share_done)>
      on_progress;
  /// Told why a task could not be done.
  std::function<void(const Subject&, const Error&)> on_refusal;
  std::function<void(const Surveyed&)> on_board;
};

struct Sweep {
  std::vector<Surveyed> boards;
  std::optional<Error> failure;  ///< The folder could not be written, which ended the sweep.
  /// The folder could not be locked, so another sweep there may have undone some findings.
  std::optional<Error> lock_failure;
};

/// Narrows the bounds of each board in turn, and records each finding as it is made. The time limit
/// is for each board, and is 10 s by default. What is proven is not searched again.
Sweep sweep(const std::vector<Subject>& subjects, const SweepOptions& options,
            const Resources& resources = {});

}  // namespace mastermind::atlas
