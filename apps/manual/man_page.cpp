#include <fmt/format.h>

#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>

#include "manual/manual.hpp"

namespace mastermind::cli {
namespace {

/// Text as roff shows it literally, even at the start of a line.
std::string roff(std::string_view text) {
  std::string result = "\\&";
  for (const char c : text) {
    result += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return result;
}

std::string entry(std::string_view name, std::string_view value, std::string_view help) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(name), roff(value), roff(help));
}

std::string usage(const Command& command) {
  std::string text = command.name;
  for (const Operand& operand : command.operands) {
    text += operand.count == Operand::Count::One        ? " " + operand.name
            : operand.count == Operand::Count::Optional ? " [" + operand.name + "]"
                                                        : " [" + operand.name + "...]";
  }
  return text;
}

std::string section(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", roff(usage(command)), roff(command.summary));
  for (const Operand& operand : command.operands) text += entry(operand.name, "", operand.help);
  for (const Option& option : command.options)
    text += entry(option.name, option.value, option.help);
  text += ".PP\nExamples:\n.RS\n.nf\n";
  for (const std::string& example : command.examples) text += roff(example) + '\n';
  return text + ".fi\n.RE\n";
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
  std::string text = R"(.TH MASTERMIND 1 "" "mastermind )" MASTERMIND_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
mastermind \- prove, evaluate and play strategies for the game of Mastermind
.SH SYNOPSIS
.nf
)";
  for (const Command& command : commands) {
    text += fmt::format("\\fBmastermind\\fR {} [OPTION...]\n", roff(usage(command)));
  }
  text += R"(\fBmastermind\fR \-\-help | \-\-version
.fi
.SH DESCRIPTION
A row is a guess and its reply.
The row 1122=1/0 says that the guess 1122 drew one black mark, for a peg of the right color in the
right place, and no white mark, for a peg of the right color in the wrong place.
.PP
A board is PEGSxCOLORS, such as 4x6, or one of these:
)";
  for (const Preset& preset : presets) {
    text += entry(preset.name, "", to_string(preset.rules()));
  }
  text += ".SH COMMANDS\n";
  for (const Command& command : commands) text += section(command);
  return text + ".SH EXIT STATUS\n" +
         entry("0", "", "Answered. A run that ends at its time limit answers with what it has.") +
         entry("1", "", "The answer is no, as when no code fits or a strategy is invalid.") +
         entry("2", "", "Bad usage, bad input, an unwritable output, or a limit.") +
         entry("130", "", "Interrupted, after saving what there was to save.") +
         ".SH ENVIRONMENT\n" + entry("NO_COLOR", "", "If it is not empty, no color is used.") +
         ".SH SEE ALSO\nThe full manual is installed in share/doc/mastermind.\n";
}

}  // namespace mastermind::cli
