#include <fmt/format.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/checkpoint/ledger.hpp"

namespace mastermind::checkpoint {
namespace {

/// Reads the flags that follow the board and change its rules.
void take_rule_flags(std::string_view& text, Rules& rules) {
  for (std::string_view rest = text;; text = rest) {
    const std::string_view flag = take_word(rest);
    if (flag == "--repeats") {
      rules.repeats = parse_repeats(take_word(rest));
    } else if (flag == "--feedback") {
      rules.feedback = parse_feedback(take_word(rest));
    } else if (flag == "--blanks") {
      rules.blanks = true;
    } else {
      return;
    }
  }
}

}  // namespace

Problem problem_of(const Position& position, const SolveOptions& options) {
  Problem problem{position,      options.objective,   options.consistent,
                  options.first, options.max_guesses, options.within};
  if (position.codebook.is_restricted()) {
    const std::span<const Code> codes = position.codebook.codes();
    exact::Key key;
    key.add(1);  // Stored checkpoints have this term.
    for (const Code code : codes) key.add(code.bits);
    problem.secrets = fmt::format("{}-codes-{:016x}{:016x}", codes.size(), key.high, key.low);
  }
  problem.position.rules.symbols.clear();
  problem.position.rules.names.clear();
  if (problem.max_guesses >= exact::uncapped) problem.max_guesses.reset();
  return problem;
}

bool Problem::operator==(const Problem& other) const {
  return to_string(*this) == to_string(other);
}

std::string to_string(const Problem& problem) {
  const Rules& rules = problem.position.rules;
  std::string text = to_string(rules);
  for (const Row& row : problem.position.rows) text += ' ' + to_string(rules, row);
  if (problem.objective == Objective::Worst) text += " --objective worst";
  if (problem.consistent) text += " --consistent";
  if (problem.first) text += " --first " + to_string(rules, *problem.first);
  if (problem.max_guesses) text += " --max-guesses " + std::to_string(*problem.max_guesses);
  if (problem.within) text += " --within " + std::to_string(*problem.within);
  if (!problem.secrets.empty()) text += " --secrets " + problem.secrets;
  return text;
}

Problem parse_problem(std::string_view text) {
  Problem problem{{parse_board(take_word(text))}};
  Rules& rules = problem.position.rules;
  take_rule_flags(text, rules);
  check_searchable(rules);
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    const std::size_t equals = word.find('=');
    if (word == "--objective" && take_word(text) == "worst") {
      problem.objective = Objective::Worst;
    } else if (word == "--consistent") {
      problem.consistent = true;
    } else if (word == "--first") {
      problem.first = parse_guess(rules, take_word(text));
    } else if (word == "--max-guesses") {
      problem.max_guesses = parse_number(take_word(text), 1, exact::uncapped - 1);
    } else if (word == "--within") {
      problem.within = parse_number(take_word(text), 1, INT32_MAX);
    } else if (word == "--secrets") {
      problem.secrets = take_word(text);
    } else if (equals != std::string_view::npos) {
      problem.position.rows.push_back({parse_guess(rules, word.substr(0, equals)),
                                       parse_reply(rules, word.substr(equals + 1))});
    } else {
      throw Error(quote(word) + " is neither a row nor a flag that belongs there");
    }
  }
  return problem;
}

Problem problem_at(const Problem& whole, const exact::Place& place) {
  Problem part{.position = whole.position,
               .consistent = whole.consistent,
               .first = place.guess,
               .secrets = whole.secrets};
  if (whole.within) part.within = *whole.within - static_cast<int>(place.path.size());
  part.position.rows.insert(part.position.rows.end(), place.path.begin(), place.path.end());
  if (place.left != exact::uncapped) part.max_guesses = place.left;
  return part;
}

exact::Place place_within(const Problem& whole, const Problem& part) {
  const std::vector<Row>& rows = part.position.rows;
  const auto shared = std::min(std::ssize(rows), std::ssize(whole.position.rows));
  exact::Place place{
      {rows.begin() + shared, rows.end()}, part.first, part.max_guesses.value_or(exact::uncapped)};
  if (problem_at(whole, place) != part || std::ssize(place.path) >= exact::uncapped) {
    throw Error(quote(to_string(part)) + " is not a part of " + quote(to_string(whole)));
  }
  return place;
}

}  // namespace mastermind::checkpoint
