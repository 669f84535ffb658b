#pragma once

#include <string>
#include <string_view>

#include <mastermind/checkpoint.hpp>
#include <mastermind/solve.hpp>

#include "analysis/exact/run/journal.hpp"
#include "core/notation/text.hpp"

// Problems and their journals as text; docs/clusters.md describes it.
namespace mastermind::checkpoint {

using notation::parse_number;
using notation::take_word;

/// What a solve is asked, apart from how long and with what it may work.
struct Problem {
  Position position;  ///< With the default symbols, since others only spell it differently.
  Objective objective = Objective::Average;
  bool consistent = false;
  std::optional<Code> first;
  std::optional<int> max_guesses;

  std::optional<int> within;
  /// A digest of the codebook, if it is restricted. Text holds this, and not the codes.
  std::string secrets;

  bool operator==(const Problem& other) const;
};

Problem problem_of(const Position& position, const SolveOptions& options);

/// The arguments that make `solve` answer the problem.
std::string to_string(const Problem& problem);
/// Reads what to_string() writes, and throws Error on anything else.
Problem parse_problem(std::string_view text);

/// A place within a problem is a problem of its own: that of its least total, or with `within`,
/// of its fewest misses in the rounds that are left.
Problem problem_at(const Problem& whole, const exact::Place& place);
/// Throws Error if the part does not lie within the whole.
exact::Place place_within(const Problem& whole, const Problem& part);

struct Ledger {
  Problem problem;
  double seconds = 0;  ///< Spent on the proof so far.
  exact::Notes notes;
  Basis basis = Basis::Imported;  ///< Of its lower bounds. Only a checkpoint vouches for any.
};

/// Leaves out what is not proven.
std::string to_string(const Ledger& ledger);

/// Reads UTF-8 or UTF-16. Throws Error, naming the line, if the text is not a ledger or contradicts
/// itself.
Ledger parse_ledger(std::string_view bytes);

/// Throws Error if the two contradict each other.
void merge(Ledger& ledger, const exact::Place& place, const exact::Knowledge& knowledge);

}  // namespace mastermind::checkpoint
