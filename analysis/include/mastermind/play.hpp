#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

// What it takes to host a game: chance, an adversary, and codes that fit on a board of any size.
namespace mastermind {

class Random;

/// A bit for each color, and one for the blank.
using ColorSet = std::bitset<max_colors + 1>;

/// The draws of one game. They are the same for a seed on every platform. Copies share a sequence.
class Chance {
 public:
  explicit Chance(std::uint64_t seed);

  /// Every secret is equally likely.
  Code secret(const Rules& rules);
  /// A guess without these colors or blanks, unlike every row. Throws Error if there is none.
  Code fresh_guess(const Position& position, ColorSet left_out);

 private:
  std::shared_ptr<Random> random_;
};

std::uint64_t seed_from_entropy();
/// One of many unrelated seeds that follow from one.
std::uint64_t derived_seed(std::uint64_t seed, std::uint64_t stream);

/// A secret that fits the position, and whose reply to the guess leaves the hardest game: the one
/// that needs most guesses in the worst case where that is quick to prove, and else the one with
/// most codes. The seed chooses among the secrets with that reply. The board must be listable, and
/// some secret must fit.
Code hardest_secret(const Position& position, Code guess, std::uint64_t seed,
                    Resources resources = {});

/// Some of the secrets that fit a position.
struct Fitting {
  std::uint64_t count = 0;
  bool is_complete = true;  ///< If not, there may be more.
  std::optional<Code> example;
};

/// Counts up to `most` of them without listing the board's codes, so on any board.
Fitting find_fitting(const Position& position, std::uint64_t most, const Resources& resources = {});

/// One secret that fits, on any board. It is complete only if none does.
Fitting find_any_fitting(const Position& position, const Resources& resources = {});

/// For rows that are too hard to fit all at once: a secret that fits the latest ones. It tries ever
/// fewer, each time for as long as the resources allow, and at last none.
Code fit_latest_rows(const Position& position, const Resources& resources);

}  // namespace mastermind
