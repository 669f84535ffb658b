#pragma once

#include <optional>

#include "core/notation/spelling.hpp"

// The words around a row may be skipped only where they cannot change what it means.
namespace mastermind::notation {

/// Whether the words after a reply, whose `last` word is given, add nothing to it. If they are a
/// reply themselves, that is left in `restated`, for the caller to compare.
bool is_remark(const Rules& rules, const Spelling& reply, const Word& last, Words remark,
               std::optional<Spelling>& restated);

/// Where the label starts, as in `Guess 2:`, among words that end with the first of a guess.
std::size_t label_start(Words words);

/// Whether one of the words is a reply such as `1/0`.
bool holds_pair(const Rules& rules, Words words);

}  // namespace mastermind::notation
