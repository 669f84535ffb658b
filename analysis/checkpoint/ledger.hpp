#pragma once

#include <mastermind/checkpoint.hpp>

#include "analysis/checkpoint/problem.hpp"

// The text form of a journal; docs/clusters.md describes it.
namespace mastermind::checkpoint {

struct Ledger {
  Problem problem;
  double seconds = 0;  ///< Spent on the proof so far.
  exact::Notes notes;
};

/// Leaves out what is not proven.
std::string to_string(const Ledger& ledger);

/// Reads UTF-8 or UTF-16. Throws Error, naming the line, if the text is not a ledger or contradicts
/// itself.
Ledger parse_ledger(std::string_view bytes);

/// Throws Error if the two contradict each other.
void merge(Ledger& ledger, const exact::Place& place, const exact::Knowledge& knowledge);

}  // namespace mastermind::checkpoint
