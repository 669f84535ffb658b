#pragma once

#include <algorithm>
#include <atomic>
#include <map>
#include <optional>
#include <vector>

#include "analysis/exact/search/split.hpp"
#include "analysis/exact/subset.hpp"

// Estimates of how far a proof has come, and of how long it has to go. None of them proves
// anything.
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

/// A rough model of the work of a proof.
inline double work_of(const Game& game, Total secrets) {
  const double n = effective_size(game, secrets);
  return n * n * n;
}

/// Divides a part of the whole search's work among the classes of a guess.
void hand_out(const Game& game, double work, Split& split);

/// Once an opening's classes have strategies, those that take more guesses for each secret than
/// their size explains are known to be slow. An opening that is near the limit is solved, and the
/// others are only refuted, which spares their large classes the most.
void hand_out_again(const Game& game, Split& split, Total limit);

/// How a proof stands against its time limit.
struct Pace {
  double elapsed = 0;
  std::optional<double> left;
  double proof_seconds = 0;  ///< The part of `elapsed` that went to the proof.
  double share_done = 0;     ///< A poor estimate, which can stay near 0 well into the proof.

  /// How many times the time that is left the proof seems to need.
  double overrun() const {
    return left ? proof_seconds * (1 - share_done) / std::max(1e-12, *left * share_done) : 0;
  }

  /// Nothing will cut the proof short, and it seems to need less than a minute more.
  bool is_near() const { return !left && proof_seconds * (1 - share_done) < 60 * share_done; }

  /// A proof that is set aside gets no better estimate, so it first has an eighth of the limit.
  bool is_hopeless() const {
    return left && proof_seconds > (elapsed + *left) / 8 && overrun() > 100;
  }
};

}  // namespace mastermind::exact
