#include "api/secrets.hpp"

#include <fmt/format.h>

#include <mastermind/error.hpp>
#include <mastermind/rows.hpp>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {

Codebook read_codebook(const Rules& rules, const std::string& path,
                       std::vector<std::string>& notes) {
  const std::string bytes = read_file(path, 16 << 20);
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
