#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

namespace mastermind::testing {

using TextCases = std::vector<std::pair<std::string, std::string>>;

inline std::string with_mends(std::string text, const std::vector<Mend>& mends) {
  for (const Mend& mend : mends) text += " --" + mend.setting + " " + mend.value.value_or("");
  return text;
}

/// The rows of a file in the project's spelling, or the message that refuses it.
inline std::string history(const std::string& bytes, const Rules& rules = {},
                           std::optional<Replies> replies = {}) {
  try {
    std::string text;
    const Reading reading = read_game(rules, {.history = bytes, .replies = replies});
    for (const Row& row : reading.rows) text += to_string(rules, row) + ' ';
    return text;
  } catch (const Error& error) {
    return with_mends(std::string("error: ") + error.what(), error.mends());
  }
}

inline void expect_files(const Rules& rules, const TextCases& cases) {
  for (const auto& [bytes, rows] : cases) EXPECT_EQ(history(bytes, rules), rows + ' ') << bytes;
}

/// Each is one row, in a file and by itself.
inline void expect_rows(const Rules& rules, const TextCases& cases) {
  expect_files(rules, cases);
  for (const auto& [typed, row] : cases) {
    EXPECT_EQ(to_string(rules, parse_row(rules, typed)), row) << typed;
  }
}

inline void expect_refusals(const Rules& rules, const TextCases& cases) {
  using ::testing::HasSubstr;
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(history(bytes, rules), ::testing::AllOf(HasSubstr("error: "), HasSubstr(cause)))
        << bytes;
  }
}

}  // namespace mastermind::testing
