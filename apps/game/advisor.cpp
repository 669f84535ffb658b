#include "game/advisor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/puzzle.hpp>

#include "analysis/fit/solver.hpp"
#include "analysis/puzzle/solve.hpp"
#include "cli/phrases.hpp"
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

/// On a board too large to list: a code that fits the latest rows, as many of them as time allows.
Code fit_latest_rows(const Position& position, const Resources& resources) {
  for (std::span<const Row> rows = position.rows; !rows.empty();) {
    rows = rows.last(rows.size() * 2 / 3);
    const Deadline deadline(rows.empty() ? Resources{} : within(move_seconds, resources));
    if (const auto code = fit::find_secret(position.rules, rows, deadline).secret) return *code;
  }
  throw Error("the analysis was cut short");
}

}  // namespace

Count count(const Position& position, const Resources& resources) {
  if (position.rows.empty()) return {count_secrets(position.rules)};
  if (is_listable(position.rules)) return {list_secrets(position).size()};
  constexpr std::uint64_t most_counted = 10'000;
  Count counted;
  counted.complete =
      fit::for_each_secret(position.rules, position.rows, Deadline(within(move_seconds, resources)),
                           [&](Code) { return ++counted.codes < most_counted; });
  return counted;
}

Tip guess_tip(const Position& position, const Resources& resources) {
  const Rules& rules = position.rules;
  if (!is_listable(rules)) {
    const Deadline deadline(within(fit_seconds, resources));
    const std::optional<Code> code = fit::find_secret(rules, position.rows, deadline).secret;
    if (!code) throw Error("on a board this large, no code that fits was found in time");
    return {fmt::format(
                "Try {}. It fits every row; this board is too large to look for the best guess.",
                to_string(rules, *code)),
            code};
  }
  const Hint advice = hint(position, within(move_seconds, resources));
  const std::string guess = to_string(rules, advice.guess.value());
  if (advice.remaining == 1)
    return {fmt::format("Try {}, the only code that fits.", guess), advice.guess};
  return {
      fmt::format("Try {}, {}. {}", guess, advice.optimal ? "a best guess" : "the best guess found",
                  advice.could_win ? "It could be the secret."
                                   : "It cannot be the secret, but it narrows the rest well."),
      advice.guess};
}

ComputerMove computer_move(const Position& position, bool wants_guess, const Resources& resources) {
  const Rules& rules = position.rules;
  fit::Finding finding;
  if (!is_listable(rules)) {
    finding = fit::find_secret(rules, position.rows, Deadline(within(fit_seconds, resources)));
  } else if (wants_guess) {
    finding.secret = hint(position, within(move_seconds, resources)).guess;
    finding.none_fits = !finding.secret;
  } else {
    finding.none_fits = list_secrets(position).empty();
  }
  if (finding.none_fits)
    return {.contradiction = diagnose(position, within(fit_seconds, resources))};
  if (!wants_guess) return {};
  return {finding.secret ? *finding.secret : fit_latest_rows(position, resources)};
}

DealtPuzzle new_puzzle(const Rules& rules, int rows, std::uint64_t seed,
                       const Resources& resources) {
  const std::vector<Puzzle> puzzles = generate_puzzles({.rules = rules, .rows = rows, .seed = seed},
                                                       within(puzzle_seconds, resources));
  if (puzzles.empty()) {
    throw Error(fmt::format(
        "no puzzle of {} was found on {}x{}; try another number of rows or another board",
        cli::counted(rows, "row", "rows"), rules.pegs, rules.colors));
  }
  const Puzzle& puzzle = puzzles.front();
  return {puzzle.position.rows, puzzle.solution, puzzle_id(puzzle.position)};
}

DealtPuzzle open_puzzle(const Position& position, const Resources& resources) {
  std::vector<Code> codes;
  const bool complete = fit::for_each_secret(
      position.rules, position.rows, Deadline(within(puzzle_seconds, resources)), [&](Code code) {
        codes.push_back(code);
        return codes.size() < 2;
      });
  if (!complete || codes.size() != 1 || is_won(position)) {
    throw Error(
        "that ID is not a puzzle with one hidden answer that could be found; see 'mastermind "
        "puzzle solve --id'");
  }
  return {position.rows, codes.front(), puzzle_id(position)};
}

std::vector<std::string> deductions(const Position& position, const Resources& resources) {
  std::vector<std::string> texts;
  for (const Step& step : puzzle::deduce(position, within(fit_seconds, resources))) {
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

std::vector<Verdict> judge(const Position& position, int given, const Resources& resources) {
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
