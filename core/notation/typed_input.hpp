#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/rows.hpp>

// The entries to the reader of rows that are not part of the public interface.
namespace mastermind::notation {

inline constexpr std::size_t max_history_bytes = 1 << 20;
inline constexpr std::size_t max_rows = 10'000;

/// Throws Error past max_rows.
void check_row_count(std::size_t rows);

/// One row from each text. An error names its row, counting from `first_number`.
std::vector<Row> parse_rows(const Rules& rules, std::span<const std::string> texts,
                            std::size_t first_number);

}  // namespace mastermind::notation
