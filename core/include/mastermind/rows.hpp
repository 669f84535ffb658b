#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

// The reader of rows as people write them. It throws Error rather than guess at a meaning.
namespace mastermind {

inline constexpr std::size_t max_rows = 10'000;
inline constexpr std::size_t max_history_bytes = 1 << 20;

/// Throws Error past max_rows.
void check_row_count(std::size_t rows);

Row parse_row(const Rules& rules, std::string_view text);

/// The bytes of a file with one row a line. An error names its line.
std::vector<Row> parse_history(const Rules& rules, std::string_view bytes);

}  // namespace mastermind
