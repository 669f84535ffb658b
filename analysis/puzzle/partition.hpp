#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/kernel.hpp>
#include <mastermind/reply.hpp>

#include "analysis/runtime/random.hpp"
#include "core/kernel/planes.hpp"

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
};

/// No guess has more different replies than this.
int most_replies(const Rules& rules);

/// Scores guesses against partitions. Each thread needs its own.
class Splitter {
 public:
  Splitter(const Rules& rules, Kernel kernel);

  Partition split(const Partition& partition, Code guess);

  /// For each guess, the pairs of secrets that it would leave in one class.
  void count_pairs(const Partition& partition, std::span<const Code> guesses,
                   std::span<std::int64_t> pairs);

 private:
  void load(std::span<const Code> codes);
  /// Writes a number for the reply of each code that was loaded.
  void score_loaded(Code guess, std::uint16_t* replies);

  const Rules& rules_;
  const kernel::Kernels& kernels_;
  std::span<const Code> loaded_;
  kernel::PlaneBuffer planes_;
  std::vector<std::uint8_t> numbers_;
  std::vector<std::uint16_t> replies_;
  std::vector<std::uint32_t> tally_;  ///< By reply. It is all zeros between classes.
};

}  // namespace mastermind::puzzle
