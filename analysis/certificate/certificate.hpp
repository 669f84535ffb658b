#pragma once

#include "analysis/checkpoint/ledger.hpp"
#include "analysis/exact/run/hints.hpp"

// The file that mastermind-check reads; docs/certificates.md describes it.
namespace mastermind::certificate {

/// No strategy for the problem has a total below the bound. Its objective is the total.
struct Claim {
  checkpoint::Problem problem;
  exact::Total at_least = 0;
};

/// What a solution says of its problem's lower bound. A worst case of at least w is the claim that
/// no strategy meets a cap of w - 1.
Claim claim_of(const checkpoint::Problem& problem, const Solution& solution);

/// A number, or `inf`.
std::string bound_text(exact::Total bound);

/// Reads a line that the checker prints, as in `proven: 4x6 costs at least 5625`. Throws Error
/// unless it starts so.
Claim parse_report(std::string_view line);

/// A name that tells the pieces of one problem apart, as in `5x8-11234-0-2`.
std::string file_name_of(const checkpoint::Problem& problem);

/// Whether a file starts as a certificate for the problem does.
bool is_certificate_of(const std::string& path, const checkpoint::Problem& problem);

std::string to_bytes(const Claim& claim, std::span<const Claim> assumed,
                     std::vector<exact::Hint> hints);

}  // namespace mastermind::certificate
