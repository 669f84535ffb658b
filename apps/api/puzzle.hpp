#pragma once

#include <iosfwd>

#include <mastermind/puzzle.hpp>

#include "api/job.hpp"

namespace mastermind::api {

/// An object is the whole answer as JSON.
enum class SheetFormat { Text, Jsonl, Html, Csv, Object };

/// Whether the path ends so, in any letter case.
bool has_ending(const std::string& path, const std::string& ending);
/// The format that the path's ending names, if any.
std::optional<SheetFormat> sheet_format_of(const std::string& path);

Json puzzle_json(const Puzzle& puzzle);

struct GenerateRequest {
  PuzzleRequest puzzles;
  std::optional<std::string> output;
  std::optional<SheetFormat> format;  ///< By default as the output's name ends, or else text.
};

struct GenerateAnswer : Answer {
  GenerateRequest request;  ///< With its format settled.
  std::vector<Puzzle> puzzles;
  bool out_of_time = false;
};

/// Writes the puzzles in the request's format.
void write_sheet(std::ostream& out, const GenerateAnswer& answer);

GenerateAnswer run(const GenerateRequest& request, const Context& context);
Document to_json(const GenerateAnswer& answer);

struct SolvePuzzleRequest {
  Position position;
  PuzzleQuery query;
};

struct SolvePuzzleAnswer : Answer {
  PuzzleQuery query;
  PuzzleAnswer result;
};

/// It takes up to 60 s by default.
SolvePuzzleAnswer run(const SolvePuzzleRequest& request, const Context& context);
Document to_json(const SolvePuzzleAnswer& answer);

struct StaticRequest {
  Rules rules;
};

struct StaticAnswer : Answer {
  StaticGuesses found;
  bool out_of_time = false;
};

/// It takes up to 5 s by default.
StaticAnswer run(const StaticRequest& request, const Context& context);
Document to_json(const StaticAnswer& answer);

}  // namespace mastermind::api
