#pragma once

#include <mastermind/rank.hpp>

#include "api/job.hpp"

namespace mastermind::api {

struct RankRequest {
  Position position;
  RankOptions options;
};

struct RankAnswer : Answer {
  RankOptions options;
  Ranking ranking;
};

RankAnswer run(const RankRequest& request, const Context& context);
Document to_json(const RankAnswer& answer);
void write_csv(std::ostream& out, const RankAnswer& answer);

}  // namespace mastermind::api
