#include "apps/cli/strategy_output.hpp"

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::cli {
namespace {

StrategyFormat format_of_path(std::string_view path) {
  if (path.ends_with(".gz")) path.remove_suffix(3);
  if (path.ends_with(".paths")) return StrategyFormat::Paths;
  if (path.ends_with(".dot") || path.ends_with(".gv")) return StrategyFormat::Dot;
  if (path.ends_with(".braces")) return StrategyFormat::Braces;
  return StrategyFormat::Json;
}

}  // namespace

std::vector<Option> strategy_output_options() {
  return {
      {"--output", "FILE", "Write the strategy there, gzipped if the name ends in .gz"},
      {"--format", "json|paths|dot|braces", "Its format (default by the file's name, else json)"},
  };
}

std::optional<StrategyOutput> read_strategy_output(const Rules& rules, const Arguments& arguments) {
  const auto chosen = arguments.choice("--format", {"json", "paths", "dot", "braces"});
  const auto path = arguments.text("--output");
  if (!path && chosen) throw Error("--format says how to write a file; add --output FILE");
  if (!path) return {};
  if (*path == "-") throw Error("standard output holds the report; give --output a file's name");
  const auto format = chosen ? static_cast<StrategyFormat>(*chosen) : format_of_path(*path);
  check_format(rules, format);
  check_writable(*path);
  return StrategyOutput{*path, format};
}

void write_strategy_output(const std::optional<StrategyOutput>& output, const Position& position,
                           const Strategy& strategy) {
  if (output) save_strategy(output->path, position, strategy, output->format);
}

}  // namespace mastermind::cli
