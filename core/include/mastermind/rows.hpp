#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

// The reader of rows as people write them. It throws Error rather than guess at a meaning.
namespace mastermind {

/// A guess and then its reply, after an optional row number such as `3.`. The guess may be `1122`,
/// `1 1 2 2` or `red red green green`, and the reply `2/1`, `21`, `2A1B`, `BBW` or `2 black, 1
/// white`.
Row parse_row(const Rules& rules, std::string_view text);

/// The bytes, up to 1 MiB, of a file with one row a line, up to 10,000, in UTF-8 or UTF-16, with
/// any comments, title and header. An error names its line.
std::vector<Row> parse_history(const Rules& rules, std::string_view bytes);

inline constexpr std::size_t max_secrets_bytes = 16 << 20;

/// The bytes of a file with one secret a line, with any comments and header, in the file's order.
/// An error names its line, and an empty list is one.
std::vector<Code> parse_secrets(const Rules& rules, std::string_view bytes);

/// A legal guess alone: `1122`, `1 1 2 2` or `red red green green`.
Code parse_typed_guess(const Rules& rules, std::string_view text);

/// A reply alone: `2/1`, `21`, `2A1B`, `BBW` or `2 black, 1 white`, as the feedback allows.
Reply parse_typed_reply(const Rules& rules, std::string_view text);

}  // namespace mastermind
