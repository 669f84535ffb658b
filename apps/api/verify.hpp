#pragma once

#include <mastermind/strategy_file.hpp>

#include "api/job.hpp"

namespace mastermind::api {

/// Reads a strategy's file, or standard input for `-`. `source` gives the user's position, from the
/// rules that the file states, if any. Throws Error if the user and the file contradict each other,
/// or the game is already won.
StrategyFile load(const std::string& path, const PositionSource& source);

struct VerifyRequest {
  StrategyFile file;
};

struct VerifyAnswer : Answer {
  Verdict verdict;
  Code first_guess;

  /// Why the strategy is invalid, if it is.
  std::optional<std::string> fault() const;
};

/// Replays the strategy with these resources. Only a diagnosis uses those of the context.
VerifyAnswer replay(const StrategyFile& file, const Resources& resources, const Context& context);

VerifyAnswer run(const VerifyRequest& request, const Context& context);
Document to_json(const VerifyAnswer& answer);

}  // namespace mastermind::api
