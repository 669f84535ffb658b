#pragma once

#include <vector>

#include "analysis/certificate/certificate.hpp"

// How a proof is cut into pieces, and what bound each is asked for. The checker confirms that the
// pieces add up, so a poor plan costs only time.
namespace mastermind::certificate {

/// The position after one guess and one reply.
struct Piece {
  checkpoint::Problem problem;
  exact::Total secrets = 0;
  exact::Total lower = 0;                ///< Accepted by the checker.
  exact::Total upper = exact::infinite;  ///< Reached by a strategy.
  exact::Total asked = 0;                ///< Unless 0, it is being proven to cost this much.
  bool has_hard_subset = false;          ///< It has the opening's hardest anagrams.
};

struct Opening {
  exact::Total plain = 0;  ///< The guess itself, and the classes that are too small to be pieces.
  std::vector<Piece> pieces;  ///< Largest first.

  exact::Total sum(exact::Total Piece::*bound) const;
  /// Of the pieces that no strategy is known for, the one likeliest to break the cap; or null.
  Piece* likeliest_unmet();
};

/// One of each family of equivalent first guesses. It is empty if the problem is best done whole.
std::vector<Opening> list_openings(const checkpoint::Problem& problem, const Resources& resources);

/// The least upper bound of any opening.
exact::Total best_upper(const std::vector<Opening>& openings);

/// Sets `asked` for the piece to prove next, so that every opening comes to cost at least the
/// target. It returns null if there is none until those under way are done.
Piece* ask_next(std::vector<Opening>& openings, exact::Total target);

}  // namespace mastermind::certificate
