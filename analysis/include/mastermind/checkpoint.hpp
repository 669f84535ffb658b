#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <mastermind/rules.hpp>

// A checkpoint's proven bounds as text, which is a *ledger*; docs/clusters.md describes both. The
// functions throw Error on a file that cannot be used, and leave it as it was.
namespace mastermind {

inline constexpr std::size_t most_ledger_bytes = std::size_t{256} << 20;

struct LedgerSummary {
  Rules rules;
  std::string problem;         ///< As the ledger states it.
  std::int64_t positions = 0;  ///< How many have bounds.
};

/// Writes the ledger of a checkpoint, which may be in use, to `text`.
LedgerSummary export_ledger(const std::string& checkpoint, std::string& text);

/// Starts a checkpoint from a ledger's bytes, or adds them to one. Their bounds are taken on trust,
/// and are blamed on `source` if one proves false.
LedgerSummary import_ledger(std::string_view bytes, const std::string& source,
                            const std::string& checkpoint);

}  // namespace mastermind
