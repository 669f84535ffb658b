#include "game/advisor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "cli/text.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

constexpr double move_seconds = 1;
constexpr double fit_seconds = 3;
constexpr double review_seconds = 3;
constexpr double puzzle_seconds = 30;
constexpr int most_reviewed_rows = 200;

Resources within(double seconds, Resources resources) {
  if (!resources.seconds) resources.seconds = seconds;
  return resources;
}

}  // namespace

Fitting count(const Position& position, const Resources& resources) {
  if (position.rows.empty()) return {count_secrets(position.rules)};
  if (is_listable(position.rules)) return {count_fitting(position)};
  return find_fitting(position, 10'000, within(move_seconds, resources));
}

Tip guess_tip(const Position& position, const Resources& resources) {
  const Rules& rules = position.rules;
  if (is_listable(rules)) return tip_of(rules, hint(position, within(move_seconds, resources)));
  const auto code = find_any_fitting(position, within(fit_seconds, resources)).example;
  if (!code) throw Error("on a board this large, no code that fits was found in time");
  return {
      fmt::format("Try {}. It fits every row; this board is too large to look for the best guess.",
                  spell(rules, *code)),
      code};
}

Tip tip_of(const Rules& rules, const Hint& advice) {
  const bool book = advice.source == Source::Book;
  const char* const merit = advice.remaining == 1 ? "the only code that fits"
                            : !advice.optimal     ? "the best guess found"
                            : book                ? "a proven best guess"
                                                  : "a best guess";
  const char* const outlook = advice.remaining == 1 ? ""
                              : advice.could_win
                                  ? " It could be the secret."
                                  : " It cannot be the secret, but it narrows the rest well.";
  return {fmt::format("Try {}, {}{}.{}", spell(rules, advice.guess.value()), merit,
                      book ? ", from the opening book" : "", outlook),
          advice.guess};
}

ComputerMove computer_move(bool wants_guess, const Position& position, const Resources& resources) {
  std::optional<Code> guess;
  bool none_fits = false;
  if (!is_listable(position.rules)) {
    const Fitting found = find_any_fitting(position, within(fit_seconds, resources));
    guess = found.example;
    none_fits = found.is_complete;
  } else if (wants_guess) {
    guess = hint(position, within(move_seconds, resources)).guess;
    none_fits = !guess;
  } else {
    none_fits = count_fitting(position) == 0;
  }
  if (none_fits) return {.contradiction = diagnose(position, within(fit_seconds, resources))};
  if (!wants_guess) return {};
  return {guess ? *guess : fit_latest_rows(position, within(move_seconds, resources))};
}

DealtPuzzle new_puzzle(const PuzzleRequest& request, const Resources& resources) {
  const std::vector<Puzzle> puzzles = generate_puzzles(request, within(puzzle_seconds, resources));
  if (puzzles.empty()) {
    throw Error(fmt::format("no {}puzzle{} was found on {}x{}; try another {} or another board",
                            request.difficulty ? to_string(*request.difficulty) + ' ' : "",
                            request.rows ? " of " + cli::counted(*request.rows, "row", "rows") : "",
                            request.rules.pegs, request.rules.colors,
                            request.difficulty ? "grade" : "number of rows"));
  }
  const Puzzle& puzzle = puzzles.front();
  return {puzzle.position.rows, puzzle.solution, puzzle_id(puzzle.position), puzzle.difficulty};
}

DealtPuzzle open_puzzle(const Position& position, const Resources& resources) {
  const Fitting found = find_fitting(position, 2, within(puzzle_seconds, resources));
  if (!found.is_complete || found.count != 1 || is_won(position)) {
    throw Error(
        "that ID is not a puzzle with one hidden answer that could be found; see 'mastermind "
        "puzzle solve --id'");
  }
  return {position.rows, *found.example, puzzle_id(position),
          solve_puzzle(position, {}, within(move_seconds, resources)).difficulty};
}

std::vector<std::string> deductions(int given, Position position, const Resources& resources) {
  position.rows.resize(given);
  const PuzzleAnswer answer =
      solve_puzzle(position, {.explain = true}, within(puzzle_seconds, resources));
  if (answer.steps.empty() && !answer.is_explained) throw Error("no deduction was found in time");
  std::vector<std::string> texts;
  for (const Step& step : answer.steps) {
    if (std::ranges::all_of(step.colors, [](unsigned set) { return std::has_single_bit(set); }))
      break;
    texts.push_back(step.text);
  }
  return texts;
}

Tip deduction_tip(const std::vector<std::string>& steps, int told) {
  if (told >= std::ssize(steps)) return {"No hint is left that would not give the answer away."};
  return {fmt::format("Hint {} of {}: {}", told + 1, steps.size(), steps[told])};
}

std::vector<Verdict> judge(int given, const Position& position, const Resources& resources) {
  if (!is_listable(position.rules)) throw Error(past_limits("a review", position.rules));
  if (std::ssize(position.rows) > most_reviewed_rows) {
    throw Error(fmt::format("a review takes up to {} rows", most_reviewed_rows));
  }
  const std::vector<Turn> turns = review(position, within(review_seconds, resources));
  std::vector<Verdict> verdicts;
  for (int index = given; index < std::ssize(turns); ++index)
    verdicts.push_back({turns[index], index});
  return verdicts;
}

}  // namespace mastermind::game
