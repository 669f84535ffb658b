#include <algorithm>

#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>
#include <mastermind/puzzle.hpp>
#include <mastermind/rows.hpp>

#include "api/files.hpp"
#include "cli/options.hpp"

namespace mastermind::cli {
namespace {

/// The value of an option, whose parser starts an error with the setting's name.
template <typename Value>
std::optional<Value> parsed(const Arguments& arguments, const std::string& name,
                            Value (*parse)(std::string_view)) {
  try {
    const auto text = arguments.text(name);
    return text ? std::optional(parse(*text)) : std::nullopt;
  } catch (const Error& error) {
    throw error.at("--");
  }
}

Position read_given_rows(const Rules& rules, const std::vector<std::string>& rows, Call& call) {
  const TypedGame game{.rows = rows, .replies = parsed(call, "--replies", parse_replies)};
  const Reading reading = api::read_history(rules, call.text("--history"), game);
  for (const Note& note : reading.notes) {
    std::vector<std::string> flags;
    flags.reserve(note.mends.size());
    for (const Mend& mend : note.mends) flags.push_back("--" + mend.setting + " " + *mend.value);
    call.notes.push_back(note.text +
                         (flags.empty() ? "" : "; otherwise use " + listed(flags, "or")));
  }
  return {reading.rules, reading.rows};
}

/// Whether the word has the shape of a board, valid or not.
bool is_board(const std::string& word) {
  try {
    parse_board(word);
    return true;
  } catch (const Error&) {
    return word.find_first_of("xX") != std::string::npos &&
           word.find_first_not_of("0123456789xX-") == std::string::npos;
  }
}

/// Whether the first operand, which is no board, was meant as a row or as the start of one.
bool is_first_row(const std::vector<std::string>& operands, const Arguments& arguments) {
  if (operands[0].find_first_of("=:/") != std::string::npos) return true;
  const std::size_t most_words = 60;
  std::string text;
  for (std::size_t i = 0; i < std::min(operands.size(), most_words); ++i) text += operands[i] + ' ';
  Rules classic;
  if (const auto list = arguments.text("--names")) classic.names = parse_names(classic, *list);
  classic.names.resize(classic.names.empty() ? 0 : classic.colors, "?");
  return starts_with_row(classic, text);
}

/// The puzzle of an ID, and any more rows.
Position read_puzzle_id(const std::string& id, Call& call, void (*check)(const Rules&)) {
  const Position puzzle = parse_puzzle_id(id);
  const Rules rules = apply_rule_options(puzzle.rules, call);
  if (to_string(rules) != to_string(puzzle.rules)) {
    throw Error("that puzzle is for " + to_string(puzzle.rules) + "; leave out the other rules");
  }
  check(rules);
  Position position = read_rows(rules, call);
  position.rows.insert(position.rows.begin(), puzzle.rows.begin(), puzzle.rows.end());
  return position;
}

}  // namespace

Operand board_operand(Operand::Count count) {
  return {"BOARD", "PEGSxCOLORS, such as 4x6, or " + preset_names(), count};
}

Rules apply_rule_options(Rules rules, const Arguments& arguments) {
  rules.repeats = parsed(arguments, "--repeats", parse_repeats).value_or(rules.repeats);
  rules.feedback = parsed(arguments, "--feedback", parse_feedback).value_or(rules.feedback);
  if (const auto text = arguments.text("--symbols")) {
    if (text->empty()) throw Error("--symbols is empty; give one letter or digit for each color");
    rules.symbols = *text;
  }
  if (const auto list = arguments.text("--names")) rules.names = parse_names(rules, *list);
  if (arguments.has("--blanks")) rules.blanks = true;
  return rules;
}

Rules read_rules(Call& call) {
  if (!call.has("BOARD")) throw Error("BOARD is required; name one, such as 4x6 or classic");
  Rules rules = apply_rule_options(parse_board(*call.text("BOARD")), call);
  check_rules(rules);
  return rules;
}

Position read_rows(const Rules& rules, Call& call) {
  return read_given_rows(rules, call.list("ROW"), call);
}

Position read_position(Call& call, void (*check)(const Rules&)) {
  const std::string first = call.text("BOARD").value_or("");
  if (first.starts_with("p1-") || first.starts_with("P1-"))
    return read_puzzle_id(first, call, check);
  std::vector<std::string> rows = call.list("ROW");
  rows.insert(rows.begin(), call.has("BOARD") ? 1 : 0, first);
  if (rows.empty() ? !call.has("--history") : is_board(first) || !is_first_row(rows, call)) {
    const Rules rules = read_rules(call);
    check(rules);
    return read_rows(rules, call);
  }
  const std::string assumed = "no board was named, so the classic 4x6 was taken";
  try {
    const Rules rules = apply_rule_options({}, call);
    check(rules);
    call.notes.push_back(assumed);
    return read_given_rows(rules, rows, call);
  } catch (const Error& error) {
    throw error.at(assumed + "; ");
  }
}

}  // namespace mastermind::cli
