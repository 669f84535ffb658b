#pragma once

#include <span>

#include <mastermind/code.hpp>
#include <mastermind/kernel.hpp>
#include <mastermind/rules.hpp>

#include "analysis/runtime/deadline.hpp"

// One move of the lookahead strategy, on any listable board. The secrets must be distinct, in
// ascending order, and at least one. Nothing here is proven.
namespace mastermind::heuristics {

/// A strong guess, found on the calling thread. It returns within milliseconds of the deadline,
/// and the answer depends on the rules and secrets alone if that does not pass.
Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel = Kernel::Auto);

/// An estimate, from the sizes of the guess's classes, of the guesses summed over the secrets when
/// this one is played next. It counts that guess too.
double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel = Kernel::Auto);

}  // namespace mastermind::heuristics
