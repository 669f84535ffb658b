#include "cli/position.hpp"

#include <sstream>

#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>

#include "api/position.hpp"

namespace mastermind::cli {

Operand board_operand() {
  return {"BOARD", "PEGSxCOLORS, such as 4x6, or " + preset_names()};
}

std::vector<Option> rule_options() {
  return {
      {"--repeats", "all|guesses|none", "Where a color may repeat (default all)"},
      {"--blanks", "", "Let a guess leave holes empty, written _"},
      {"--feedback", "counts|positional|exact", "What a reply tells (default counts)"},
      {"--symbols", "TEXT", "One letter or digit for each color, lowest first"},
      {"--names", "LIST", "A word for each color, lowest first, between commas"},
  };
}

Rules apply_rule_options(Rules rules, const Arguments& arguments) {
  if (const auto text = arguments.text("--repeats")) rules.repeats = parse_repeats(*text);
  if (const auto text = arguments.text("--feedback")) rules.feedback = parse_feedback(*text);
  if (const auto text = arguments.text("--symbols")) {
    if (text->empty()) throw Error("--symbols is empty; give one letter or digit for each color");
    rules.symbols = *text;
  }
  if (const auto text = arguments.text("--names")) {
    rules.names.clear();
    std::istringstream list(*text);
    for (std::string name; std::getline(list, name, ',');) rules.names.push_back(name);
  }
  if (arguments.has("--blanks")) rules.blanks = true;
  return rules;
}

Rules read_rules(Call& call) {
  Rules rules = apply_rule_options(parse_board(call.text("BOARD").value_or("")), call);
  check_rules(rules);
  return rules;
}

Operand rows_operand() {
  return {"ROW", "A guess and its reply, such as 1122=1/0", Operand::Count::Any};
}

std::vector<Option> row_options() {
  return {
      {"--history", "FILE", "Read rows from a file, one a line (- is standard input)", Use::Reads}};
}

Position read_rows(const Rules& rules, Call& call) {
  return api::read_position(rules, {call.text("--history"), call.list("ROW")}, call.notes);
}

Position read_position(Call& call, void (*check)(const Rules&)) {
  const Rules rules = read_rules(call);
  check(rules);
  return read_rows(rules, call);
}

}  // namespace mastermind::cli
