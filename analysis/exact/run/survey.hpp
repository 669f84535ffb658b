#pragma once

#include <atomic>
#include <map>
#include <vector>

#include "analysis/exact/subset.hpp"

namespace mastermind::exact {

/// How a proof's time will divide among a problem's openings, for the progress.
///
/// Their class sizes say little of that. The time for an opening grows with the number of second
/// guesses that its symmetry leaves, and falls with how far its total is above the least, which its
/// estimate and a search of width 1 show between them. Those searches have a memo of their own, so
/// that they cannot change the course of the proof.
class Survey {
 public:
  /// Goes on from where the last call was stopped.
  void take(const Game& game, const std::atomic<bool>& stop);

  /// In proportion to the expected times, for a proof that starts with `first` and takes about so
  /// long. Empty until the survey is complete, and for a problem with too many openings.
  std::map<Code, double> weights(Code first, double seconds) const;

 private:
  struct Opening {
    Code guess;
    double estimate = 0;
    Total narrow_total = infinite;
    std::size_t second_guesses = 0;
  };

  bool is_complete() const;

  bool is_listed_ = false;
  std::vector<Opening> openings_;
  Total secrets_ = 0;
};

}  // namespace mastermind::exact
