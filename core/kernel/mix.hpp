#pragma once

#include <cstdint>

// Two unrelated hashes of a 64-bit number. Checkpoints and certificates hold their values. They are
// always inlined, for the reason in forms.hpp.
namespace mastermind::kernel {

[[gnu::always_inline]] constexpr std::uint64_t mix(std::uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 32) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 29) * 0x94d049bb133111eb;
  return x ^ x >> 32;
}

[[gnu::always_inline]] constexpr std::uint64_t other_mix(std::uint64_t x) {
  x = (x ^ x >> 33 ^ 0x2545f4914f6cdd1d) * 0xff51afd7ed558ccd;
  x = (x ^ x >> 33) * 0xc4ceb9fe1a85ec53;
  return x ^ x >> 33;
}

}  // namespace mastermind::kernel
