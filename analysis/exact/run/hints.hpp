#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "analysis/exact/subset.hpp"

namespace mastermind::exact {

/// Tells the checker how far a set's bound can be raised. The checker trusts none of it.
struct Hint {
  std::uint64_t fingerprint;
  Total lower;
};

/// A hash that all relabelings of a set share. It is part of the certificates' format.
std::uint64_t fingerprint_of(const Game& game, std::span<const Code> codes, int left);

/// Twelve bytes for each hint: its fingerprint and then its bound, lowest byte first.
std::string to_bytes(std::span<const Hint> hints);

/// The hints of one search, which any thread may add to.
class Hints {
 public:
  void add(Hint hint);
  /// Adds what to_bytes() wrote.
  void add(std::string_view bytes);

  /// The hints in the order they came, from the `first` on.
  std::vector<Hint> from(std::size_t first) const;

 private:
  mutable std::mutex mutex_;
  std::vector<Hint> list_;
};

}  // namespace mastermind::exact
