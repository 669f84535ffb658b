#pragma once

#include <string>

#include <mastermind/conflict.hpp>

#include "apps/cli/command.hpp"
#include "apps/cli/report.hpp"

// What every command says when no code fits its rows.
namespace mastermind::cli {

/// Diagnoses the position within the time limit (10 s if there is none). With `json` it prints the
/// command's own `fields` with `rules`, `rows`, `remaining`, `conflict`, `repairs` and
/// `other_rules` added; without, the board, the rows and no_fit_text(). Returns ExitStatus::No.
ExitStatus report_no_fit(const Position& position, const Resources& resources, bool json,
                         const Json& fields = Json::object());

/// The diagnosis for a person, as whole lines.
std::string no_fit_text(const Position& position, const Diagnosis& diagnosis);

}  // namespace mastermind::cli
