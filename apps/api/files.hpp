#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/strategy_file.hpp>

#include "api/job.hpp"

// The files that jobs write.
namespace mastermind::api {

/// Throws Error if an output is also an input or another output, under whatever name. An input `-`
/// is standard input.
void check_distinct(const std::vector<std::string>& inputs,
                    const std::vector<std::string>& outputs);

/// Whether the path is `-`, or another name for standard input or output.
bool is_standard_stream(const std::string& path);

/// Throws Error unless the file can be written. Call it before the work.
void check_output(const std::string& path);

struct StrategyOutput {
  std::string path;
  std::optional<StrategyFormat> format;  ///< By default as the path ends, or else json.

  /// As check_output(), and the format suits the position.
  void check(const Position& position) const;
  /// The seconds of the time limit to keep for write(), which is none if there is no limit.
  double reserve(const Position& position, const Resources& resources) const;
  void write(const Position& position, const Strategy& strategy,
             const Resources& resources = {}) const;
};

}  // namespace mastermind::api
