#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include <mastermind/error.hpp>
#include <mastermind/kernel.hpp>

#include "cli/program.hpp"

namespace mastermind::cli {
namespace {

/// CLI11 splits a word in square brackets at its commas. It leaves one that ends in this alone.
constexpr char bracket_guard = '\0';

/// Whether an error may advise another value of the option, to be pasted after the one given.
bool is_advised(const std::string& name) {
  return name == "--repeats" || name == "--feedback" || name == "--symbols" || name == "--names" ||
         name == "--replies";
}

void describe(CLI::App& app, const Command& command) {
  for (const Operand& operand : command.operands) {
    CLI::Option* added = app.add_option(operand.name)->description(operand.help);
    added->required(operand.count == Operand::Count::One);
    if (operand.count == Operand::Count::Any) added->expected(0, -1)->allow_extra_args();
  }
  for (const Option& option : command.options) {
    CLI::Option* added = option.value.empty()
                             ? app.add_flag(option.name)->disable_flag_override()
                             : app.add_option(option.name)->type_name(option.value);
    added->description(option.help);
    if (is_advised(option.name)) added->take_last();
  }
  std::string footer = "Examples:";
  for (const std::string& example : command.examples) footer += "\n  " + example;
  app.footer(footer);
}

/// Adds each command under its group, if it has one. Options take long to add, so only a command
/// that is among the words gets its own.
std::map<const CLI::App*, const Command*> add_commands(CLI::App& app,
                                                       const std::vector<Command>& commands,
                                                       const std::vector<std::string>& words) {
  std::map<const CLI::App*, const Command*> added;
  std::map<std::string, CLI::App*> groups;
  for (const Command& command : commands) {
    const std::size_t space = command.name.find(' ');
    const std::string word = command.name.substr(space + 1);
    CLI::App* parent = &app;
    if (space != std::string::npos) {
      const std::string group = command.name.substr(0, space);
      if (!groups.contains(group)) groups[group] = app.add_subcommand(group, "Commands:");
      parent = groups[group];
      parent->description(parent->get_description() + " " + word);
    }
    CLI::App* subcommand = parent->add_subcommand(word, command.summary);
    if (std::ranges::count(words, word) > 0) describe(*subcommand, command);
    added[subcommand] = &command;
  }
  return added;
}

Arguments collect(const CLI::App& app) {
  Arguments arguments;
  for (const CLI::Option* option : app.get_options()) {
    std::vector<std::string> values = option->results();
    for (std::string& value : values) std::erase(value, bracket_guard);
    if (!values.empty()) arguments.set(option->get_name(), std::move(values));
  }
  return arguments;
}

}  // namespace

std::optional<Invocation> parse_command_line(const std::vector<Command>& commands,
                                             const std::vector<std::string>& words) {
  CLI::App app("Proves, evaluates and plays strategies for the game of Mastermind.", "mastermind");
  app.set_version_flag("--version", fmt::format("mastermind {} (kernel {})", MASTERMIND_VERSION,
                                                to_string(resolve(Kernel::Auto))));
  app.require_subcommand(0, 1);
  app.allow_extras();
  const auto added = add_commands(app, commands, words);
  app.footer(
      "Examples:\n  mastermind solve classic\n  mastermind hint 4x6 1122=1/0\n"
      "  mastermind solve --help");

  const CLI::App* chosen = &app;
  std::string name = "mastermind";
  const auto descend = [&] {
    while (!chosen->get_subcommands().empty()) {
      chosen = chosen->get_subcommands().front();
      name += " " + chosen->get_name();
    }
  };
  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    if (word.starts_with('[')) word += bracket_guard;
  }
  try {
    app.parse(std::move(reversed));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return {};
  } catch (const CLI::ParseError& error) {
    descend();
    const std::string message = quote(error.what());
    throw Error(fmt::format("{}; see '{} --help'", message.substr(1, message.size() - 2), name));
  }
  descend();
  if (const auto extras = app.remaining(true); !extras.empty()) {
    throw Error(fmt::format("{} was not expected; see '{} --help'", quote(extras.front()), name));
  }
  if (!added.contains(chosen)) throw Error(fmt::format("name a command; see '{} --help'", name));
  return Invocation{added.at(chosen), collect(*chosen)};
}

}  // namespace mastermind::cli
