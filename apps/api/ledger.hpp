#pragma once

#include <mastermind/checkpoint.hpp>

#include "api/job.hpp"

namespace mastermind::api {

struct LedgerRequest {
  bool imports = false;  ///< From the ledger into the checkpoint, and else the other way.
  std::string ledger;
  std::string checkpoint;
};

struct LedgerAnswer : Answer {
  bool imports = false;
  LedgerSummary summary;
};

LedgerAnswer run(const LedgerRequest& request, const Context& context);
Document to_json(const LedgerAnswer& answer);

}  // namespace mastermind::api
