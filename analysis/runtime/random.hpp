#pragma once

#include <cstdint>
#include <utility>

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

  /// A one-to-one scramble of the bits.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

 private:
  std::uint64_t state_;
};

}  // namespace mastermind
