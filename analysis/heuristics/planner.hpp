#pragma once

#include <cstddef>
#include <span>

#include <mastermind/code.hpp>
#include <mastermind/kernel.hpp>
#include <mastermind/rules.hpp>

#include "analysis/heuristics/walk.hpp"
#include "analysis/runtime/deadline.hpp"

namespace mastermind::heuristics {

inline constexpr int most_effort = 10;
inline constexpr int default_effort = 4;

/// The work to spend on each secret of a job, where that of 8x8 at the default effort is 1. A
/// smaller job can afford more.
double power_of(int effort, std::size_t job_secrets);

/// Choosers for the lookahead strategy, on a job of so many secrets.
MakeChooser lookahead_choosers(const Job& job, int effort, std::size_t job_secrets);

// One move of the lookahead strategy, on any listable board. The secrets must be distinct, in
// ascending order, and at least one. Nothing here is proven.

/// A strong guess, found on the calling thread. It returns within milliseconds of the deadline,
/// and the answer depends on the rules and secrets alone if that does not pass.
Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel = Kernel::Auto);

/// An estimate, from the sizes of the guess's classes, of the guesses summed over the secrets when
/// this one is played next. It counts that guess too.
double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel = Kernel::Auto);

}  // namespace mastermind::heuristics
