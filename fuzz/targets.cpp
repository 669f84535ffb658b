#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <sstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/puzzle.hpp>
#include <mastermind/rows.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/atlas/formats.hpp"
#include "analysis/checkpoint/ledger.hpp"
#include "apps/check/certificate.hpp"

// One libFuzzer target for each parser, chosen by MASTERMIND_FUZZ_TARGET. A parser may refuse its
// input with an Error that is safe to print. What it accepts must survive being written and read.
namespace mastermind::fuzz {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It does not hold that %s.\n", claim);
  std::abort();
}

/// Runs the steps that may not refuse anything.
void without_refusal(const std::function<void()>& steps) {
  try {
    steps();
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    require(false, "what was written can be read");
  }
}

/// The rules that the first byte picks, which it takes off the input.
Rules take_rules(std::string_view& input) {
  static const std::array<Rules, 10> choices{{
      {},
      {.pegs = 3, .colors = 10, .repeats = Repeats::None},
      {.blanks = true, .feedback = Feedback::Positional},
      {.pegs = 16, .colors = 15, .blanks = true},
      {.pegs = 1, .colors = 2, .feedback = Feedback::Exact},
      {.pegs = 2, .colors = 4, .symbols = "bwBW"},
      {.pegs = 16, .colors = 2, .feedback = Feedback::Positional},
      {.pegs = 5, .feedback = Feedback::Exact, .symbols = "rgbyow"},
      {.colors = 4, .names = {"white", "sky blue", "Grün", "赤"}},
      {.pegs = 3, .colors = 10},
  }};
  if (input.empty()) return {};
  const Rules& rules = choices[static_cast<unsigned char>(input[0] - '0') % choices.size()];
  input.remove_prefix(1);
  return rules;
}

void check_row(const Rules& rules, Row row) {
  require(is_guess(rules, row.guess), "a row's guess is legal");
  require(row.reply.black + row.reply.white <= rules.pegs, "a reply has a mark a peg at most");
  without_refusal([&] {
    require(parse_row(rules, to_string(rules, row)) == row, "a row is kept");
    require(parse_row(rules, spell(rules, row)) == row, "a row in names is kept");
  });
}

void check_printable(std::string_view message) {
  for (const char c : message) {
    require(static_cast<unsigned char>(c) >= ' ' && c != 0x7f,
            "a message has no control character");
  }
}

void check_reading(const Rules& rules, const TypedGame& game) {
  const Reading reading = read_game(rules, game);
  for (const Row& row : reading.rows) check_row(reading.rules, row);
  for (const Note& note : reading.notes) check_printable(note.text);
}

void fuzz_board(std::string_view input) {
  const std::size_t space = input.find(' ');
  Rules rules = parse_board(input.substr(0, space));
  if (space != std::string_view::npos) rules.symbols = input.substr(space + 1);
  check_rules(rules);
  require(count_secrets(rules) > 0, "a board has a secret");
  check_row(rules,
            {.guess = parse_guess(
                 rules, symbols_of(rules).append(16, symbols_of(rules)[0]).substr(0, rules.pegs))});
}

void fuzz_row(std::string_view input) {
  const Rules rules = take_rules(input);
  const Row row = parse_row(rules, input);
  check_row(rules, row);
  // In a file, these have a meaning of their own.
  const auto is_plain = [](char c) { return c >= ' ' && c < 0x7f && c != '#' && c != '`'; };
  if (!std::ranges::all_of(input, is_plain) || !starts_with_row(rules, input)) return;
  without_refusal([&] {
    require(parse_history(rules, input) == std::vector{row}, "a row is read alike in a file");
  });
}

void fuzz_history(std::string_view input) {
  const Rules rules = take_rules(input);
  check_reading(rules, {.history = std::string(input)});
}

/// Each line is an argument of the command line, and the second byte picks how to read replies.
void fuzz_arguments(std::string_view input) {
  const Rules rules = take_rules(input);
  TypedGame game;
  if (!input.empty() && input[0] % 8 > 3) game.replies = static_cast<Replies>(input[0] % 4);
  std::istringstream lines{std::string(input.substr(input.empty() ? 0 : 1))};
  for (std::string line; std::getline(lines, line);) game.rows.push_back(line);
  check_reading(rules, game);
}

void fuzz_secrets(std::string_view input) {
  const Rules rules = take_rules(input);
  for (const Code code : parse_secrets(rules, input)) {
    require(is_secret(rules, code), "a listed secret is legal");
  }
}

void fuzz_names(std::string_view input) {
  Rules rules{.pegs = 3, .colors = 3};
  rules.names = parse_names(rules, input);
  check_rules(rules);
  const Code code = parse_guess(rules, "312");
  without_refusal([&] {
    require(parse_typed_guess(rules, spell(rules, code)) == code, "a guess in names is kept");
  });
}

void fuzz_strategy(std::string_view input) {
  const auto source = [](const std::optional<Rules>& stated) {
    if (stated && count_secrets(*stated) > 300) throw Error("too slow to replay while fuzzing");
    return Position{stated.value_or(Rules{.pegs = 2, .colors = 2})};
  };
  std::istringstream in{std::string(input)};
  const StrategyFile file = read_strategy(in, source);
  without_refusal([&] {
    const Verdict verdict = verify(file);
    require(!verdict.valid() || verdict.cost.secrets() == verdict.secrets,
            "a cost has every secret");
    std::stringstream text;
    write_strategy(text, file.position, file.strategy);
    require(read_strategy(text).strategy == file.strategy, "a tree is kept");
  });
}

/// An ID with the right check digits for any bytes, since mutation alone seldom gets past them.
std::string checked_id(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string id = "p1-";
  unsigned sum = 1;
  for (const char byte : bytes) {
    id += digits[byte & 31];
    sum = (sum * 32 + (byte & 31)) % 32749;
  }
  return id + digits[sum >> 10] + digits[sum >> 5 & 31] + digits[sum & 31];
}

void fuzz_puzzle_id(std::string_view input) {
  const Position position =
      parse_puzzle_id(input.starts_with('+') ? checked_id(input.substr(1)) : input);
  without_refusal([&] {
    check_rules(position.rules);
    require(parse_puzzle_id(puzzle_id(position)).rows == position.rows, "an ID is kept");
  });
  for (const Row& row : position.rows) check_row(position.rules, row);
}

void fuzz_atlas(std::string_view input) {
  const atlas::Atlas entries = atlas::parse_csv(input);
  without_refusal([&] {
    std::ostringstream text;
    atlas::write_csv(text, entries);
    require(atlas::parse_csv(text.str()).size() == entries.size(), "an atlas keeps its lines");
  });
}

void fuzz_ledger(std::string_view input) {
  const std::string text = to_string(checkpoint::parse_ledger(input));
  without_refusal(
      [&] { require(to_string(checkpoint::parse_ledger(text)) == text, "a ledger is kept"); });
}

/// The checker has its own errors, and makes them safe where it prints them.
void fuzz_certificate(std::string_view input) {
  std::istringstream text{std::string(input)};
  try {
    const check::Verdict verdict = check::judge(text, 100'000);
    const check::Problem& problem = verdict.claim.problem;
    // Guessing the secrets in turn is a strategy.
    const auto n = std::ssize(problem.secrets);
    const bool has_strategy = n > 0 && problem.left == check::uncapped && verdict.assumed.empty();
    require(!has_strategy || verdict.reached <= n * (n + 3) / 2, "no bound is above a strategy");
  } catch (const std::runtime_error&) {
    return;
  }
}

using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string, Target> targets{
      {"board", fuzz_board},         {"row", fuzz_row},
      {"history", fuzz_history},     {"json", fuzz_strategy},
      {"paths", fuzz_strategy},      {"braces", fuzz_strategy},
      {"puzzle-id", fuzz_puzzle_id}, {"atlas", fuzz_atlas},
      {"ledger", fuzz_ledger},       {"certificate", fuzz_certificate},
      {"arguments", fuzz_arguments}, {"secrets", fuzz_secrets},
      {"names", fuzz_names},
  };
  const char* const name = std::getenv("MASTERMIND_FUZZ_TARGET");
  require(name != nullptr && targets.contains(name), "MASTERMIND_FUZZ_TARGET names a target");
  return targets.at(name);
}

}  // namespace
}  // namespace mastermind::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto target = mastermind::fuzz::chosen_target();
  try {
    target({data, size});
  } catch (const mastermind::Error& error) {
    mastermind::fuzz::check_printable(error.what());
    for (const auto& mend : error.mends())
      mastermind::fuzz::check_printable(mend.value.value_or(""));
  }
  return 0;
}
