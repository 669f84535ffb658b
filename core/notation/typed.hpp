#pragma once

#include <span>
#include <string>
#include <string_view>

#include <mastermind/reply.hpp>

#include "core/notation/text.hpp"

// The parts of the reader of rows. Their text has been through simplify().
namespace mastermind::notation {

/// What the rest of the input says about how to read one row.
struct Dialect {
  bool white_first = false;  ///< A header puts bare counts in that order.
  std::string other_codes;   ///< For check_alphabet().
};

Row read_row(const Rules& rules, std::string_view text, const Dialect& dialect);
Reply read_reply(const Rules& rules, std::span<const Word> words, bool white_first);

/// Whether the text, valid or not, was meant as a row and so cannot be a title.
bool looks_like_row(const Rules& rules, std::string_view text);

/// The guess of a row in whatever alphabet, or nothing if the text has no such shape.
std::string spelled_guess(const Rules& rules, std::string_view text);

}  // namespace mastermind::notation
