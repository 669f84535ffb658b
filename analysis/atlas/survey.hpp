#pragma once

#include <functional>
#include <optional>
#include <string>

#include <mastermind/solve.hpp>

#include "analysis/atlas/folder.hpp"

namespace mastermind::atlas {

struct SurveyOptions {
  std::optional<Objective> objective;  ///< The only one to search for. By default, both.
  /// Play the lookahead at this effort, outside the time limit. By default, at what the limit
  /// allows.
  std::optional<int> effort;
  /// Have this checker prove the lower bounds that it has not accepted yet, outside the time limit.
  std::optional<std::string> checker;
  /// Told what is being done, and how much of it is if that is known, from one thread at a time.
  std::function<void(const std::string& task, std::optional<double> share_done)> on_progress;
  /// Told why a task could not be done.
  std::function<void(const std::string& reason)> on_refusal;
};

/// Narrows the bounds of one board within the time limit, which must be set, and records each
/// finding as it is made. It searches nothing if they are proven. It returns what it found itself.
Entry survey(Folder& folder, const Subject& subject, const SurveyOptions& options,
             const Resources& resources);

}  // namespace mastermind::atlas
