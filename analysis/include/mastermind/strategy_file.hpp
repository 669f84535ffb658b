#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include <mastermind/position.hpp>
#include <mastermind/strategy.hpp>
#include <mastermind/verify.hpp>

// Strategies as files. Every function throws Error on a bad file or a limit.
namespace mastermind {

enum class StrategyFormat { Json, Paths, Dot, Braces };

/// Throws Error if the format cannot spell games under these rules.
void check_format(const Rules& rules, StrategyFormat format);

/// The JSON object that states the rules, in a strategy file and in every answer.
std::string rules_to_json(const Rules& rules);

void write_strategy(std::ostream& out, const Position& position, const Strategy& strategy,
                    StrategyFormat format = StrategyFormat::Json);

/// Replaces the file in one step, compressed if the path ends in `.gz`. The bytes hold no date.
void save_strategy(const std::string& path, const Position& position, const Strategy& strategy,
                   StrategyFormat format = StrategyFormat::Json, const Resources& resources = {});

/// Roughly how long save_strategy() will take for a strategy from this position. It errs long.
double forecast_save_seconds(const std::string& path, const Position& position,
                             StrategyFormat format, const Resources& resources = {});

struct StrategyFile {
  Position position;
  Strategy strategy;
  /// A paths file says more than a tree can hold: it gives each secret's whole game. This is a
  /// secret whose line is missing, false or at odds with another. The tree may then be partial.
  std::optional<LostSecret> misplayed;
};

/// Supplies what a file does not say. It is called once, with the file's rules if it has any, and
/// returns the rules to read it by and the rows to assume if it states none.
using PositionSource = std::function<Position(const std::optional<Rules>& stated)>;

/// Reads json, paths or braces, plain or gzipped, and tells them apart by content.
StrategyFile read_strategy(std::istream& in, const PositionSource& source = {});

/// As read_strategy(), from a file, which errors then name.
StrategyFile load_strategy(const std::string& path, const PositionSource& source = {});

/// The verdict on the file's strategy, which a misplayed secret also makes invalid.
Verdict verify(const StrategyFile& file, const Resources& resources = {});

}  // namespace mastermind
