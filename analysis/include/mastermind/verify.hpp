#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>
#include <mastermind/strategy.hpp>

namespace mastermind {

/// A secret that a strategy does not find.
struct LostSecret {
  Code secret;
  std::string reason;  ///< Where the strategy fails it, in words.
};

struct Verdict {
  std::int64_t secrets = 0;        ///< How many fit the position.
  std::optional<LostSecret> lost;  ///< The lowest one.
  Cost cost;                       ///< Empty if a secret is lost.

  bool valid() const { return secrets > 0 && !lost; }
};

/// Plays the strategy against every secret, on one thread, with a scorer that the rest of the
/// library does not use. That shows what the strategy costs, not that no other costs less. Throws
/// Error if the board is past a limit, or the replay is interrupted or runs out of time.
Verdict verify(const Position& position, const Strategy& strategy, const Resources& resources = {});

}  // namespace mastermind
