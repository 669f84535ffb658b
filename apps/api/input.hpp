#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/position.hpp>
#include <mastermind/rows.hpp>

// The files that a position is read from. In each, `-` is standard input.
namespace mastermind::api {

/// Reads the rows of the history's file, if there is one, and then those of the game.
Reading read_history(const Rules& rules, const std::optional<std::string>& path, TypedGame game);

/// Reads a file of codes, one a line.
Codebook read_codebook(const Rules& rules, const std::string& path,
                       std::vector<std::string>& notes);

}  // namespace mastermind::api
