#pragma once

#include <string>

#include <mastermind/puzzle_book.hpp>

#include "api/job.hpp"

namespace mastermind::api {

struct PuzzleBookJob {
  PuzzleBookRequest book;
  std::string output;
};

struct PuzzleBookAnswer : Answer {
  PuzzleBookJob request;
  PuzzleBook book;
  bool out_of_time = false;
};

PuzzleBookAnswer run(const PuzzleBookJob& request, const Context& context);
Document to_json(const PuzzleBookAnswer& answer);

}  // namespace mastermind::api
