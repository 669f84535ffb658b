#include <mastermind/checkpoint.hpp>
#include <mastermind/error.hpp>

#include "analysis/checkpoint/checkpoint.hpp"

namespace mastermind {
namespace {

LedgerSummary summary_of(const checkpoint::Ledger& ledger) {
  const auto has_bounds = [](const auto& note) { return note.second.bounds != exact::Bounds{}; };
  return {ledger.problem.position.rules, to_string(ledger.problem),
          std::ranges::count_if(ledger.notes, has_bounds)};
}

}  // namespace

LedgerSummary export_ledger(const std::string& checkpoint, std::string& text) {
  const checkpoint::Ledger ledger = checkpoint::Checkpoint::read(checkpoint);
  text = to_string(ledger);
  return summary_of(ledger);
}

LedgerSummary import_ledger(std::string_view bytes, const std::string& source,
                            const std::string& checkpoint) {
  checkpoint::Ledger ledger;
  try {
    ledger = checkpoint::parse_ledger(bytes);
  } catch (const Error& error) {
    throw error.at(quote(source) + ", ");
  }
  checkpoint::Checkpoint(checkpoint, ledger.problem).add(ledger, source);
  return summary_of(ledger);
}

}  // namespace mastermind
