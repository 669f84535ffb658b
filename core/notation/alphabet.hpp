#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <mastermind/rules.hpp>

namespace mastermind::notation {

/// The color that a character stands for, which is `blank` for `_`. Letter case matters only if the
/// symbols use both.
std::optional<int> color_of(std::string_view symbols, char typed);

/// Throws Error if the code is not made of the board's symbols, and suggests the --symbols that
/// would fit it. If it can, the suggestion also fits `other_codes`, which are run together.
void check_alphabet(const Rules& rules, std::string_view code, std::string_view other_codes = {});

}  // namespace mastermind::notation
