#include "api/input.hpp"

#include <fmt/format.h>

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {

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

}  // namespace mastermind::api
