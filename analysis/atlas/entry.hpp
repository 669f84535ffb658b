#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <mastermind/rules.hpp>

namespace mastermind::atlas {

/// A board and a rule set, with the default symbols.
struct Subject {
  Rules rules;
  bool consistent = false;

  friend bool operator==(const Subject&, const Subject&) = default;
};

/// By rule set, the standard one first, and then by board.
bool comes_before(const Subject& a, const Subject& b);

/// The flags of the rule set, as in ` --blanks --consistent`. The standard one has none.
std::string flags_of(const Subject& subject);
/// The board and those flags.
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

/// In the order of comes_before(), with one entry for each subject.
using Atlas = std::vector<Entry>;

/// The subject's entry, which is added if there is none.
Entry& entry_for(Atlas& atlas, const Subject& subject);

}  // namespace mastermind::atlas
