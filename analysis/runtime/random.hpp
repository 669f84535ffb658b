#pragma once

#include <cstdint>
#include <utility>

#include <mastermind/rules.hpp>

namespace mastermind {

/// SplitMix64. Unlike the standard distributions and std::shuffle, it gives the same numbers for a
/// seed on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many unrelated sequences for the same seed, so that parallel tasks need share none.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform in 0..bound-1. The bound must be positive.
  template <typename Integer>
  Integer below(Integer bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    while (true) {
      const std::uint64_t draw = next();
      const std::uint64_t value = draw % range;
      // The last run of `range` numbers is cut short by the end of the type, and would be biased.
      if (draw - value <= -range) return static_cast<Integer>(value);
    }
  }

  template <typename List>
  void shuffle(List& list) {
    for (auto size = list.size(); size > 1; --size) std::swap(list[size - 1], list[below(size)]);
  }

  /// Every secret is equally likely.
  Code secret(const Rules& rules) { return code(rules, rules.repeats == Repeats::All, false); }
  /// Any legal guess may come.
  Code guess(const Rules& rules) {
    return code(rules, rules.repeats != Repeats::None, rules.blanks);
  }

  /// A one-to-one scramble of the bits.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

 private:
  Code code(const Rules& rules, bool repeats, bool blanks) {
    Code drawn;
    unsigned used = 0;
    for (int peg = 0; peg < rules.pegs;) {
      const int color = below(rules.colors + (blanks ? 1 : 0));
      if (!repeats && (used >> color & 1) != 0) continue;
      if (color < rules.colors) used |= 1U << color;
      drawn = drawn.with(peg++, color < rules.colors ? color : blank);
    }
    return drawn;
  }

  std::uint64_t state_;
};

}  // namespace mastermind
