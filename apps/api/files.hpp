#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/strategy_file.hpp>

// The files that jobs read and write. For those that are read, `-` is standard input.
namespace mastermind::api {

/// Reads the rows of the history's file, if there is one, and then those of the game.
Reading read_history(const Rules& rules, const std::optional<std::string>& path, TypedGame game);

/// Reads a file of codes, one a line.
Codebook read_codebook(const Rules& rules, const std::string& path,
                       std::vector<std::string>& notes);

/// Reads a strategy. `source` gives the user's position, from the rules that the file states, if
/// any. Throws Error if the user and the file contradict each other, or the game is already won.
StrategyFile load(const std::string& path, const PositionSource& source);

/// Throws Error if an output is also an input or another output, under whatever name.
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
