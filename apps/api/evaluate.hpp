#pragma once

#include <mastermind/evaluate.hpp>

#include "api/files.hpp"

namespace mastermind::api {

struct EvaluateRequest {
  Position position;
  std::vector<Heuristic> heuristics;
  EvaluateOptions options;  ///< Its `keep_strategy` and `on_progress` are not used.
  std::optional<StrategyOutput> output;
  std::function<void(const Heuristic&, double share_done)> on_progress;
  std::optional<std::string> plot;  ///< The file for an SVG of the distributions.
};

struct Played {
  std::string name;
  Evaluation evaluation;
  double seconds = 0;
};

struct EvaluateAnswer : Answer {
  EvaluateOptions options;
  std::int64_t secrets = 0;
  std::vector<Played> results;  ///< Those that finished: all, unless the job was interrupted.

  /// The most guesses that any of them takes.
  int worst() const;
};

/// As in `expected-size`. A caller's own function is `custom`.
std::string name_of(const Heuristic& heuristic);

EvaluateAnswer run(const EvaluateRequest& request, const Context& context);
Document to_json(const EvaluateAnswer& answer);
void write_csv(std::ostream& out, const EvaluateAnswer& answer);
void write_plot(std::ostream& out, const EvaluateAnswer& answer);

}  // namespace mastermind::api
