#pragma once

#include <mastermind/advice.hpp>

#include "api/job.hpp"

namespace mastermind::api {

struct HintRequest {
  Position position;
  bool all = false;  ///< List every code that is left.
};

struct HintAnswer : Answer {
  Hint hint;
};

/// It thinks for 1 s by default.
HintAnswer run(const HintRequest& request, const Context& context);
Document to_json(const HintAnswer& answer);

struct ReviewRequest {
  Position game;
};

struct ReviewAnswer : Answer {
  std::vector<Turn> turns;
};

/// It thinks for 5 s by default.
ReviewAnswer run(const ReviewRequest& request, const Context& context);
Document to_json(const ReviewAnswer& answer);

}  // namespace mastermind::api
