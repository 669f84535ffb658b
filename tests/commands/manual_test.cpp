#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "commands.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::HasSubstr;

/// What bash offers at the end of the line, with a space on each side of every word.
std::string completed(const Scratch& manual, const std::string& line) {
  return shell(
             "source " + manual.path("mastermind.bash") + "; COMP_WORDS=(mastermind " + line +
             ")\nCOMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mastermind; echo -n \" ${COMPREPLY[*]} \"")
      .out;
}

TEST(Manual, HasEveryOptionOfEveryCommand) {
  const Scratch manual;
  ASSERT_EQ(shell("mastermind_manual " + manual.path("")).status, 0);
  const std::string page = shell(R"(sed 's/\\-/-/g')", manual.read("mastermind.1")).out;
  for (const cli::Command& command : cli::all_commands()) {
    const std::size_t start = page.find(".SS \\&" + command.name);
    const std::string section = page.substr(start, page.find(".RE", start) - start);
    const std::string offered = completed(manual, command.name + " --");
    for (const cli::Option& option : command.options) {
      EXPECT_THAT(section, HasSubstr(option.name));
      EXPECT_THAT(offered, HasSubstr(' ' + option.name + ' '));
      EXPECT_THAT(manual.read("_mastermind"), HasSubstr(option.name + "'['"));
      EXPECT_THAT(manual.read("mastermind.fish"),
                  HasSubstr('"' + command.name + " *\"' -l " + option.name.substr(2) + ' '));
    }
  }
}

TEST(Manual, BashCompletesCommandsChoicesAndBoards) {
  const Scratch manual;
  ASSERT_EQ(shell("mastermind_manual " + manual.path("")).status, 0);
  EXPECT_EQ(completed(manual, "ver"), " verify ");
  EXPECT_EQ(completed(manual, "verify x --repeats ''"), " all guesses none ");
  EXPECT_EQ(completed(manual, "verify x --board b"), " beginner bulls-and-cows ");
  EXPECT_EQ(completed(manual, "verify x --threads ''"), "  ");
}

TEST(Manual, EveryExampleInTheHelpIsValidUsage) {
  const std::vector<cli::Command> commands = cli::all_commands();
  for (const cli::Command& command : commands) {
    ASSERT_FALSE(command.examples.empty()) << command.name;
    for (const std::string& example : command.examples) {
      const std::size_t start = example.find("mastermind ") + 11;
      const std::string typed = example.substr(start, example.find_first_of("|<>", start) - start);
      std::istringstream lines(shell("printf '%s\\n' " + typed).out);
      std::vector<std::string> words;
      for (std::string word; std::getline(lines, word);) words.push_back(word);
      EXPECT_NO_THROW(cli::parse_command_line(commands, words)) << example;
    }
  }
}

}  // namespace
}  // namespace mastermind::testing
