#pragma once

#include <mastermind/strategy_file.hpp>

#include "api/job.hpp"

namespace mastermind::api {

/// A strategy's file, and what the user says about it.
struct StrategyInput {
  std::string path;  ///< `-` is standard input.
  /// Gives the user's position, from the rules that the file states, if any.
  PositionSource position;
};

/// Throws Error if the user and the file contradict each other, or the game is already won.
StrategyFile load(const StrategyInput& input);

struct VerifyRequest {
  StrategyFile file;
};

struct VerifyAnswer : Answer {
  Verdict verdict;
  Code first_guess;

  /// Why the strategy is invalid, if it is.
  std::optional<std::string> fault() const;
};

VerifyAnswer run(const VerifyRequest& request, const Context& context);
Document to_json(const VerifyAnswer& answer);

}  // namespace mastermind::api
