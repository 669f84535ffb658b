#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/rows.hpp>

namespace mastermind::api {

/// Rows as a person gave them.
struct RowsInput {
  std::optional<std::string> history;  ///< A file, or `-` for standard input. Its rows come first.
  std::vector<std::string> rows;
  std::optional<Replies> replies;
};

/// Adds to `notes` anything that it assumed or skipped.
Position read_position(const Rules& rules, const RowsInput& input, std::vector<Note>& notes);

}  // namespace mastermind::api
