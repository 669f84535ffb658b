#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/advice.hpp>
#include <mastermind/conflict.hpp>
#include <mastermind/play.hpp>
#include <mastermind/position.hpp>
#include <mastermind/puzzle.hpp>
#include <mastermind/resources.hpp>

// The analysis that a game needs. Unless the resources set a time limit, each piece has one that
// suits a waiting player. Where a board is too large, a function does what it can and says so, or
// throws Error.
namespace mastermind::game {

Fitting count(const Position& position, const Resources& resources);

struct Tip {
  std::string text;
  std::optional<Code> guess;
};

Tip guess_tip(const Position& position, const Resources& resources);
/// The advice in words, with where it comes from and whether it is proven.
Tip tip_of(const Rules& rules, const Hint& advice);

struct ComputerMove {
  std::optional<Code> guess;
  std::optional<Diagnosis> contradiction;
};

/// Checks the replies, and if they hold and a guess is wanted, chooses it.
ComputerMove computer_move(bool wants_guess, const Position& position, const Resources& resources);

struct DealtPuzzle {
  std::vector<Row> rows;
  Code secret;
  std::string id;
  std::optional<Difficulty> grade;  ///< Empty if it was not settled in time.
};

DealtPuzzle new_puzzle(const PuzzleRequest& request, const Resources& resources);
DealtPuzzle open_puzzle(const Position& position, const Resources& resources);

/// The steps that lead from a puzzle's `given` rows toward its answer, without the answer.
std::vector<std::string> deductions(int given, Position position, const Resources& resources);
/// The step that follows the first `told`.
Tip deduction_tip(const std::vector<std::string>& steps, int told);

struct Verdict : Turn {
  int index = 0;  ///< Of the row in the game.
};

/// Reviews the rows after the first `given`.
std::vector<Verdict> judge(int given, const Position& position, const Resources& resources);

}  // namespace mastermind::game
