#pragma once

#include <algorithm>
#include <optional>

namespace mastermind::exact {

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
