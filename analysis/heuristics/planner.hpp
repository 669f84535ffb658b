#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/kernel.hpp>
#include <mastermind/rules.hpp>

#include "analysis/heuristics/hill_climb.hpp"
#include "analysis/heuristics/walk.hpp"
#include "analysis/runtime/deadline.hpp"

namespace mastermind::heuristics {

inline constexpr int most_effort = 10;
inline constexpr int default_effort = 4;

/// How hard the lookahead works on a set.
struct Plan {
  int steps;          ///< Of the search for its guesses.
  std::size_t width;  ///< How many of them are played out.
  int playout_steps;  ///< Of the search for each guess of a playout.
};

/// The work to spend on each secret of a job, where that of 8x8 at the default effort is 1. A
/// smaller job can afford more.
double power_of(int effort, std::size_t job_secrets);

/// A plan for each *level* of set, which is about how many guesses its secrets are from being
/// known.
class Plans {
 public:
  Plans(double branching, double power);

  Plan of(std::size_t secrets) const;

 private:
  static constexpr std::size_t levels = 4;

  double branching_;
  std::array<Plan, levels> plans_{};
};

/// Plays every secret of a set with the guesses that look best, to see what they really cost. One
/// thread may use it at a time.
class Player {
 public:
  explicit Player(const LookaheadSetup& setup);

  HillClimb& hill_climb() { return hill_climb_; }

  /// The total after this guess, or some number from `limit` up if it is not below that, the guess
  /// tells nothing, or the deadline passes.
  std::int64_t play_out(Code guess, std::span<const Code> secrets, int steps, std::int64_t limit);

 private:
  std::int64_t total_after(Code guess, std::span<const Code> secrets, Code* room, Code* spare,
                           std::int64_t limit);
  std::int64_t total_of(std::span<Code> secrets, Code* room, std::int64_t limit);

  const LookaheadSetup& setup_;
  HillClimb hill_climb_;
  Splitter splitter_;
  int steps_ = 0;
  std::vector<Code> room_;
  std::vector<ReplyClass> stack_;
};

/// The lookahead: shortlist guesses by estimate, play each out, and take the cheapest. With a pool
/// of helpers, large sets are played out in parallel, which does not change the answer.
Code look_ahead(Player& player, std::span<const Code> secrets, const Plan& plan,
                Pool<Player>* helpers = nullptr);

// One move of the lookahead strategy, on any listable board. The secrets must be distinct, in
// ascending order, and at least one. Nothing here is proven.

/// A strong guess, found on the calling thread. It returns within milliseconds of the deadline,
/// and the answer depends on the rules and secrets alone if that does not pass.
Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel = Kernel::Auto);

/// An estimate, from the sizes of the guess's classes, of the guesses summed over the secrets when
/// this one is played next. It counts that guess too.
double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel = Kernel::Auto);

}  // namespace mastermind::heuristics
