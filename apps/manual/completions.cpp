#include <fmt/format.h>

#include <map>
#include <sstream>

#include <mastermind/presets.hpp>

#include "cli/text.hpp"
#include "manual/manual.hpp"

namespace mastermind::cli {
namespace {

bool is_path(const std::string& value) {
  return value == "FILE" || value == "DIR";
}

/// The words to offer for a value such as `BOARD` or `N|unlimited`, with spaces between.
std::string choices(const std::string& value) {
  std::string words;
  const auto add = [&](std::string_view word) {
    words.append(words.empty() ? "" : " ").append(word);
  };
  if (value == "BOARD") {
    for (const Preset& preset : presets) add(preset.name);
  }
  std::istringstream parts(value);
  for (std::string part; std::getline(parts, part, '|');) {
    if (!part.empty() && part[0] >= 'a' && part[0] <= 'z') add(part);
  }
  return words;
}

std::string first_operand(const Command& command) {
  return command.operands.empty() ? "" : command.operands.front().name;
}

/// The group of a command with a space after it, such as `puzzle `, or nothing.
std::string group_of(const Command& command) {
  return command.name.substr(0, command.name.find(' ') + 1);
}

/// For the start of the line and for each group, the words that may come next, and their meanings.
std::map<std::string, std::map<std::string, std::string>> menus(
    const std::vector<Command>& commands) {
  std::map<std::string, std::map<std::string, std::string>> result;
  for (const Command& command : commands) {
    const std::string group = group_of(command);
    const std::string word = command.name.substr(group.size());
    result[group][word] = command.summary;
    if (group.empty()) continue;
    std::string& summary = result[""][group.substr(0, group.size() - 1)];
    summary += (summary.empty() ? "Commands: " : " ") + word;
  }
  return result;
}

std::string bash_offer(const std::string& value) {
  return is_path(value) ? "files=yes" : "words=" + quoted_for_shell(choices(value));
}

std::string zsh_offer(const std::string& value) {
  const std::string words = choices(value);
  return quoted_for_shell(fmt::format(":{}:{}", value,
                                      is_path(value)  ? "_files"
                                      : words.empty() ? " "
                                                      : '(' + words + ')'));
}

std::string fish_offer(const std::string& value) {
  return is_path(value) ? "-F" : "-f -a " + quoted_for_shell(choices(value));
}

}  // namespace

std::string bash_completions(const std::vector<Command>& commands) {
  std::string text = R"(# shellcheck shell=bash
_mastermind() {
  local word=${COMP_WORDS[COMP_CWORD]} last=${COMP_WORDS[COMP_CWORD-1]} words='' files=''
  case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)";
  for (const Command& command : commands) {
    text += fmt::format("    '{} '*)\n      case $last,$word in\n", command.name);
    std::string names = "--help";
    for (const Option& option : command.options) {
      names += ' ' + option.name;
      if (option.value.empty()) continue;
      text += fmt::format("        {},*) {} ;;\n", option.name, bash_offer(option.value));
    }
    text += fmt::format("        *,-*) words='{}' ;;\n        *) {} ;;\n      esac ;;\n", names,
                        bash_offer(first_operand(command)));
  }
  for (const auto& [group, menu] : menus(commands)) {
    std::string words = group.empty() ? "--help --version" : "--help";
    for (const auto& [word, summary] : menu) words += ' ' + word;
    text += fmt::format("    '{}') words='{}' ;;\n", group.empty() ? " " : group, words);
  }
  return text + R"bash(  esac
  read -ra COMPREPLY <<<"$(compgen -W "$words" -- "$word" | tr '\n' ' ')"
  # The shell's own completion of paths is the fallback, and only paths should get it.
  if [[ -z $files ]]; then compopt +o default 2>/dev/null || true; fi
}
complete -o default -F _mastermind mastermind
)bash";
}

std::string zsh_completions(const std::vector<Command>& commands) {
  std::string text = "#compdef mastermind\nlocal -a menu\ncase \"${words[2,CURRENT-1]} \" in\n";
  for (const Command& command : commands) {
    text +=
        fmt::format("  '{0} '*)\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments --help",
                    command.name, group_of(command).empty() ? 1 : 2);
    for (const Option& option : command.options) {
      text +=
          fmt::format(" \\\n      {}'['{}']'{}", option.name, quoted_for_shell(option.help, "[]\\"),
                      option.value.empty() ? "" : zsh_offer(option.value));
    }
    for (const Operand& operand : command.operands) {
      text += fmt::format(" \\\n      {}{}", operand.count == Operand::Count::Any ? "'*'" : "",
                          zsh_offer(operand.name));
    }
    text += " ;;\n";
  }
  for (const auto& [group, menu] : menus(commands)) {
    text += fmt::format("  '{}')\n    menu=(\n", group.empty() ? " " : group);
    for (const auto& [word, summary] : menu) {
      text += fmt::format("      {}:{}\n", word, quoted_for_shell(summary));
    }
    text += "    )\n    _describe command menu ;;\n";
  }
  return text + "esac\n";
}

std::string fish_completions(const std::vector<Command>& commands) {
  std::string text =
      R"(# Whether the words between the program's name and the cursor match a pattern.
function __mastermind_at
    string match -q -- $argv[1] (string join ' ' -- (commandline -opc)[2..] '' | string collect -a)
end
complete -c mastermind -f
complete -c mastermind -l help -d 'Show help and examples'
complete -c mastermind -n '__mastermind_at ""' -l version -d 'Show the version and the kernel'
)";
  const auto line = [&](const std::string& pattern, const std::string& rest) {
    text += fmt::format("complete -c mastermind -n '__mastermind_at \"{}\"' {}\n", pattern, rest);
  };
  for (const auto& [group, menu] : menus(commands)) {
    for (const auto& [word, summary] : menu) {
      line(group, fmt::format("-a {} -d {}", word, quoted_for_shell(summary, "\\")));
    }
  }
  for (const Command& command : commands) {
    line(command.name + " *", fish_offer(first_operand(command)));
    for (const Option& option : command.options) {
      line(command.name + " *",
           fmt::format("-l {} -d {}{}", option.name.substr(2), quoted_for_shell(option.help, "\\"),
                       option.value.empty() ? "" : " -r " + fish_offer(option.value)));
    }
  }
  return text;
}

}  // namespace mastermind::cli
