#include <gtest/gtest.h>

#include <fstream>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

std::string without_times(const std::string& text) {
  return shell("grep -v '^Time '", text).out;
}

// In the README a line that starts with "$ " is a command, and the rest of its block is its output.
TEST(Readme, ShowsWhatItsCommandsPrint) {
  std::ifstream readme(source_path("README.md"));
  std::vector<std::pair<std::string, std::string>> shown;
  bool in_output = false;
  for (std::string line; std::getline(readme, line);) {
    if (line.starts_with("$ ")) {
      shown.emplace_back(line.substr(line.find(' ', 2)), "");
    } else if (in_output && !line.starts_with("```")) {
      shown.back().second += line + '\n';
    }
    in_output = line.starts_with("$ ") || (in_output && !line.starts_with("```"));
  }
  ASSERT_GE(shown.size(), 2U);
  for (const auto& [arguments, output] : shown) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_EQ(without_times(outcome.out), without_times(output)) << arguments;
  }
}

}  // namespace
}  // namespace mastermind::testing
