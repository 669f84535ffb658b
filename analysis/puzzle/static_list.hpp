#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <mastermind/kernel.hpp>
#include <mastermind/reply.hpp>

#include "analysis/partition/splitter.hpp"
#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

// The parts of the search for a list of guesses that tells every secret apart.
namespace mastermind::puzzle {

/// The secrets that some guesses fail to tell apart, class after class. A secret that is alone in
/// its class is left out.
struct Partition {
  std::vector<Code> codes;
  std::vector<std::uint32_t> ends;  ///< Where each class ends.

  bool empty() const { return ends.empty(); }
  std::uint32_t largest() const;
  /// About this many of the codes, in such a way that classes stay large enough to judge by.
  Partition sample(std::size_t size, Random& random) const;
  /// Whole classes, drawn at random until they hold this many codes.
  Partition some_classes(std::size_t size, Random& random) const;
};

/// Scores guesses against partitions. Each thread needs its own.
class Refiner {
 public:
  Refiner(const Rules& rules, Kernel kernel);

  Partition split(const Partition& partition, Code guess);

  /// Leaves out most of the secrets that the guesses would tell from all others of their class, and
  /// no other secret. That is one pass, where splitting by each guess is many. It suits large
  /// classes.
  Partition sift(const Partition& partition, std::span<const Code> guesses);

  /// For each guess, the pairs of secrets that it would leave in one class.
  void count_pairs(const Partition& partition, std::span<const Code> guesses,
                   std::span<std::int64_t> pairs);

 private:
  /// How many codes to load at a time, so that their transposed form stays in the cache.
  static constexpr std::size_t piece = 4096;

  /// For each code, a hash of its replies to the guesses.
  std::vector<std::uint32_t> hash_replies(std::span<const Code> codes,
                                          std::span<const Code> guesses);

  Splitter splitter_;
  std::vector<std::uint16_t> labels_;
  std::vector<std::uint32_t> tally_;  ///< By label. It is all zeros between classes.
};

// The two ends of that search.

/// A list that always works, at most pegs * (colors - 1) + 1 long, made without listing any codes.
std::vector<Code> spanning_guesses(const Rules& rules);

struct Exhaustion {
  std::optional<std::vector<Code>> guesses;  ///< A list that works.
  bool is_refuted = false;                   ///< It is proven that there is none.
};

/// Tries every list of up to this length, until it has scored about `effort` secrets.
Exhaustion try_every_list(const Rules& rules, const Partition& secrets, int length,
                          std::int64_t effort, const Deadline& deadline);

}  // namespace mastermind::puzzle
