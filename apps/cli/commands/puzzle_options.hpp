#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <mastermind/puzzle.hpp>

#include "cli/command.hpp"

// What the commands that make puzzles share.
namespace mastermind::cli {

inline const std::vector<Option> puzzle_options{
    {"--rows", "N", "Rows in each puzzle (default a number that suits the board)"},
    {"--seed", "N", "The same seed gives the same puzzles (default random)"},
    {"--difficulty", "easy|medium|hard|expert|all",
     "One grade, or several between commas for an even mix"},
    {"--giveaways", "", "Allow rows that nearly tell the answer"},
    {"--time-limit", "SECONDS", "Stop then, with the puzzles made so far"}};
/// Those options but for the time, and --count, for no board as yet. It reports its progress.
PuzzleRequest read_puzzle_options(Call& call, int default_count, int most_count);

/// Why there are fewer puzzles than were asked for, and what to relax.
std::string shortfall_text(const PuzzleRequest& request, std::int64_t found, bool out_of_time);

}  // namespace mastermind::cli
