#pragma once

#include <cstddef>
#include <span>
#include <string>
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

/// A legal guess alone: `1122`, `1 1 2 2` or `red red green green`.
Code parse_typed_guess(const Rules& rules, std::string_view text);

/// A reply alone: `2/1`, `21`, `2A1B`, `BBW` or `2 black, 1 white`, as the feedback allows.
Reply parse_typed_reply(const Rules& rules, std::string_view text);

/// A guess and then its reply, after an optional row number such as `3.`.
Row parse_row(const Rules& rules, std::string_view text);

/// One row from each text. An error names its row, counting from `first_number`.
std::vector<Row> parse_rows(const Rules& rules, std::span<const std::string> texts,
                            std::size_t first_number = 1);

/// The bytes of a file with one row a line, in UTF-8 or UTF-16, with any comments, title and
/// header. An error names its line.
std::vector<Row> parse_history(const Rules& rules, std::string_view bytes);

}  // namespace mastermind
