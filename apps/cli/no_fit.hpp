#pragma once

#include <string>

#include <mastermind/conflict.hpp>

namespace mastermind::cli {

/// Why no code fits, for a person, as whole lines.
std::string no_fit_text(const Position& position, const Diagnosis& diagnosis);

}  // namespace mastermind::cli
