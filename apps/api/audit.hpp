#pragma once

#include <mastermind/audit.hpp>

#include "api/files.hpp"
#include "api/verify.hpp"

// Both jobs replay the strategy first, and say no more than `verify` does of an invalid one.
namespace mastermind::api {

struct AuditRequest {
  StrategyFile file;
  std::function<void(double share_done)> on_progress;
};

struct AuditAnswer : VerifyAnswer {
  std::optional<Audit> audit;
};

AuditAnswer run(const AuditRequest& request, const Context& context);
Document to_json(const AuditAnswer& answer);

struct ImproveRequest {
  StrategyFile file;
  ImproveOptions options;
  StrategyOutput output;  ///< It is not written unless the strategy meets the cap.
};

/// Its verdict is on the improved strategy.
struct ImproveAnswer : VerifyAnswer {
  std::optional<int> max_guesses;
  std::optional<Cost> before;
};

ImproveAnswer run(ImproveRequest request, const Context& context);
Document to_json(const ImproveAnswer& answer);

}  // namespace mastermind::api
