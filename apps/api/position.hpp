#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>

namespace mastermind::api {

/// Rows as a person gave them.
struct RowsInput {
  std::optional<std::string> history;  ///< A file, or `-` for standard input. Its rows come first.
  std::vector<std::string> rows;
};

/// Adds to `notes` a sentence on anything that it assumed or skipped.
Position read_position(const Rules& rules, const RowsInput& input, std::vector<std::string>& notes);

}  // namespace mastermind::api
