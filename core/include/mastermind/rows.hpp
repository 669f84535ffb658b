#pragma once

#include <string_view>
#include <vector>

#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

// The reader of rows as people write them. It throws Error rather than guess at a meaning.
namespace mastermind {

Row parse_row(const Rules& rules, std::string_view text);

/// The bytes of a file with one row a line. An error names its line.
std::vector<Row> parse_history(const Rules& rules, std::string_view bytes);

}  // namespace mastermind
