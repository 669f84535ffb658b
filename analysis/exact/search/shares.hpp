#pragma once

#include "analysis/exact/subset.hpp"

// To refute a guess, its classes' lower bounds must be raised by some shortfall. Proving that a
// class costs a little less than it does is far cheaper than finding what it costs, so each class
// is asked only for a share. Any choice of shares is sound: they decide what is searched, not what
// is concluded.
//
// Classes are asked in rounds, smallest first, so that the large ones are spared what they can be.
namespace mastermind::exact {

/// The least size of a deep set. Consistent play has short lists, and so smaller deep sets.
inline Total least_deep(const Game& game) {
  return game.consistent ? large_set : 1024;
}

/// Whether the work for a set lies far deeper than in its own list of guesses. That goes for very
/// large ones, and for the largest classes of an opening, whose symmetry keeps their lists short.
bool is_deep(const Game& game, const Subset& set);

/// A proof's time falls by a factor of e for each so many guesses a secret that it is spared.
inline constexpr double sparing_scale = 0.025;

struct Question {
  Subset* set;
  Total limit;
  std::size_t most_guesses = 0;  ///< Unless 0, settle for a limit that leaves only this many.
};

/// A set's size, as far as a proof's time goes. That time stands nearly still while the size
/// triples from a knee, which is at about 330 secrets on four pegs and 800 on five. On more, it
/// lies past the sets that have been timed.
double effective_size(const Game& game, Total secrets);

/// The guesses for each secret that a set's size explains are this times its logarithm.
inline double depth_per_log(const Game& game) {
  return 1 / std::log(1.12 * game.widest().any);
}

/// How far the lower bound is expected to be able to rise.
double room_of(const Game& game, const Subset& set);

/// The share of the last of these classes, which are those yet to be asked in a round.
Total share_by_size(const Game& game, std::span<const Subset> unasked, Total shortfall,
                    bool proves);

/// A share that is a little too large can cost a hundred times more, and a class's size is a poor
/// guide to where that starts. The number of guesses that survive listing is a good one. So each
/// class gets an allowance of guesses too, fitted so that the last step of every class's bound
/// costs about the same.
///
/// An effort of E guesses proves a bound that is about reserve(size) * E^(-3/8) below the total.
/// That power of E is the *slack*. The allowances follow from the one slack at which the classes'
/// expected totals make up the shortfall. Their errors largely cancel in that sum, and it is found
/// again after each answer.
class Allowances {
 public:
  /// Whether the model holds for a guess with this largest class.
  static bool serves(const Game& game, const Subset& largest);

  /// Starts on another guess for the same set, and keeps what it has learned of such classes.
  void restart();
  void forget() { extra_ = usual_extra; }
  /// The classes are largest first, and at least one must be able to rise.
  Question next(const Game& game, std::span<Subset> classes, Total shortfall);

 private:
  struct Outlook {
    double depth;    ///< The part of the guesses for each secret that the size explains.
    double reserve;  ///< What the bound lacks at a slack of 1.
    double room;
  };

  static constexpr double usual_extra = 1.41;

  void size_up(const Game& game, std::span<const Subset> classes);
  void learn(const Subset& set, const Outlook& outlook);
  double expected_room(const Subset& set, const Outlook& outlook) const;
  double slack_for(Total shortfall) const;
  double paced(double slack);

  double extra_ = usual_extra;  ///< The guesses for each secret beyond its depth.
  std::array<Outlook, kernel::most_replies> outlooks_{};
  std::size_t unasked_ = 0;
  int round_ = 0;
  double first_slack_ = 0;
  bool is_news_ = false;  ///< The last question was its class's first.
};

}  // namespace mastermind::exact
