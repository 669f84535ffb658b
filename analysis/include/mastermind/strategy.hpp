#pragma once

#include <cstdint>
#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/reply.hpp>

namespace mastermind {

struct Branch;

/// A guess, and how to go on after each reply that does not win.
struct Strategy {
  Code guess;
  std::vector<Branch> branches;  ///< In ascending order of reply.

  bool operator==(const Strategy& other) const;
};

struct Branch {
  Reply reply;
  Strategy next;

  bool operator==(const Branch& other) const = default;
};

/// How a strategy does against every secret.
struct Cost {
  /// Element i is the number of secrets found on exactly guess i + 1. The last is never 0.
  std::vector<std::int64_t> distribution;

  /// Counts secrets as found on the given guess, from 1.
  void add(int guess, std::int64_t count = 1);

  std::int64_t secrets() const;
  std::int64_t total() const;
  double average() const;
  int worst() const { return static_cast<int>(distribution.size()); }

  bool operator==(const Cost& other) const = default;
};

}  // namespace mastermind
