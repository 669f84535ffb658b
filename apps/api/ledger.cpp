#include "api/ledger.hpp"

#include <ostream>

#include "analysis/runtime/files.hpp"
#include "api/files.hpp"

namespace mastermind::api {

LedgerAnswer run(const LedgerRequest& request, const Context& /*context*/) {
  LedgerAnswer answer{{}, request.imports};
  if (request.imports) {
    answer.summary = import_ledger(read_file(request.ledger, most_ledger_bytes), request.ledger,
                                   request.checkpoint);
    return answer;
  }
  check_output(request.ledger);
  std::string text;
  answer.summary = export_ledger(request.checkpoint, text);
  answer.save(request.ledger, [&](std::ostream& out) { out << text; });
  return answer;
}

Document to_json(const LedgerAnswer& answer) {
  return {{{"rules", rules_json(answer.summary.rules)},
           {"problem", answer.summary.problem},
           {"positions", answer.summary.positions}}};
}

}  // namespace mastermind::api
