#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

// The one spelling that the project writes. Every parser throws Error on anything else.
namespace mastermind {

/// `4x6` or a preset's name, in any letter case.
Rules parse_board(std::string_view text);
Repeats parse_repeats(std::string_view text);
Feedback parse_feedback(std::string_view text);

/// A legal guess, as one symbol for each peg. The error names the flag that would allow another.
Code parse_guess(const Rules& rules, std::string_view text);
Code parse_secret(const Rules& rules, std::string_view text);

/// `1/0`, `BW-B` or `1`, as the feedback is.
Reply parse_reply(const Rules& rules, std::string_view text);

std::string to_string(Repeats repeats);
std::string to_string(Feedback feedback);
/// The board and the flags that give these rules, as in `4x10 --repeats none`.
std::string to_string(const Rules& rules);
std::string to_string(const Rules& rules, Code code);
std::string to_string(const Rules& rules, Reply reply);
std::string to_string(const Rules& rules, Row row);

/// For a person: by the rules' names if they have any, as in `red red pink`, else as to_string().
std::string spell_color(const Rules& rules, int color);
std::string spell(const Rules& rules, Code code);
std::string spell(const Rules& rules, Row row);

/// As in `a, b and c`.
std::string listed(const std::vector<std::string>& items, const std::string& last_word = "and");

/// One of `B`, `W` and `-` for each peg: by hole if the feedback is positional, else blacks first.
std::string marks_of(const Rules& rules, Reply reply);

/// `red`, `green` and so on for the lowest eight colors, and empty for the rest.
std::string_view color_name(int color);

}  // namespace mastermind
