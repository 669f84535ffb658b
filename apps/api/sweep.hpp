#pragma once

#include <mastermind/atlas.hpp>

#include "api/job.hpp"

namespace mastermind::api {

struct Span {
  int first = 2;
  int last = 8;
};

struct SweepRequest {
  Span pegs;
  Span colors;
  Rules rules;  ///< But for the pegs and colors. Boards that they rule out are skipped.
  bool consistent = false;
  atlas::SweepOptions options;
};

struct SweepAnswer : Answer {
  std::string folder;
  std::vector<atlas::Surveyed> boards;
  std::optional<Error> lock_failure;  ///< The folder was written without its lock.
};

/// Whether a run found all that is known of a range, and took none of it from atlas.csv.
bool is_own(const atlas::Range& known, const atlas::Range& found);

/// The time limit is for each board.
SweepAnswer run(const SweepRequest& request, const Context& context);
Document to_json(const SweepAnswer& answer);

}  // namespace mastermind::api
