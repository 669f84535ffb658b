#include "api/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {
namespace {

StrategyFormat format_of(const StrategyOutput& output) {
  if (output.format) return *output.format;
  std::string_view path = output.path;
  if (path.ends_with(".gz")) path.remove_suffix(3);
  if (path.ends_with(".paths")) return StrategyFormat::Paths;
  if (path.ends_with(".dot") || path.ends_with(".gv")) return StrategyFormat::Dot;
  if (path.ends_with(".braces")) return StrategyFormat::Braces;
  return StrategyFormat::Json;
}

}  // namespace

Reading read_history(const Rules& rules, const std::optional<std::string>& path, TypedGame game) {
  if (path) {
    game.history = read_file(*path, max_history_bytes);
    game.history_name = quote(*path) + ", ";
  }
  return read_game(rules, game);
}

Codebook read_codebook(const Rules& rules, const std::string& path,
                       std::vector<std::string>& notes) {
  const std::string bytes = read_file(path, max_secrets_bytes);
  try {
    const std::vector<Code> codes = parse_secrets(rules, bytes);
    Codebook codebook(codes);
    if (const std::size_t repeats = codes.size() - codebook.codes().size(); repeats > 0) {
      notes.push_back(fmt::format("{} has {} codes, of which {} differ; each counts once",
                                  quote(path), codes.size(), codes.size() - repeats));
    }
    return codebook;
  } catch (const Error& error) {
    throw error.at(quote(path) + ", ");
  }
}

StrategyFile load(const std::string& path, const PositionSource& source) {
  Position given;
  std::exception_ptr users_fault;  // The reader would blame it on the file.
  const auto settle = [&](const std::optional<Rules>& stated) {
    try {
      given = source(stated);
    } catch (const Error&) {
      users_fault = std::current_exception();
      throw;
    }
    if (stated && rules_to_json(given.rules) != rules_to_json(*stated)) {
      throw Error("the strategy is for " + to_string(*stated) +
                  "; leave out the options that say otherwise");
    }
    return given;
  };
  StrategyFile file;
  try {
    file = path == "-" ? read_strategy(std::cin, settle) : load_strategy(path, settle);
  } catch (const Error& error) {
    if (users_fault) std::rethrow_exception(users_fault);
    throw error.at(path == "-" ? "standard input: " : "");
  }
  if (!given.rows.empty() && given.rows != file.position.rows) {
    throw Error(quote(path) +
                " states the rows that it starts from, and they differ; leave yours out");
  }
  if (given.codebook.is_restricted() && given.codebook != file.position.codebook) {
    throw Error(quote(path) + " states the secrets that it is for, and they differ", {{"secrets"}});
  }
  if (is_won(file.position))
    throw Error("a row has already won; leave it out to replay a strategy");
  file.position.rules.names = given.rules.names;
  return file;
}

void check_distinct(const std::vector<std::string>& inputs,
                    const std::vector<std::string>& outputs) {
  std::vector<std::string> others = inputs;
  for (const std::string& output : outputs) {
    for (const std::string& other : others) {
      if (is_same_file(output, other == "-" ? "/dev/stdin" : other)) {
        throw Error("writing " + quote(output) + " would overwrite " +
                    (other == "-" ? "the file on standard input" : quote(other)) +
                    "; name another file");
      }
    }
    if (output != "-") others.push_back(output);
  }
}

bool is_standard_stream(const std::string& path) {
  return path == "-" ||
         (path != "/dev/null" && (is_at(STDIN_FILENO, path) || is_at(STDOUT_FILENO, path)));
}

void check_output(const std::string& path) {
  if (path == "-") throw Error("standard output holds the report; give the output a file's name");
  check_writable(path);
}

void StrategyOutput::check(const Position& position) const {
  check_format(position.rules, format_of(*this));
  check_output(path);
}

double StrategyOutput::reserve(const Position& position, const Resources& resources) const {
  return resources.seconds ? forecast_save_seconds(path, position, format_of(*this), resources) : 0;
}

void StrategyOutput::write(const Position& position, const Strategy& strategy,
                           const Resources& resources) const {
  save_strategy(path, position, strategy, format_of(*this), resources);
}

}  // namespace mastermind::api
