#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/heuristics/estimator.hpp"
#include "analysis/heuristics/walk.hpp"

namespace mastermind::heuristics {

/// What the searches of one job share. It never changes, so all threads may read it.
struct LookaheadSetup : Job {
  LookaheadSetup(const Job& job, std::size_t secrets);

  Model model;
  std::uint64_t board_secrets;
  std::vector<Code> openings;  ///< One for each way to share the pegs out among colors.
  std::vector<Code> guesses;   ///< All of them on a small board, else none.
  kernel::PlaneBuffer guess_planes;
};

struct Candidate {
  std::uint32_t weight;
  Code guess;
};

/// Finds light guesses for a set: among its members, and then by tabu search over the moves of
/// Estimator, or among all guesses where that is less work. One thread may use it at a time.
class HillClimb {
 public:
  explicit HillClimb(const LookaheadSetup& setup);

  /// From 1 to `width` guesses, lightest first, found in about `steps` moves. They depend on
  /// the arguments alone, unless the deadline passes, and last until the next call.
  std::span<const Candidate> shortlist(std::span<const Code> secrets, int steps, std::size_t width);

 private:
  std::span<const Code> sample(std::span<const Code> secrets, std::size_t count,
                               std::vector<Code>& room);
  void start(std::span<const Code> secrets, std::size_t most, std::size_t width);
  void try_all(std::span<const Code> guesses, const std::uint8_t* planes = nullptr);
  void climb(Code center, std::size_t steps);
  Code random_member() { return weighed_[random_.below(weighed_.size())]; }
  bool is_legal(Code guess) const;
  void offer(std::uint32_t weight, Code guess);
  bool finished() const;

  const LookaheadSetup& setup_;
  Estimator estimator_;
  Random random_{0};
  std::vector<Code> weighed_room_;
  std::vector<Code> member_room_;
  std::span<const Code> weighed_;
  std::vector<Code> peaks_;  ///< The best guess of each climb.
  std::vector<Candidate> best_;
  std::size_t width_ = 1;
  std::uint32_t bar_ = 0;    ///< A guess must be lighter than this to join the list.
  std::uint32_t ideal_ = 0;  ///< No guess that is left to try can be lighter.
};

}  // namespace mastermind::heuristics
